#include "app/editor/panels/outline/outline_panel.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolButton>
#include <QVBoxLayout>

#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/empty_hint.h"
#include "app/editor/widgets/looks.h"
#include "app/editor/widgets/menu_button.h"
#include "app/editor/widgets/qt_text.h"
#include "model/edit/arrangement.h"
#include "model/edit/targets.h"

namespace b2scene::editor {
namespace {

/// As few as can be, because Qt looks through all of them for each row that it paints.
QItemSelection rangesOfRows(QModelIndexList rows) {
    std::ranges::sort(rows, {}, [](const QModelIndex& index) { return index.internalId(); });
    const auto leavesGap = [](const QModelIndex& upper, const QModelIndex& lower) {
        return lower.internalId() > upper.internalId() + 1 || lower.row() == 0;  // siblings have ids in a row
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

OutlinePanel::OutlinePanel(Workbench& bench)
    : bench_(bench),
      model_(new OutlineModel(bench.workspace(), this)),
      search_(newSearchField("outlineSearch", tr("Search the outline"),
                             tr("Find items by name, kind, tag, category or file, or by what they are, as in value>5, "
                                "tag:coin or layer:Sky. Enter selects them (Ctrl+F)"))) {
    connect(search_, &QLineEdit::textChanged, this,
            [this](const QString& text) { model_->setSearch(state_->search = text); });
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        model_->setSearch(search_->text());  // values may have changed since it was typed
        bench_.document().select(model_->matches());
        tree_->setFocus();
    });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 0);
    column->setSpacing(4);
    column->addWidget(search_);
    column->addWidget(tree_);
    column->addWidget(addLayerControls());
    setUpTree();
    hintWhenEmpty(*tree_, [this] {
        return search_->text().trimmed().isEmpty()
                   ? tr("Nothing here yet. Pick a shape in the toolbar, and drag in the scene.")
                   : tr("Nothing matches. Try a name, a kind, a tag, a category or a file, or a condition such as "
                        "value>5.");
    });
    keepStateThroughResets();
    connect(&bench.workspace(), &Workspace::selectionChanged, this, &OutlinePanel::showSelection);

    QMenu& menu = bench.menu(MenuName::Edit);
    QAction* rename = bench.addCommand(menu, {"rename", tr("Re&name"), tr("Rename the selected item"), {Qt::Key_F2}},
                                       [this] { renameSelected(); });
    bench.enableWhen(rename, [this] { return bench_.document().selection().size() == 1; });
    bench.contextMenu().addAction(rename);
    addOrderCommands();
    bench.addCommand(menu, {"find", tr("&Find…"), tr("Search the outline"), {QKeySequence::Find}}, [this] {
        bench_.showDock("outline");
        search_->setFocus();
        search_->selectAll();
    });
}

void OutlinePanel::addOrderCommands() {
    const auto addShift = [this](const Command& command, OutlineModel::Shift shift) {
        shifts_ << bench_.addCommand(bench_.menu(MenuName::Edit), command,
                                     [this, shift] { model_->shiftSelection(shift); });
        bench_.enableWhen(shifts_.back(), [this] {
            const Selection& selection = bench_.document().selection();
            return !selection.empty() && !std::holds_alternative<ControlRef>(*selection.begin()) &&
                   *selection.begin() < ItemRef(RuleRef{});
        });
    };
    // Some window managers, such as Openbox, keep Alt+Shift and the arrows for themselves.
    addShift({"moveUp",
              tr("Move Up in the Outline"),
              tr("Have Box2D create the selection earlier, or put a layer further back"),
              {QKeySequence("Ctrl+["), QKeySequence("Alt+Shift+Up")}},
             OutlineModel::Shift::Up);
    addShift({"moveDown",
              tr("Move Down in the Outline"),
              tr("Have Box2D create the selection later, or bring a layer forward"),
              {QKeySequence("Ctrl+]"), QKeySequence("Alt+Shift+Down")}},
             OutlineModel::Shift::Down);
}

/// The layer of new items, and a button for a new layer.
QWidget* OutlinePanel::addLayerControls() {
    Workspace& workspace = bench_.workspace();
    QAction* add = bench_.addCommand(bench_.menu(MenuName::Arrange),
                                     {"newLayer",
                                      tr("&New Layer"),
                                      tr("Add a layer in front of the others, and put the selection on it"),
                                      {QKeySequence("Ctrl+L")},
                                      "plus"},
                                     [this, &workspace] {
                                         if (workspace.edit(tr("New Layer"), [this](const Scene& scene) {
                                                 return edit::addLayer(scene, bench_.document().selection());
                                             }))
                                             renameSelected();
                                     });
    auto* adder = new QToolButton;
    adder->setDefaultAction(add);
    describe(*adder, "addLayer", tr("New layer"), add->toolTip());

    const auto captionOfLayer = [](const std::string& name) { return name.empty() ? tr("No layer") : toQt(name); };
    auto* current = new MenuButton([=, &workspace](QMenu& menu) {
        const auto offer = [&](const std::string& name) {
            return addChoice(menu, captionOfLayer(name), name == workspace.current().currentLayer(),
                             [&workspace, name] {
                                 workspace.current().chooseLayer(name);
                                 Q_EMIT workspace.updated();
                             });
        };
        for (const Layer& layer : workspace.current().scene().settings.layers)
            offer(layer.name)->setEnabled(!layer.hidden && !layer.locked);
        offer({});
    });
    describe(*current, "currentLayer", tr("Current layer"), tr("The layer that new items go on"));
    const auto show = [=, &workspace, shown = std::optional<std::string>()]() mutable {
        if (std::exchange(shown, workspace.current().currentLayer()) != shown)
            current->showChoice(captionOfLayer(*shown), icon("layer"));
    };
    connect(&workspace, &Workspace::updated, this, show);
    current->showChoice(captionOfLayer({}), icon("layer"));

    auto* controls = new QWidget;
    auto* row = new QHBoxLayout(controls);
    row->setContentsMargins(0, 0, 0, 4);
    row->setSpacing(3);
    row->addWidget(current, 1);
    row->addWidget(adder);
    return controls;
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
    tree_->setTextElideMode(Qt::ElideMiddle);  // similar rows differ at their ends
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

    // A view repaints faster than it works through dataChanged().
    connect(&bench_.workspace(), &Workspace::updatedForPanels, tree_->viewport(), qOverload<>(&QWidget::update));
    connect(tree_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &OutlinePanel::takeSelection);
    // During play the keys drive, also after picking something to tune.
    connect(tree_, &QTreeView::clicked, this, [this] {
        if (bench_.viewport().isTakenOver()) bench_.viewport().setFocus();
    });
    connect(tree_, &QWidget::customContextMenuRequested, this,
            [this](QPoint at) { bench_.showContextMenu(tree_->viewport()->mapToGlobal(at), shifts_); });
}

void OutlinePanel::keepStateThroughResets() {
    Workspace& workspace = bench_.workspace();
    state_ = &states_[&workspace.current()];
    const auto note = [this](bool isExpanded) {
        return [this, isExpanded](const QModelIndex& index) {
            const auto mark = [](auto& marked, const auto& key, bool isMarked) {
                if (isMarked) {
                    marked.insert(key);
                } else {
                    marked.erase(key);
                }
            };
            if (!model_->folderAt(index).empty())
                return mark(state_->openFolders, std::pair(index.parent().row(), index.row()), isExpanded);
            const ItemRef item = model_->itemAt(index);
            mark(state_->toggled, item, isExpanded != std::holds_alternative<LayerRef>(item));
        };
    };
    connect(tree_, &QTreeView::expanded, this, note(true));
    connect(tree_, &QTreeView::collapsed, this, note(false));
    connect(model_, &OutlineModel::modelAboutToBeReset, this, [this] {
        state_->scrollPosition = tree_->verticalScrollBar()->value();
        hadFocus_ = tree_->isAncestorOf(window()->focusWidget());
    });
    connect(model_, &OutlineModel::modelReset, this, &OutlinePanel::restoreState);
    connect(&workspace, &Workspace::currentChanged, this,
            [this] { model_->setSearch(states_[&bench_.document()].search); });
    connect(&workspace, &Workspace::documentClosed, this,
            [this](const Document* document) { states_.erase(document); });
}

void OutlinePanel::restoreState() {
    const bool isOtherTab = std::exchange(state_, &states_[&bench_.document()]) != state_;
    if (isOtherTab) {
        const QSignalBlocker blocker(search_);
        search_->setText(state_->search);
    }
    for (LayerRef layer; bench_.document().scene().contains(layer); ++layer.index) {
        if (!state_->toggled.contains(layer)) tree_->expand(model_->indexOf(layer));
    }
    for (const ItemRef& item : std::set(state_->toggled)) {
        if (!std::holds_alternative<LayerRef>(item)) tree_->expand(model_->indexOf(item));
    }
    for (const auto& [layer, row] : std::set(state_->openFolders)) {
        const QModelIndex index = model_->index(row, OutlineModel::Name, model_->index(layer, OutlineModel::Name, {}));
        if (!model_->folderAt(index).empty()) tree_->expand(index);
    }
    if (hadFocus_) tree_->setFocus();
    tree_->doItemsLayout();
    tree_->verticalScrollBar()->setValue(state_->scrollPosition);
    showSelection();
    if (isOtherTab) tree_->verticalScrollBar()->setValue(state_->scrollPosition);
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
        for (int row = range.top(); row <= range.bottom(); ++row) {
            const QModelIndex index = model_->index(row, OutlineModel::Name, range.parent());
            // An open folder's rows speak for themselves.
            if (!model_->folderAt(index).empty() && tree_->isExpanded(index)) continue;
            selection.insert(selection.end(), model_->itemAt(index));
            for (const OutlineTree::Entry& entry : model_->folderAt(index))
                selection.insert(selection.end(), entry.item);
        }
    }
    bench_.document().select(std::move(selection));
}

bool OutlinePanel::isSwitch(const QModelIndex& index) const {
    return index.isValid() && index.column() != OutlineModel::Name && model_->folderAt(index).empty() &&
           OutlineModel::hasSwitches(model_->itemAt(index));
}

void OutlinePanel::toggle(const QModelIndex& index) {
    const Document& document = bench_.document();
    const ItemRef item = model_->itemAt(index);
    const Selection items = document.selection().contains(item) ? document.selection() : Selection{item};
    const bool on = !model_->isOn(item, index.column());
    const bool isLock = index.column() == OutlineModel::Locked;
    const QStringList texts = isLock ? QStringList{tr("Unlock"), tr("Lock")} : QStringList{tr("Show"), tr("Hide")};
    bench_.workspace().edit(texts[on ? 1 : 0], [&](const Scene& scene) {
        return edit::setFlag(scene, items, isLock ? edit::Flag::Locked : edit::Flag::Hidden, on);
    });
}

void OutlinePanel::renameSelected() {
    const ItemRef item = *bench_.document().selection().begin();
    edit::refuseIfPlaced(bench_.document().scene(), item, "renamed");
    if (!model_->indexOf(item).isValid()) search_->clear();
    const QModelIndex index = model_->indexOf(item);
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
