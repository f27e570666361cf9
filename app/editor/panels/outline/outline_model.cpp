#include "app/editor/panels/outline/outline_model.h"

#include <QMimeData>

#include "app/editor/panels/outline/item_looks.h"
#include "app/editor/widgets/looks.h"
#include "app/editor/widgets/qt_text.h"
#include "model/edit/arrangement.h"
#include "model/edit/naming.h"
#include "model/scene/layers.h"
#include "model/scene/overrides.h"
#include "render/theme.h"

namespace b2scene::editor {
namespace {

OutlineTree::Index rowOf(const QModelIndex& index) {
    return index.isValid() ? index.internalId() : OutlineTree::kRoot;
}

template <class Id, class Item>
std::optional<ItemRef> itemAfter(const ItemList<Id, Item>& items, const ItemRef& item) {
    const std::size_t next = items.indexOf(std::get<Id>(item)) + 1;
    return next < items.ownIds().size() ? std::optional<ItemRef>(items.ids()[next]) : std::nullopt;
}

}  // namespace

OutlineModel::OutlineModel(Workspace& workspace, QObject* parent) : QAbstractItemModel(parent), workspace_(workspace) {
    connect(&workspace, &Workspace::sceneChanged, this, &OutlineModel::follow);
    rebuild();
}

void OutlineModel::setSearch(const QString& text) {
    search_ = text.trimmed();
    rebuild();
}

Selection OutlineModel::matches() const {
    const std::vector<ItemRef> items = tree_.chosen();
    return {items.begin(), items.end()};
}

bool OutlineModel::hasSwitches(const ItemRef& item) {
    return std::holds_alternative<BodyId>(item) || std::holds_alternative<InstanceId>(item) ||
           std::holds_alternative<LayerRef>(item);
}

bool OutlineModel::isOn(const ItemRef& item, int column) const {
    return std::visit(
        [&](auto ref) {
            if constexpr (requires { scene()[ref].locked; })
                return column == Locked ? scene()[ref].locked : scene()[ref].hidden;
            return false;
        },
        item);
}

ItemRef OutlineModel::itemAt(const QModelIndex& index) const {
    return tree_[rowOf(index)].item;
}

std::span<const OutlineTree::Entry> OutlineModel::folderAt(const QModelIndex& index) const {
    return tree_[rowOf(index)].folder;
}

QModelIndex OutlineModel::indexOf(const ItemRef& item) const {
    return indexAt(tree_.find(scene(), item).value_or(OutlineTree::kRoot));
}

QModelIndex OutlineModel::indexAt(OutlineTree::Index row, int column) const {
    if (row == OutlineTree::kRoot) return {};
    return createIndex(static_cast<int>(row - *tree_[tree_[row].parent].firstChild), column, row);
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent)
               ? indexAt(*tree_[rowOf(parent)].firstChild + static_cast<std::size_t>(row), column)
               : QModelIndex();
}

QModelIndex OutlineModel::parent(const QModelIndex& child) const {
    return indexAt(tree_[rowOf(child)].parent);
}

int OutlineModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > Name ? 0 : static_cast<int>(tree_.opened(scene(), rowOf(parent)).childCount);
}

bool OutlineModel::hasChildren(const QModelIndex& parent) const {
    return parent.column() <= Name && tree_.hasChildren(scene(), rowOf(parent));
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    if (!folderAt(index).empty()) return folderData(index, role);
    const ItemRef item = itemAt(index);
    if (!scene().contains(item)) return {};
    if (index.column() != Name) return hasSwitches(item) ? switchData(item, index.column(), role) : QVariant();
    switch (role) {
        case Qt::DisplayRole: return captionOf(scene(), item);
        case Qt::EditRole: return toQt(ownNameOf(scene(), item));
        case Qt::DecorationRole: return iconOf(workspace_.current(), item);
        case Qt::ToolTipRole: return plainTip(tipOf(workspace_.current(), item));
        case Qt::AccessibleDescriptionRole: return tipOf(workspace_.current(), item);
        case Qt::ForegroundRole:
            if (isHidden(scene(), item) || isOn(item, Hidden)) return render::toQColor(render::theme::kFaintText);
            return overridesOn(scene(), item).empty() ? QVariant() : render::toQColor(render::theme::kPrefab);
        default: return {};
    }
}

QVariant OutlineModel::folderData(const QModelIndex& index, int role) const {
    const auto folder = folderAt(index);
    if (index.column() != Name || !scene().contains(folder.front().item) || !scene().contains(folder.back().item))
        return {};
    if (role == Qt::DisplayRole)
        return tr("%1 … %2").arg(captionOf(scene(), folder.front().item), captionOf(scene(), folder.back().item));
    if (role == Qt::ToolTipRole) return tr("%L1 items, folded to keep a long list quick").arg(folder.size());
    return role == Qt::ForegroundRole ? render::toQColor(render::theme::kFaintText) : QVariant();
}

QVariant OutlineModel::switchData(const ItemRef& item, int column, int role) const {
    const bool isLock = column == Locked;
    const bool on = isOn(item, column);
    if (role == Qt::AccessibleTextRole) {
        if (isLock) return on ? tr("Locked") : tr("Unlocked");
        return on ? tr("Hidden") : tr("Shown");
    }
    if (role == Qt::ToolTipRole) {
        return isLock ? tr("Lock or unlock: what is locked cannot be picked or moved")
                      : tr("Hide or show: what is hidden is still simulated");
    }
    if (role != Qt::DecorationRole) return {};
    const QStringList names = isLock ? QStringList{"unlocked", "locked"} : QStringList{"shown", "hidden"};
    return tintedIcon(names[on ? 1 : 0], on ? render::theme::kText : render::theme::kFaintText.withOpacity(0.4));
}

bool OutlineModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    return role == Qt::EditRole && workspace_.edit(tr("Rename"), [&](const Scene& now) {
        return edit::rename(now, itemAt(index), value.toString().trimmed().toStdString());
    });
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const {
    if (!index.isValid()) return Qt::ItemIsDropEnabled;
    if (!folderAt(index).empty())
        return Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled |
               (flags(index.parent()) & Qt::ItemIsDropEnabled);
    const ItemRef item = itemAt(index);
    Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled;
    flags.setFlag(Qt::ItemIsEditable, index.column() == Name && !std::holds_alternative<ControlRef>(item) &&
                                          !std::holds_alternative<RuleRef>(item) && scene().contains(item) &&
                                          !scene().placerOf(item));
    // A body takes drops only while its own parts are dragged, so that no other drop lands inside it.
    const Selection& dragged = workspace_.current().selection();
    const auto owner = dragged.empty() || hasSelected<BodyId>(dragged) ? std::nullopt : bodyOf(*dragged.begin());
    const bool takesItems = std::holds_alternative<LayerRef>(item) && !owner && !hasSelected<LayerRef>(dragged);
    flags.setFlag(Qt::ItemIsDropEnabled, takesItems || (owner && item == ItemRef(*owner)));
    return flags;
}

QMimeData* OutlineModel::mimeData(const QModelIndexList& /*indexes*/) const {
    auto* data = new QMimeData;
    data->setData(mimeTypes().first(), {});
    return data;
}

bool OutlineModel::dropMimeData(const QMimeData* /*data*/, Qt::DropAction /*action*/, int row, int /*column*/,
                                const QModelIndex& parent) {
    if (!dropOnLayer(folderAt(parent).empty() ? parent : parent.parent())) moveSelectionTo(row, parent);
    return false;  // or the view would go on to remove the rows
}

/// Or at the top, on none. False if the selection is there already.
bool OutlineModel::dropOnLayer(const QModelIndex& parent) {
    const ItemRef target = itemAt(parent);
    if (parent.isValid() && !std::holds_alternative<LayerRef>(target)) return false;
    const auto layer = parent.isValid() ? std::optional(std::get<LayerRef>(target)) : std::nullopt;
    const Selection& selection = workspace_.current().selection();
    const auto moves = [&](const ItemRef& item) {
        return edit::canBeOnLayer(item) && !scene().placerOf(item) && layerOf(scene(), item) != layer;
    };
    if (std::ranges::none_of(selection, moves)) return false;
    workspace_.edit(tr("Move to Layer"),
                    [&](const Scene& now) { return edit::putOnLayer(now, selection, layer ? now[*layer].name : ""); });
    return true;
}

QModelIndex OutlineModel::rowBeside(const QModelIndex& row, int step) const {
    const QModelIndex sibling = row.siblingAtRow(row.row() + step);
    if (sibling.isValid() || folderAt(row.parent()).empty()) return sibling;
    const QModelIndex folder = rowBeside(row.parent(), step);
    return folderAt(folder).empty() ? QModelIndex() : index(step > 0 ? 0 : rowCount(folder) - 1, Name, folder);
}

void OutlineModel::shiftSelection(Shift shift) {
    const Selection& selection = workspace_.current().selection();
    QModelIndexList rows;
    for (const ItemRef& item : selection) {
        if (item.index() == selection.begin()->index()) rows << indexOf(item);
    }
    const auto [top, bottom] =
        std::ranges::minmax(rows, {}, [this](const QModelIndex& row) { return tree_[rowOf(row)].place; });
    const QModelIndex passed = shift == Shift::Up ? rowBeside(top, -1) : rowBeside(bottom, 1);
    if (!passed.isValid() || itemAt(passed).index() != selection.begin()->index()) {
        Q_EMIT workspace_.notice(tr("There is no row of its kind to pass."));
        return;
    }
    moveSelectionTo(shift == Shift::Up ? passed.row() : passed.row() + 1, passed.parent());
}

void OutlineModel::moveSelectionTo(int row, const QModelIndex& parent) {
    const Selection& selection = workspace_.current().selection();
    const QModelIndex next = index(row, Name, parent);
    std::optional<ItemRef> before;
    if (next.isValid() && !selection.empty() && itemAt(next).index() == selection.begin()->index())
        before = itemAt(next);
    // Below the last row that a search shows is not yet the end of the file.
    if (const QModelIndex above =
            index((row < 0 && !folderAt(parent).empty() ? rowCount(parent) : row) - 1, Name, parent);
        !before && above.isValid()) {
        const ItemRef passed = folderAt(above).empty() ? itemAt(above) : folderAt(above).back().item;
        if (std::holds_alternative<BodyId>(passed) && hasSelected<BodyId>(selection))
            before = itemAfter(scene().bodies(), passed);
        if (std::holds_alternative<JointId>(passed) && hasSelected<JointId>(selection))
            before = itemAfter(scene().joints(), passed);
        if (std::holds_alternative<InstanceId>(passed) && hasSelected<InstanceId>(selection))
            before = itemAfter(scene().instances(), passed);
    }
    // The place above the first joint is also the place below the last body, but not the other way round.
    if (next.isValid() && !before && hasSelected<JointId>(selection) && bodyOf(itemAt(next)))
        before = scene().joints().ids().front();
    workspace_.edit(tr("Reorder"), [&](const Scene& now) { return edit::reorder(now, selection, before); });
}

void OutlineModel::follow(const Change& change) {
    if (!search_.isEmpty()) {
        if (OutlineTree::isAlteredBy(change) || std::ranges::any_of(change.bodies, &BodyChange::altersName)) rebuild();
    } else if (OutlineTree::isAlteredBy(change)) {
        beginResetModel();
        tree_.follow(scene(), change);
        endResetModel();
    }
}

void OutlineModel::rebuild() {
    beginResetModel();
    const Query query(search_.toStdString());
    const auto wanted = [&](const ItemRef& item) {
        // A name may hold what looks like a condition.
        return matchesSearch(workspace_.current(), item, query) ||
               toQt(ownNameOf(scene(), item)).contains(search_, Qt::CaseInsensitive);
    };
    tree_.rebuild(scene(), search_.isEmpty() ? std::function<bool(const ItemRef&)>() : wanted);
    endResetModel();
}

}  // namespace b2scene::editor
