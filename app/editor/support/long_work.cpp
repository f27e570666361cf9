#include "app/editor/support/long_work.h"

#include <QEventLoop>
#include <QLabel>
#include <QProgressDialog>
#include <QTimer>
#include <atomic>
#include <chrono>
#include <future>

namespace b2scene::editor {
namespace {

constexpr std::chrono::milliseconds kUnnoticedWork(50);
constexpr std::chrono::milliseconds kWorkWithoutDialog(500);
constexpr int kProgressTicks = 1000;

/// What the two threads share.
struct WorkState {
    std::atomic<double> share = 0;
    std::atomic<bool> cancelled = false;
};

void waitShowingProgress(QWidget* parent, const QString& label, const std::future<void>& result, WorkState& state) {
    const auto isDone = [&result] { return result.wait_for(std::chrono::seconds(0)) == std::future_status::ready; };
    QEventLoop loop;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
        if (isDone()) loop.quit();
    });
    poll.start(std::chrono::milliseconds(20));
    {
        QTimer patience;
        QObject::connect(&patience, &QTimer::timeout, &loop, &QEventLoop::quit);
        patience.start(kWorkWithoutDialog - kUnnoticedWork);
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    }
    if (isDone()) return;

    QProgressDialog dialog(parent);
    auto* text = new QLabel(label);
    text->setTextFormat(Qt::PlainText);
    dialog.setLabel(text);
    dialog.setWindowTitle("b2scene");
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.setRange(0, kProgressTicks);
    dialog.setAutoReset(false);
    QObject::connect(&dialog, &QProgressDialog::canceled, &loop, [&] {
        state.cancelled = true;
        loop.quit();
    });
    QObject::connect(&poll, &QTimer::timeout, &dialog,
                     [&] { dialog.setValue(static_cast<int>(state.share * kProgressTicks)); });
    dialog.show();
    loop.exec();
}

}  // namespace

bool runLongWork(QWidget* parent, const QString& label, const std::function<void(const Progress&)>& work) {
    WorkState state;
    const Progress progress([&state](double share) {
        if (state.cancelled) throw Cancelled();
        state.share = share;
    });
    std::future<void> result = std::async(std::launch::async, [&] { work(progress); });
    if (result.wait_for(kUnnoticedWork) != std::future_status::ready) waitShowingProgress(parent, label, result, state);
    try {
        result.get();
    } catch (const Cancelled&) {
        return false;
    }
    return true;
}

}  // namespace b2scene::editor
