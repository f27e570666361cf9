#pragma once

#include <QCoreApplication>
#include <QEventLoop>
#include <QTimer>
#include <chrono>

namespace b2scene::test {

/// Counts how often a widget is painted, or with none any widget.
class PaintCounter : public QObject {
public:
    explicit PaintCounter(QObject* widget = QCoreApplication::instance()) { widget->installEventFilter(this); }

    int paints() const { return paints_; }

    /// Counts afresh while it runs the event loop for so long, without polling.
    int paintsIn(std::chrono::milliseconds span) {
        paints_ = 0;
        QEventLoop loop;
        QTimer::singleShot(span, Qt::PreciseTimer, &loop, &QEventLoop::quit);
        loop.exec();
        return paints_;
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint) ++paints_;
        return false;
    }

private:
    int paints_ = 0;
};

}  // namespace b2scene::test
