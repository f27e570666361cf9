#pragma once

#include <QApplication>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTimer>

#include "app/editor/collision/matrix_view.h"
#include "app/editor/widgets/qt_text.h"
#include "tests/editor/editor_test.h"

namespace b2scene::test {

/// The window, with the matrix dock's cells and rows reached by their names.
class MatrixDock : public EditorTest {
protected:
    using Part = editor::RowHeader::Part;

    editor::MatrixView& grid() const { return *find<editor::MatrixView>("matrixGrid"); }
    const Matrix& matrix() const { return document().compiled().matrix(); }
    std::size_t place(const std::string& name) const { return matrix().findFilter(name).value(); }
    bool collide(const std::string& a, const std::string& b) const { return matrix().collide(place(a), place(b)); }
    int rowOf(const std::string& name) const { return grid().matrixModel().rowOfFilter(place(name)).value(); }

    /// In the window. The cell is scrolled into view.
    QPoint cellPoint(const std::string& row, const std::string& column) const {
        QApplication::processEvents();
        const QModelIndex index = grid().model()->index(rowOf(row), static_cast<int>(place(column)));
        grid().scrollTo(index);
        return grid().viewport()->mapTo(window.get(), grid().visualRect(index).center());
    }
    QPoint partPoint(const std::string& row, Part part) const {
        cellPoint(row, matrix().filters().front().name);
        return grid().rowHeader().mapTo(window.get(), grid().rowHeader().partRect(part, rowOf(row)).center());
    }

    void mouse(QTest::MouseAction action, QPoint point, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::mouseEvent(action, window->windowHandle(), action == QTest::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          modifiers, point);
        QApplication::processEvents();
    }
    void clickCell(const std::string& row, const std::string& column) const {
        mouse(QTest::MouseClick, cellPoint(row, column));
    }

    static QAction* entryOf(QMenu& menu, const QString& text) {
        Q_EMIT menu.aboutToShow();
        const QList<QAction*> actions = menu.actions();
        const auto found = std::ranges::find(actions, text, &QAction::text);
        if (found == actions.end()) throw std::runtime_error("no entry " + text.toStdString());
        return *found;
    }
    void chooseForRow(const std::string& row, const QString& entry) const {
        const QPoint point = partPoint(row, Part::Name);
        mouse(QTest::MouseMove, point);
        QTest::mousePress(window->windowHandle(), Qt::RightButton, {}, point);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        ASSERT_TRUE(menu);
        // The menu has grabbed the mouse.
        QTest::mouseRelease(menu->windowHandle(), Qt::RightButton, {}, {-1, -1});
        QAction* action = entryOf(*menu, entry);
        menu->close();
        action->trigger();
    }

    /// Fills in the dialog that is open, and presses its button.
    void answer(const std::function<void()>& fill) const {
        QWidget* dialog = QApplication::activeModalWidget();
        ASSERT_TRUE(dialog);
        activateAtOnce(*dialog);
        fill();
        dialog->findChild<QDialogButtonBox*>(QString(), Qt::FindDirectChildrenOnly)
            ->button(QDialogButtonBox::Ok)
            ->click();
        if (!QApplication::activeModalWidget()) activateAtOnce(*window);
    }
    void addCategory(const QString& name) const {
        clickOn(find("addCategoryButton"));
        answer([&name] { type(name); });
    }
};

}  // namespace b2scene::test
