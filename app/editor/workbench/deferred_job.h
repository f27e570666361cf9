#pragma once

#include <QThreadPool>
#include <QTimer>
#include <atomic>
#include <functional>
#include <memory>

#include "app/editor/document/workspace.h"

namespace b2scene::editor {

/// Work that nobody waits for. It begins on another thread once the user pauses, and starts over with each change of
/// the library or of the current tab. As a member it comes last, so that the work ends before what it uses.
class DeferredJob : public QObject {
    Q_OBJECT

public:
    /// Runs on the window's thread, unless the job has started over by then.
    using Adoption = std::function<void()>;
    /// Runs on the other thread, where its progress may throw Cancelled.
    using Work = std::function<Adoption(const Progress&)>;

    /// `plan` runs on the window's thread, and gives no work if there is none to do.
    DeferredJob(const Workspace& workspace, std::function<Work()> plan);
    ~DeferredJob() override;

    void startOver();

private:
    void begin();

    std::function<Work()> plan_;
    std::shared_ptr<std::atomic<bool>> abandoned_ = std::make_shared<std::atomic<bool>>();
    QTimer pause_;
    QThreadPool worker_;
};

}  // namespace b2scene::editor
