#include "app/editor/play/tests_panel.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QCoreApplication>
#include <QDockWidget>
#include <QHeaderView>
#include <QLabel>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <QTreeWidget>

#include "app/editor/play/save_test_dialog.h"
#include "app/editor/play/test_board.h"
#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/empty_hint.h"
#include "app/editor/widgets/looks.h"
#include "app/editor/widgets/qt_text.h"

namespace b2scene::editor {
namespace {

/// A tree wraps a row's text only if the row is tall enough already.
class WrappedRows : public QStyledItemDelegate {
public:
    explicit WrappedRows(QTreeWidget& tree) : QStyledItemDelegate(&tree), tree_(tree) {
        tree.setWordWrap(true);
        connect(tree.header(), &QHeaderView::sectionResized, &tree, &QTreeWidget::doItemsLayout, Qt::QueuedConnection);
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QSize line = QStyledItemDelegate::sizeHint(option, index);
        const int width = tree_.columnWidth(0) - 3 * tree_.indentation() - 2 * option.decorationSize.width();
        const QRect text = option.fontMetrics.boundingRect({0, 0, width, 0}, Qt::TextWordWrap, index.data().toString());
        return {line.width(), std::max(line.height(), text.height() + 2)};
    }

private:
    QTreeWidget& tree_;
};

class TestsPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TestsPanel)

public:
    TestsPanel(Workbench& bench, FileCommands& files, Player& player, TestBoard& board, const QList<QAction*>& commands)
        : bench_(bench), files_(files), player_(player), board_(board) {
        describe(*tree_, "testList", tr("Tests"),
                 tr("A click on a failure shows it on the timeline, and a double click any test. Delete removes what "
                    "is selected."));
        tree_->setHeaderHidden(true);
        tree_->setItemDelegate(new WrappedRows(*tree_));
        tree_->setIndentation(14);
        tree_->setMinimumHeight(30);
        tree_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        hintWhenEmpty(*tree_, [] { return tr("No tests. Play the level through, then choose Save Run as Test."); });
        auto* whole = new QCheckBox(tr("Whole project"));
        describe(*whole, "testWholeProject", tr("Whole project"),
                 tr("Also the tests of the other levels that share this matrix"));
        summary_->setObjectName("testSummary");
        summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

        auto* row = new QHBoxLayout;
        row->setContentsMargins(8, 0, 4, 0);
        row->addWidget(summary_, 1);
        row->addWidget(whole);
        for (QAction* command : commands) {
            auto* button = new QToolButton;
            button->setDefaultAction(command);
            button->setFocusPolicy(Qt::TabFocus);
            row->addWidget(button);
        }
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addLayout(row);
        column->addWidget(tree_, 1);

        connect(whole, &QCheckBox::toggled, &board, &TestBoard::setWholeProject);
        // Queued, because opening a level from an item's own signal must not destroy the item.
        connect(&board, &TestBoard::changed, this, &TestsPanel::list, Qt::QueuedConnection);
        connect(tree_, &QTreeWidget::itemClicked, this,
                [this](const QTreeWidgetItem* item) { open(*item, Watching::Failures); });
        connect(tree_, &QTreeWidget::itemActivated, this,
                [this](const QTreeWidgetItem* item) { open(*item, Watching::Any); });
    }

private:
    enum class Watching { Failures, Any };

    struct Target {
        std::filesystem::path level;  // empty for the current one
        TestRef test;
        ItemRef item;
        std::optional<int> failingStep;
    };

    void list() {
        tree_->clear();
        targets_.clear();
        int passed = 0;
        int failed = 0;
        int waiting = 0;
        for (const TestBoard::Level& level : board_.levels()) {
            QTreeWidgetItem* parent = tree_->invisibleRootItem();
            if (board_.levels().size() > 1 || !level.isCurrent)
                (parent = addRow(*parent, level.title, {}))->setExpanded(true);
            if (!level.obstacle.isEmpty()) addRow(*parent, level.obstacle, icon("warning"));
            for (TestRef test; test.index < level.tests.size(); ++test.index) {
                listTest(*parent, level, test);
                if (test.index < level.results.size()) ++(level.results[test.index].empty() ? passed : failed);
            }
            waiting += static_cast<int>(level.tests.size() - level.results.size());
        }
        const QString counts = tr("%L1 passed, %L2 failed").arg(passed).arg(failed) +
                               (waiting > 0 ? tr(", %L1 not played yet").arg(waiting) : QString());
        summary_->setText(board_.levels().empty() ? QString() : counts);
        if (failed > 0 || !board_.isBusy())
            parentWidget()->setWindowTitle(failed == 0 ? tr("Tests") : tr("Tests (%L1 failed)").arg(failed));
    }

    void listTest(QTreeWidgetItem& parent, const TestBoard::Level& level, TestRef ref) {
        const LevelTest& test = level.tests[ref.index];
        const bool isPlayed = ref.index < level.results.size();
        const std::span<const TestFailure> failures =
            isPlayed ? level.results[ref.index] : std::span<const TestFailure>();
        const auto add = [&](QTreeWidgetItem& under, const std::string& text, const QIcon& picture, const ItemRef& item,
                             std::optional<int> step = {}) {
            QTreeWidgetItem* row = addRow(under, toQt(text), picture);
            targets_[row] = {level.isCurrent ? std::filesystem::path() : level.path, ref, item, step};
            if (level.isCurrent && bench_.document().selection().contains(item)) tree_->setCurrentItem(row);
            return row;
        };
        const QIcon passed = isPlayed ? icon("passed") : icon("more");
        const std::string name = test.name.empty() ? tr("Test %1").arg(ref.index + 1).toStdString() : test.name;
        QTreeWidgetItem* row = failures.empty() ? add(parent, name, passed, ref)
                                                : add(parent, name, icon("error"), ref,
                                                      std::ranges::min(failures, {}, &TestFailure::step).step);
        for (const TestFailure& failure : failures)
            add(*row, failure.message, icon("error"), failure.item, failure.step);
        // Failures open the test's row, and what holds would bury them.
        QTreeWidgetItem* rest = failures.empty() ? row : addRow(*row, tr("The rest of the test"), {});
        if (!failures.empty()) row->setExpanded(true);
        for (ExpectationRef one{ref}; one.index < test.expect.size(); ++one.index) {
            if (std::ranges::count(failures, ItemRef(one), &TestFailure::item) == 0)
                add(*rest, describeExpectation(test.expect[one.index]), passed, one);
        }
        for (KeyHoldRef one{ref}; one.index < test.keys.size(); ++one.index) {
            const KeyHold& hold = test.keys[one.index];
            add(*rest,
                tr("%1 from step %2 to %3")
                    .arg(toQt(hold.key))
                    .arg(hold.from)
                    .arg(hold.to.value_or(test.steps))
                    .toStdString(),
                icon("key"), one);
        }
    }

    static QTreeWidgetItem* addRow(QTreeWidgetItem& parent, const QString& text, const QIcon& picture) {
        auto* row = new QTreeWidgetItem(&parent, {text.simplified()});
        row->setIcon(0, picture);
        row->setToolTip(0, plainTip(text));
        return row;
    }

    void open(const QTreeWidgetItem& row, Watching watching) {
        if (!targets_.contains(&row)) return bench_.document().select({});
        const Target target = targets_.at(&row);
        const bool plays = target.failingStep || watching == Watching::Any;
        if (!target.level.empty() && (!plays || !files_.open(target.level))) return;
        Document& document = bench_.document();
        if (!document.scene().contains(target.item)) return;
        document.select({target.item});
        if (!plays) return;
        const bool isOpen = player_.openTest(target.test, target.failingStep.value_or(0));
        if (isOpen && target.failingStep)
            Q_EMIT bench_.workspace().notice(
                tr("This is step %1, where it went wrong. The timeline has the whole run.").arg(*target.failingStep));
        if (isOpen && !target.failingStep) player_.play();
    }

    Workbench& bench_;
    FileCommands& files_;
    Player& player_;
    TestBoard& board_;
    QTreeWidget* tree_ = new QTreeWidget;
    QLabel* summary_ = new QLabel;
    std::map<const QTreeWidgetItem*, Target> targets_;
};

}  // namespace

void installTests(Workbench& bench, FileCommands& files, const ProjectCensus& census, Player& player) {
    auto* board = new TestBoard(bench.workspace(), census, player, &player);
    QMenu& menu = bench.menu(MenuName::Simulation);
    menu.addSeparator();
    QAction* save = bench.addCommand(menu,
                                     {"saveRunAsTest",
                                      TestsPanel::tr("Save R&un as Test…"),
                                      TestsPanel::tr("Store the keys up to here, with what must come of them"),
                                      {QKeySequence("Shift+F9")}},
                                     [&bench, &player] {
                                         if (saveRunAsTest(bench, player)) bench.showDock("tests");
                                     });
    bench.enableWhen(save, [&player] { return player.run() != nullptr; });
    QAction* run = bench.addCommand(menu,
                                    {"runTests",
                                     TestsPanel::tr("Run Tests"),
                                     TestsPanel::tr("Play the tests now, and show their results"),
                                     {Qt::Key_F9}},
                                    [&bench, board] {
                                        bench.showDock("tests");
                                        board->runAll();
                                    });
    bench.addDock("tests", TestsPanel::tr("Tests"), new TestsPanel(bench, files, player, *board, {run, save}),
                  DockPlace::Bottom);
}

}  // namespace b2scene::editor
