#include "app/editor/workbench/long_work.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QEventLoop>
#include <QLabel>
#include <QProgressBar>
#include <QScopeGuard>
#include <QScopedValueRollback>
#include <QTimer>
#include <QVBoxLayout>
#include <atomic>
#include <chrono>
#include <future>

namespace b2scene::editor {
namespace {

constexpr std::chrono::milliseconds kUnnoticedWork(50);
constexpr std::chrono::milliseconds kWorkWithoutDialog(500);
constexpr std::chrono::milliseconds kProgressInterval(100);

bool longWorkRunning = false;

/// What the two threads share.
struct WorkState {
    std::atomic<double> share = 0;
    std::atomic<bool> cancelled = false;
    std::atomic<bool> done = false;
};

/// Unlike QProgressDialog, it stays up after Cancel, and so keeps input from the window until the work has let go.
class WorkDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(WorkDialog)

public:
    WorkDialog(QWidget* parent, const QString& label, WorkState& state) : QDialog(parent), state_(state) {
        setObjectName("longWork");
        setWindowTitle("b2scene");
        setModal(true);
        label_->setTextFormat(Qt::PlainText);
        label_->setText(label);
        bar_->setAccessibleName(label);
        bar_->setMinimumWidth(320);
        auto* column = new QVBoxLayout(this);
        column->addWidget(label_);
        column->addWidget(bar_);
        column->addWidget(buttons_);
        connect(buttons_, &QDialogButtonBox::rejected, this, &WorkDialog::reject);
        ticker_.callOnTimeout(this, &WorkDialog::showShare);
        ticker_.start(kProgressInterval);
        showShare();
    }

    void reject() override {
        state_.cancelled = true;
        label_->setText(tr("Cancelling…"));
        buttons_->setEnabled(false);
    }

private:
    void showShare() {
        // Work that has yet to report gets a bar that only shows it is alive.
        const double share = state_.share;
        bar_->setMaximum(share > 0 ? 100 : 0);
        bar_->setValue(qRound(share * 100));
    }

    WorkState& state_;
    QLabel* label_ = new QLabel;
    QProgressBar* bar_ = new QProgressBar;
    QDialogButtonBox* buttons_ = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QTimer ticker_;
};

/// The work quits `loop` when it is done.
void waitShowingProgress(QWidget* parent, const QString& label, QEventLoop& loop, WorkState& state) {
    const QScopedValueRollback running(longWorkRunning, true);
    QTimer patience;
    patience.setSingleShot(true);
    patience.callOnTimeout(&loop, &QEventLoop::quit);
    patience.start(kWorkWithoutDialog - kUnnoticedWork);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (state.done) return;

    WorkDialog dialog(parent, label, state);
    dialog.show();
    loop.exec();
}

}  // namespace

bool runLongWork(QWidget* parent, const QString& label, const std::function<void(const Progress&)>& work) {
    WorkState state;
    QEventLoop loop;
    const Progress progress([&state](double share) {
        if (state.cancelled) throw Cancelled();
        state.share = share;
    });
    std::future<void> result = std::async(std::launch::async, [&] {
        const auto tell = qScopeGuard([&] {
            state.done = true;
            QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection);
        });
        work(progress);
    });
    if (result.wait_for(kUnnoticedWork) != std::future_status::ready) waitShowingProgress(parent, label, loop, state);
    try {
        result.get();
    } catch (const Cancelled&) {
        return false;
    }
    return true;
}

bool isLongWorkRunning() {
    return longWorkRunning;
}

Progress untilAbandoned(const std::atomic<bool>& abandoned) {
    return Progress([&abandoned](double /*share*/) {
        if (abandoned) throw Cancelled();
    });
}

}  // namespace b2scene::editor
