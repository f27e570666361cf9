#pragma once

#include <QImage>
#include <QProcess>
#include <functional>

#include "tests/support/scratch_folder.h"

namespace b2scene::test {

/// The b2scene program itself on an X server of its own, driven by xdotool.
class RunningEditor {
public:
    RunningEditor(const ScratchFolder& folder, const QString& scene, double displayScale);
    ~RunningEditor();
    RunningEditor(const RunningEditor&) = delete;
    RunningEditor& operator=(const RunningEditor&) = delete;

    /// Ends the editor with SIGKILL, and starts another on the same scene and with the same settings.
    void killAndRestart();
    void xdotool(const QString& arguments) const;
    /// The screen's own pixels.
    QImage screen() const;
    /// The middle of the pixels of this colour, once there are some.
    QPoint find(QRgb color) const;
    /// Throws if the condition does not come true.
    static void waitUntil(const std::function<bool()>& condition);

private:
    const ScratchFolder& folder_;
    QProcess server_;
    QProcess editor_;
    QString display_;
};

}  // namespace b2scene::test
