#include "app/editor/play/player.h"
#include "tests/editor/collision/matrix_test.h"

namespace b2scene::test {
namespace {

/// Qt would take the tag as italics, and the ampersand as a shortcut.
constexpr const char* kMarkup = "<i>R&D";

/// Every @ stands for the markup.
constexpr const char* kMarkedUpMatrix = R"(b2scene: 1
collision:
  categories: [{name: "@ hero", formerly: ["@ old"]}, {name: "@ ground"}]
  pairs: [["@ hero", "@ ground"]]
  presets: [{name: "@ preset", category: "@ hero", mask: ["@ hero"]}]
  groups: [{name: "@ group", index: -1}]
  exports: [{target: box2d-2.4, file: "@.h"}]
)";
constexpr const char* kMarkedUpLevel = R"(name: "@ scene"
description: "@ description"
collision: "@ matrix.yaml"
bodies:
  - name: "@ floor"
    tags: ["@ tag"]
    properties: {"@ key": "@ value"}
    fixtures: [{name: "@ slab", box: {size: [9, 1]}, category: "@ ground"}]
    images: [{file: "@.png"}]
  - name: "@ ball"
    type: dynamic
    position: [0, 1]
    fixtures:
      - {name: "@ skin", circle: {radius: 0.5}, category: "@ hero", group: "@ group"}
      - {name: "@ core", circle: {radius: 0.2}, preset: "@ preset"}
joints: [{name: "@ rope", type: distance, body_a: "@ floor", body_b: "@ ball", collide_connected: true}]
controls: [{key: Left, body: "@ ball", velocity_x: -6}]
)";

std::string markedUp(const char* text) {
    return QString(text).replace('@', kMarkup).toStdString();
}

/// Goes through all that the application's widgets show, and fails wherever the markup would take effect.
class MarkupSearch {
public:
    void run() {
        QApplication::processEvents();
        for (QMenu* menu : all<QMenu>()) {
            if (menu && !qobject_cast<QMenu*>(menu->parent())) fill(*menu);
        }
        for (const QWidget* widget : all<QWidget>()) {
            tip(widget->toolTip(), *widget);
            for (const QAction* action : widget->actions()) caption(action->text(), *widget);
        }
        for (const QLabel* label : all<QLabel>()) {
            if (!label->text().contains(kMarkup)) continue;
            ++labels;
            EXPECT_TRUE(label->textFormat() == Qt::PlainText && !label->buddy()) << label->text().toStdString();
        }
        for (const QAbstractButton* button : all<QAbstractButton>()) caption(button->text(), *button);
        for (const QGroupBox* box : all<QGroupBox>()) caption(box->title(), *box);
        for (const QDockWidget* dock : all<QDockWidget>()) caption(dock->windowTitle(), *dock);
        for (const QTabBar* bar : all<QTabBar>()) {
            for (int index = 0; index < bar->count(); ++index) {
                caption(bar->tabText(index), *bar);
                tip(bar->tabToolTip(index), *bar);
            }
        }
        for (const QAbstractItemView* view : all<QAbstractItemView>()) items(*view, {});
    }

    int labels = 0;
    int captions = 0;
    int tips = 0;

private:
    template <class Widget>
    static std::vector<QPointer<Widget>> all() {
        std::vector<QPointer<Widget>> found;
        for (QWidget* widget : QApplication::allWidgets()) {
            if (auto* wanted = qobject_cast<Widget*>(widget)) found.emplace_back(wanted);
        }
        return found;
    }

    static void fill(QMenu& menu) {
        Q_EMIT menu.aboutToShow();
        for (const QAction* action : menu.actions()) {
            if (action->menu()) fill(*action->menu());
        }
    }

    void caption(const QString& text, const QWidget& place) {
        captions += text.contains("R&&D") ? 1 : 0;
        EXPECT_FALSE(text.contains("R&D") || text.contains("R&&&"))
            << place.metaObject()->className() << ": " << text.toStdString();
    }

    void tip(const QString& text, const QWidget& place) {
        const bool isEscaped = text.contains(QString(kMarkup).toHtmlEscaped());
        tips += isEscaped ? 1 : 0;
        EXPECT_FALSE(text.contains(kMarkup) || (isEscaped && !Qt::mightBeRichText(text)))
            << place.metaObject()->className() << ": " << text.toStdString();
    }

    void items(const QAbstractItemView& view, const QModelIndex& parent) {
        const QAbstractItemModel* model = view.model();
        for (int row = 0; model && row < model->rowCount(parent); ++row) {
            for (int column = 0; column < model->columnCount(parent); ++column) {
                tip(model->index(row, column, parent).data(Qt::ToolTipRole).toString(), view);
                if (qobject_cast<const QTableView*>(&view))
                    tip(model->headerData(column, Qt::Horizontal, Qt::ToolTipRole).toString(), view);
            }
            if (const QModelIndex first = model->index(row, 0, parent); model->hasChildren(first)) items(view, first);
        }
    }
};

class PlainText : public MatrixDock {
protected:
    void SetUp() override {
        MatrixDock::SetUp();
        folder.write(markedUp("@ matrix.yaml"), markedUp(kMarkedUpMatrix));
        open(markedUp(kMarkedUpLevel), markedUp("@ level.yaml"));
    }

    void searchEveryDock() {
        for (QDockWidget* dock : window->findChildren<QDockWidget*>()) {
            dock->show();
            dock->raise();
            search.run();
        }
    }

    MarkupSearch search;
};

TEST_F(PlainText, NamesStayTextInEveryPanelMenuAndTooltip) {
    const BodyId floor = bodyNamed(scene(), markedUp("@ floor"));
    const BodyId ball = bodyNamed(scene(), markedUp("@ ball"));
    for (const Selection& selection :
         {Selection{}, Selection{floor}, Selection{FixtureRef{ball, 0}}, Selection{FixtureRef{ball, 1}},
          Selection{ImageRef{floor, 0}}, Selection{jointNamed(scene(), markedUp("@ rope"))},
          Selection{FixtureRef{floor, 0}, FixtureRef{ball, 1}}}) {
        document().select(selection);
        search.run();
    }
    run("explain");
    mouse(QTest::MouseMove, cellPoint(markedUp("@ ground"), markedUp("@ hero")));
    Q_EMIT bench().workspace().notice(kMarkup);
    searchEveryDock();

    ASSERT_TRUE(window->player().start());
    window->player().simulate(20);
    document().select({ball});
    searchEveryDock();
    EXPECT_TRUE(search.labels > 0 && search.captions > 0 && search.tips > 0);
}

TEST_F(PlainText, NamesStayTextInDialogsAndBanners) {
    const auto searchDialog = [this] {
        search.run();
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        ASSERT_TRUE(dialog);
        dialog->reject();
        activateAtOnce(*window);
    };
    for (const char* entry : {"Rename…", "Move to Another Bit…", "Remove Category…"}) {
        chooseForRow(markedUp("@ hero"), entry);
        searchDialog();
    }
    chooseForRow(markedUp("@ preset"), "Edit Preset…");
    searchDialog();
    for (const char* command : {"exportHeader", "tidy"}) {
        run(command);
        searchDialog();
    }

    std::filesystem::remove(document().path());
    ASSERT_TRUE(becomes([this] { return isShown("diskBanner"); }));
    onDialog([&](QWidget& /*question*/) {
        search.labels = 0;
        searchDialog();
    });
    run("close");
    EXPECT_GE(search.labels, 2);
}

TEST_F(PlainText, TheMatrixDocksTitleStaysTextWhenItIsATab) {
    window->tabifyDockWidget(find<QDockWidget>("properties"), find<QDockWidget>("matrix"));
    search.run();
    EXPECT_GT(search.captions, 0);
}

}  // namespace
}  // namespace b2scene::test
