#include "app/editor/panels/outline/outline_model.h"

#include <QMimeData>

#include "app/editor/panels/outline/item_looks.h"
#include "app/editor/widgets/looks.h"
#include "app/editor/widgets/qt_text.h"
#include "model/base/overloaded.h"
#include "model/edit/arrangement.h"
#include "model/edit/naming.h"
#include "render/theme.h"

namespace b2scene::editor {
namespace {

// An index's internal id is its parent's row plus one.
constexpr quintptr kTopLevel = 0;

bool altersRows(const Change& change) {
    const auto altersBody = [](const BodyChange& body) {
        return body.altersOrder() || body.before.item->fixtures.size() != body.after.item->fixtures.size() ||
               body.before.item->images.size() != body.after.item->images.size();
    };
    const auto& settings = change.settings;
    return std::ranges::any_of(change.bodies, altersBody) ||
           std::ranges::any_of(change.joints, &JointChange::altersOrder) ||
           (settings && (settings->before.images.size() != settings->after.images.size() ||
                         settings->before.controls.size() != settings->after.controls.size()));
}

template <class Id, class Item>
std::optional<ItemRef> itemAfter(const ItemList<Id, Item>& items, const ItemRef& item) {
    const std::size_t next = items.indexOf(std::get<Id>(item)) + 1;
    return next < items.size() ? std::optional<ItemRef>(items.ids()[next]) : std::nullopt;
}

QVariant switchData(const Body& body, int column, int role) {
    const bool isLock = column == OutlineModel::Locked;
    const bool on = isLock ? body.locked : body.hidden;
    if (role == Qt::AccessibleTextRole) {
        if (isLock) return on ? OutlineModel::tr("Locked") : OutlineModel::tr("Unlocked");
        return on ? OutlineModel::tr("Hidden") : OutlineModel::tr("Shown");
    }
    if (role == Qt::ToolTipRole) {
        return isLock ? OutlineModel::tr("Lock or unlock: a locked body cannot be picked or moved")
                      : OutlineModel::tr("Hide or show: a hidden body is still simulated");
    }
    if (role != Qt::DecorationRole) return {};
    const QStringList names = isLock ? QStringList{"unlocked", "locked"} : QStringList{"shown", "hidden"};
    return tintedIcon(names[on ? 1 : 0], on ? render::theme::kText : render::theme::kFaintText.withOpacity(0.4));
}

}  // namespace

OutlineModel::OutlineModel(Workspace& workspace, QObject* parent) : QAbstractItemModel(parent), workspace_(workspace) {
    connect(&workspace, &Workspace::currentChanged, this, &OutlineModel::rebuild);
    connect(&workspace, &Workspace::sceneChanged, this, &OutlineModel::follow);
    rebuild();
}

void OutlineModel::setSearch(const QString& text) {
    search_ = text.trimmed();
    rebuild();
}

ItemRef OutlineModel::itemAt(const QModelIndex& index) const {
    const auto row = static_cast<std::size_t>(index.row());
    if (index.internalId() == kTopLevel) return rows_.at(row).item;
    const BodyId body = std::get<BodyId>(rows_.at(index.internalId() - 1).item);
    const std::size_t fixtures = scene().contains(body) ? scene()[body].fixtures.size() : 0;
    if (row < fixtures) return FixtureRef{body, row};
    return ImageRef{body, row - fixtures};
}

QModelIndex OutlineModel::indexOf(const ItemRef& item) const {
    if (const auto* point = std::get_if<PointRef>(&item)) return indexOf(point->fixture);
    if (!scene().contains(item)) return {};
    const auto body = bodyOf(item);
    const ItemRef owner = body ? *body : item;
    const auto top = std::ranges::lower_bound(rows_, placeOf(owner), {}, &Row::place);
    if (top == rows_.end() || top->item != owner) return {};
    const QModelIndex parent = createIndex(static_cast<int>(top - rows_.begin()), Name, kTopLevel);
    if (const auto* fixture = std::get_if<FixtureRef>(&item))
        return index(static_cast<int>(fixture->index), Name, parent);
    if (const auto* image = std::get_if<ImageRef>(&item); image && body)
        return index(static_cast<int>(scene()[*body].fixtures.size() + image->index), Name, parent);
    return parent;
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent)
               ? createIndex(row, column, parent.isValid() ? static_cast<quintptr>(parent.row()) + 1 : kTopLevel)
               : QModelIndex();
}

QModelIndex OutlineModel::parent(const QModelIndex& child) const {
    return child.internalId() == kTopLevel ? QModelIndex()
                                           : createIndex(static_cast<int>(child.internalId() - 1), Name, kTopLevel);
}

int OutlineModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid()) return static_cast<int>(rows_.size());
    const ItemRef item = itemAt(parent);
    const auto* body = std::get_if<BodyId>(&item);
    if (!body || parent.column() != Name || !scene().contains(item)) return 0;
    return static_cast<int>(scene()[*body].fixtures.size() + scene()[*body].images.size());
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    const ItemRef item = itemAt(index);
    if (!scene().contains(item)) return {};
    const auto* body = std::get_if<BodyId>(&item);
    if (index.column() != Name) return body ? switchData(scene()[*body], index.column(), role) : QVariant();
    switch (role) {
        case Qt::DisplayRole: return captionOf(scene(), item);
        case Qt::EditRole: return toQt(ownNameOf(scene(), item));
        case Qt::DecorationRole: return iconOf(workspace_.current(), item);
        case Qt::ToolTipRole: return plainTip(tipOf(workspace_.current(), item));
        case Qt::AccessibleDescriptionRole: return tipOf(workspace_.current(), item);
        case Qt::ForegroundRole:
            return body && scene()[*body].hidden ? render::toQColor(render::theme::kFaintText) : QVariant();
        default: return {};
    }
}

bool OutlineModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    return role == Qt::EditRole && workspace_.edit(tr("Rename"), [&](const Scene& now) {
        return edit::rename(now, itemAt(index), value.toString().trimmed().toStdString());
    });
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const {
    if (!index.isValid()) return Qt::ItemIsDropEnabled;
    const ItemRef item = itemAt(index);
    Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled;
    flags.setFlag(Qt::ItemIsEditable, index.column() == Name && !std::holds_alternative<ControlRef>(item));
    // A body takes drops only while its own parts are dragged, so that no other drop lands inside it.
    const Selection& dragged = workspace_.current().selection();
    const auto owner = dragged.empty() || hasSelected<BodyId>(dragged) ? std::nullopt : bodyOf(*dragged.begin());
    flags.setFlag(Qt::ItemIsDropEnabled, owner && item == ItemRef(*owner));
    return flags;
}

QMimeData* OutlineModel::mimeData(const QModelIndexList& /*indexes*/) const {
    auto* data = new QMimeData;
    data->setData(mimeTypes().first(), {});
    return data;
}

bool OutlineModel::dropMimeData(const QMimeData* /*data*/, Qt::DropAction /*action*/, int row, int /*column*/,
                                const QModelIndex& parent) {
    moveSelectionTo(row, parent);
    return false;  // or the view would go on to remove the rows
}

void OutlineModel::shiftSelection(Shift shift) {
    const Selection& selection = workspace_.current().selection();
    QModelIndexList rows;
    for (const ItemRef& item : selection) {
        if (item.index() == selection.begin()->index()) rows << indexOf(item);
    }
    const auto [top, bottom] = std::ranges::minmax(rows, {}, &QModelIndex::row);
    const QModelIndex passed =
        shift == Shift::Up ? top.siblingAtRow(top.row() - 1) : bottom.siblingAtRow(bottom.row() + 1);
    if (passed.isValid() && itemAt(passed).index() == selection.begin()->index())
        moveSelectionTo(shift == Shift::Up ? passed.row() : passed.row() + 1, passed.parent());
}

void OutlineModel::moveSelectionTo(int row, const QModelIndex& parent) {
    const Selection& selection = workspace_.current().selection();
    const QModelIndex next = index(row, Name, parent);
    std::optional<ItemRef> before;
    if (next.isValid() && !selection.empty() && itemAt(next).index() == selection.begin()->index())
        before = itemAt(next);
    // Below the last row that a search shows is not yet the end of the file.
    if (const QModelIndex above = index(row - 1, Name, parent); !before && above.isValid()) {
        const ItemRef passed = itemAt(above);
        if (std::holds_alternative<BodyId>(passed) && hasSelected<BodyId>(selection))
            before = itemAfter(scene().bodies(), passed);
        if (std::holds_alternative<JointId>(passed) && hasSelected<JointId>(selection))
            before = itemAfter(scene().joints(), passed);
    }
    // The place above the first joint is also the place below the last body, but not the other way round.
    if (next.isValid() && !before && hasSelected<JointId>(selection) && bodyOf(itemAt(next)))
        before = scene().joints().ids().front();
    workspace_.edit(tr("Reorder"), [&](const Scene& now) { return edit::reorder(now, selection, before); });
}

OutlineModel::Place OutlineModel::placeOf(const ItemRef& topLevel) const {
    return {topLevel.index(),
            std::visit(Overloaded{
                           [this](BodyId id) -> std::size_t { return scene().bodies().slot(id).rank; },
                           [this](JointId id) -> std::size_t { return scene().joints().slot(id).rank; },
                           [](ImageRef ref) { return ref.index; },
                           [](ControlRef ref) { return ref.index; },
                           [](const auto& /*unlisted*/) { return std::size_t{0}; },
                       },
                       topLevel)};
}

void OutlineModel::follow(const Change& change) {
    if (altersRows(change) || (!search_.isEmpty() && std::ranges::any_of(change.bodies, &BodyChange::altersName)))
        return rebuild();
    Q_EMIT looksChanged();
}

void OutlineModel::rebuild() {
    beginResetModel();
    rows_.clear();
    const auto add = [this](const ItemRef& item) {
        if (search_.isEmpty() || matchesSearch(scene(), item, search_)) rows_.push_back({item, placeOf(item)});
    };
    std::ranges::for_each(scene().bodies().ids(), add);
    std::ranges::for_each(scene().joints().ids(), add);
    for (ImageRef image; image.index < scene().settings.images.size(); ++image.index) add(image);
    for (ControlRef control; control.index < scene().settings.controls.size(); ++control.index) add(control);
    endResetModel();
}

}  // namespace b2scene::editor
