#include "app/editor/workbench/long_work.h"

#include <atomic>
#include <thread>

#include "tests/editor/editor_test.h"
#include "tests/editor/paint_counter.h"

namespace b2scene::test {
namespace {

class LongWork : public EditorTest {
protected:
    /// Stays a quarter done until it is let go.
    bool runUntilLetGo() {
        return editor::runLongWork(window.get(), "<b>Working", [this](const Progress& progress) {
            while (!letGo) {
                progress.report(1, 4);
                std::this_thread::sleep_for(std::chrono::milliseconds(2));
            }
        });
    }

    void onProgress(std::function<void(QWidget&)> handle) {
        auto* poll = new QTimer(window.get());
        poll->callOnTimeout([poll, handle = std::move(handle)] {
            QWidget* dialog = QApplication::activeModalWidget();
            if (!dialog) return;
            poll->stop();
            handle(*dialog);
        });
        poll->start(5);
    }

    std::atomic<bool> letGo = false;
};

TEST_F(LongWork, WhatItThrowsIsThrownToTheCaller) {
    EXPECT_THROW(
        editor::runLongWork(window.get(), "", [](const Progress& /*progress*/) { throw edit::Refusal("No."); }),
        edit::Refusal);
    EXPECT_FALSE(editor::isLongWorkRunning());
}

TEST_F(LongWork, ItShowsItsProgressWhileTheWindowPaintsAndTakesNoInput) {
    open("bodies: [{name: crate, fixtures: [box: {size: [2, 2]}]}]");
    QApplication::processEvents();
    onProgress([this](QWidget& dialog) {
        EXPECT_TRUE(editor::isLongWorkRunning());
        EXPECT_EQ(dialog.findChild<QProgressBar*>()->value(), 25);
        EXPECT_EQ(dialog.findChild<QLabel*>()->textFormat(), Qt::PlainText);
        const PaintCounter counter(&viewport());
        viewport().update();
        EXPECT_TRUE(becomes([&] { return counter.paints() > 0; }));
        click({0, 0});
        letGo = true;
    });
    EXPECT_TRUE(runUntilLetGo());
    EXPECT_TRUE(document().selection().empty());
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
}

TEST_F(LongWork, CancelAndEscEndIt) {
    onProgress([](QWidget& dialog) { clickOn(dialog.findChild<QPushButton*>()); });
    EXPECT_FALSE(runUntilLetGo());
    onProgress([](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); });
    EXPECT_FALSE(runUntilLetGo());
}

TEST_F(LongWork, ADocumentThatItMakesBelongsToTheWindow) {
    std::unique_ptr<editor::Document> made;
    ASSERT_TRUE(editor::runLongWork(window.get(), "", [&made](const Progress& progress) {
        made = std::make_unique<editor::Document>(
            std::make_shared<project::Document>(sceneFrom("bodies: [{name: crate}]"), ""), progress);
    }));
    bench().workspace().add(std::move(made));
    select({"crate"});
    run("delete");
    EXPECT_TRUE(window->isWindowModified());
    EXPECT_EQ(document().thread(), window->thread());
}

}  // namespace
}  // namespace b2scene::test
