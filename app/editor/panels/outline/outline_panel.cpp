#include "app/editor/panels/outline/outline_panel.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QVBoxLayout>

#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/empty_hint.h"
#include "model/edit/arrangement.h"

namespace b2scene::editor {
namespace {

/// As few as can be, because Qt looks through all of them for each row that it paints.
QItemSelection rangesOfRows(QModelIndexList rows) {
    std::ranges::sort(rows, {}, [](const QModelIndex& index) { return std::pair(index.internalId(), index.row()); });
    const auto leavesGap = [](const QModelIndex& upper, const QModelIndex& lower) {
        return upper.internalId() != lower.internalId() || lower.row() > upper.row() + 1;
    };
    QItemSelection ranges;
    for (auto first = rows.cbegin(); first != rows.cend();) {
        const auto last = std::min(std::adjacent_find(first, rows.cend(), leavesGap), std::prev(rows.cend()));
        ranges.append({*first, last->siblingAtColumn(OutlineModel::ColumnCount - 1)});
        first = std::next(last);
    }
    return ranges;
}

}  // namespace

OutlinePanel::OutlinePanel(Workbench& bench) : bench_(bench), model_(new OutlineModel(bench.workspace(), this)) {
    QLineEdit* search =
        newSearchField("outlineSearch", tr("Search the outline"),
                       tr("Find items by name, kind, tag, category or image file; Enter selects them (Ctrl+F)"));
    connect(search, &QLineEdit::textChanged, model_, &OutlineModel::setSearch);
    connect(search, &QLineEdit::returnPressed, this, [this] {
        tree_->selectAll();
        tree_->setFocus();
    });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 0);
    column->setSpacing(4);
    column->addWidget(search);
    column->addWidget(tree_);
    setUpTree();
    hintWhenEmpty(*tree_, [search] {
        return search->text().trimmed().isEmpty()
                   ? tr("Nothing here yet. Pick a shape in the toolbar, and drag in the scene.")
                   : tr("Nothing matches. Try a name, a kind, a tag, a category or a file.");
    });
    keepStateThroughResets();
    connect(&bench.workspace(), &Workspace::selectionChanged, this, &OutlinePanel::showSelection);

    QMenu& menu = bench.menu(MenuName::Edit);
    QAction* rename = bench.addCommand(menu, {"rename", tr("Re&name"), tr("Rename the selected item"), {Qt::Key_F2}},
                                       [this] { renameSelected(); });
    bench.enableWhen(rename, [this] { return bench_.document().selection().size() == 1; });
    bench.contextMenu().addAction(rename);
    const auto addShift = [&](const Command& command, OutlineModel::Shift shift) {
        bench.enableWhen(bench.addCommand(menu, command, [this, shift] { model_->shiftSelection(shift); }), [this] {
            const Selection& selection = bench_.document().selection();
            return !selection.empty() && !std::holds_alternative<ControlRef>(*selection.begin());
        });
    };
    addShift({"moveUp",
              tr("&Move Up in the Outline"),
              tr("Have Box2D create the selection earlier"),
              {QKeySequence("Alt+Shift+Up")}},
             OutlineModel::Shift::Up);
    addShift({"moveDown",
              tr("Move D&own in the Outline"),
              tr("Have Box2D create the selection later"),
              {QKeySequence("Alt+Shift+Down")}},
             OutlineModel::Shift::Down);
    bench.addCommand(menu, {"find", tr("&Find…"), tr("Search the outline"), {QKeySequence::Find}}, [this, search] {
        bench_.showDock("outline");
        search->setFocus();
        search->selectAll();
    });
}

bool OutlinePanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    // A click on a lock or an eye leaves the selection alone.
    const bool isPress = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    if (!isPress && event->type() != QEvent::MouseButtonRelease) return false;
    const auto& mouse = static_cast<QMouseEvent&>(*event);
    const QModelIndex index = tree_->indexAt(mouse.pos());
    if (mouse.button() != Qt::LeftButton || !isSwitch(index)) return false;
    if (isPress) toggle(index);
    return true;
}

void OutlinePanel::setUpTree() {
    constexpr int kSwitchWidth = 21;
    describe(*tree_, "outlineTree", tr("Outline"),
             tr("The items, in the order in which Box2D creates them; drag to change it"));
    tree_->setModel(model_);
    tree_->setHeaderHidden(true);
    tree_->setUniformRowHeights(true);
    tree_->setIndentation(14);
    tree_->setIconSize({15, 15});
    tree_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    tree_->setDragDropMode(QAbstractItemView::InternalMove);
    tree_->setEditTriggers(QAbstractItemView::DoubleClicked);
    tree_->setExpandsOnDoubleClick(false);
    tree_->setContextMenuPolicy(Qt::CustomContextMenu);
    tree_->viewport()->installEventFilter(this);
    QHeaderView& header = *tree_->header();
    header.setStretchLastSection(false);
    header.setMinimumSectionSize(kSwitchWidth);
    header.setDefaultSectionSize(kSwitchWidth);
    header.setSectionResizeMode(OutlineModel::Name, QHeaderView::Stretch);

    connect(model_, &OutlineModel::looksChanged, tree_->viewport(), qOverload<>(&QWidget::update));
    connect(tree_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &OutlinePanel::takeSelection);
    // During play the keys drive, also after picking something to tune.
    connect(tree_, &QTreeView::clicked, this, [this] {
        if (bench_.viewport().isTakenOver()) bench_.viewport().setFocus();
    });
    connect(tree_, &QWidget::customContextMenuRequested, this,
            [this](QPoint at) { bench_.showContextMenu(tree_->viewport()->mapToGlobal(at)); });
}

void OutlinePanel::keepStateThroughResets() {
    connect(tree_, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { expanded_.insert(model_->itemAt(index)); });
    connect(tree_, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { expanded_.erase(model_->itemAt(index)); });
    connect(&bench_.workspace(), &Workspace::currentChanged, this, [this] {
        tree_->collapseAll();
        expanded_.clear();
        showSelection();
    });
    connect(model_, &OutlineModel::modelAboutToBeReset, this,
            [this] { scrollPosition_ = tree_->verticalScrollBar()->value(); });
    connect(model_, &OutlineModel::modelReset, this, [this] {
        for (const ItemRef& item : expanded_) tree_->expand(model_->indexOf(item));
        tree_->doItemsLayout();
        tree_->verticalScrollBar()->setValue(scrollPosition_);
        showSelection();
    });
}

void OutlinePanel::showSelection() {
    if (syncing_) return;
    const QScopedValueRollback guard(syncing_, true);
    QModelIndexList rows;
    for (const ItemRef& item : bench_.document().selection()) {
        if (const QModelIndex index = model_->indexOf(item); index.isValid()) rows.append(index);
    }
    const QItemSelection ranges = rangesOfRows(std::move(rows));
    // In two steps, because Qt would compare each old range with each new one.
    tree_->selectionModel()->clearSelection();
    tree_->selectionModel()->select(ranges, QItemSelectionModel::Select);
    if (ranges.isEmpty()) return;
    tree_->selectionModel()->setCurrentIndex(ranges.first().topLeft(), QItemSelectionModel::NoUpdate);
    tree_->scrollTo(ranges.first().topLeft());
}

void OutlinePanel::takeSelection() {
    if (syncing_) return;
    const QScopedValueRollback guard(syncing_, true);
    Selection selection;
    for (const QItemSelectionRange& range : tree_->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            selection.insert(selection.end(), model_->itemAt(model_->index(row, OutlineModel::Name, range.parent())));
    }
    bench_.document().select(std::move(selection));
}

bool OutlinePanel::isSwitch(const QModelIndex& index) const {
    return index.isValid() && index.column() != OutlineModel::Name &&
           std::holds_alternative<BodyId>(model_->itemAt(index));
}

void OutlinePanel::toggle(const QModelIndex& index) {
    const Document& document = bench_.document();
    const ItemRef item = model_->itemAt(index);
    const Body& body = document.scene()[std::get<BodyId>(item)];
    const Selection bodies = document.selection().contains(item) ? document.selection() : Selection{item};
    if (index.column() == OutlineModel::Locked) {
        bench_.workspace().edit(body.locked ? tr("Unlock") : tr("Lock"),
                                [&](const Scene& scene) { return edit::setLocked(scene, bodies, !body.locked); });
    } else {
        bench_.workspace().edit(body.hidden ? tr("Show") : tr("Hide"),
                                [&](const Scene& scene) { return edit::setHidden(scene, bodies, !body.hidden); });
    }
}

void OutlinePanel::renameSelected() {
    const QModelIndex index = model_->indexOf(*bench_.document().selection().begin());
    if (!index.flags().testFlag(Qt::ItemIsEditable)) return;
    bench_.showDock("outline");
    tree_->scrollTo(index);
    if (bench_.viewport().hasFocus()) {
        connect(
            tree_->itemDelegate(), &QAbstractItemDelegate::closeEditor, this,
            [this] {
                if (tree_->hasFocus()) bench_.viewport().setFocus();
            },
            Qt::SingleShotConnection);
    }
    tree_->edit(index);
}

}  // namespace b2scene::editor
