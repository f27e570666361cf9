#pragma once

#include <QMainWindow>

namespace b2scene::editor {

/// Hides all docks and brings them back as they were. They come back before the window closes, so that its layout is
/// never remembered without them.
class PanelHider : public QObject {
    Q_OBJECT

public:
    PanelHider(QMainWindow& window, QObject* parent);

    void toggle();
    void restore();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QList<QDockWidget*> shownDocks() const;

    QMainWindow& window_;
    QByteArray layout_;  // empty unless they are hidden
};

}  // namespace b2scene::editor
