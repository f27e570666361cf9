#include "app/editor/play/contact_table.h"

#include <QLocale>

#include "app/editor/widgets/looks.h"
#include "app/editor/widgets/qt_text.h"
#include "render/theme.h"

namespace b2scene::editor {
namespace {

QVariant alignmentOfColumn(int column) {
    const bool isNumber = column == ContactTable::Step || column == ContactTable::Impulse;
    return QVariant::fromValue((isNumber ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
}

}  // namespace

ContactTable::ContactTable(Workspace& workspace, Player& player, QObject* parent)
    : QAbstractTableModel(parent), workspace_(workspace), player_(player) {
    connect(&player, &Player::runReplaced, this, &ContactTable::clear);
}

void ContactTable::setFilter(const QString& text, EventKinds kinds) {
    text_ = text.toStdString();
    kinds_ = kinds;
    clear();
    catchUp();
}

void ContactTable::catchUp() {
    const Run* run = player_.run();
    if (!run) return;
    if (std::exchange(branch_, run->branchCount()) != run->branchCount()) clear();
    if (!filter_) filter_.emplace(*run, workspace_.current().scene(), text_, kinds_);

    const std::size_t forgotten = run->recording().forgottenEvents();
    if (const auto kept = std::ranges::lower_bound(rows_, forgotten); kept != rows_.begin()) {
        beginRemoveRows({}, 0, static_cast<int>(kept - rows_.begin()) - 1);
        rows_.erase(rows_.begin(), kept);
        endRemoveRows();
    }
    const auto& events = run->recording().events();
    std::vector<std::size_t> added;
    for (seen_ = std::max(seen_, forgotten); seen_ < forgotten + events.size(); ++seen_) {
        if (filter_->accepts(events[seen_ - forgotten])) added.push_back(seen_);
    }
    if (added.empty()) return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(added.size()) - 1);
    rows_.insert(rows_.end(), added.begin(), added.end());
    endInsertRows();
}

const ContactEvent* ContactTable::eventAt(int row) const {
    const Recording& recording = player_.run()->recording();
    const std::size_t number = rows_.at(static_cast<std::size_t>(row));
    const std::size_t first = recording.forgottenEvents();
    return number >= first && number < first + recording.events().size() ? &recording.events()[number - first]
                                                                         : nullptr;
}

QVariant ContactTable::data(const QModelIndex& index, int role) const {
    const ContactEvent* event = index.isValid() ? eventAt(index.row()) : nullptr;
    if (!event) return {};
    const int column = index.column();
    if (role == Qt::DisplayRole) return textOf(*event, column);
    if (role == Qt::ToolTipRole) return plainTip(textOf(*event, column));
    if (role == Qt::TextAlignmentRole) return alignmentOfColumn(column);
    if (role == Qt::ForegroundRole && event->step > player_.run()->cursor())
        return render::toQColor(render::theme::kFaintText);
    if (role == Qt::DecorationRole && (column == FixtureA || column == FixtureB)) {
        const Filter filter{column == FixtureA ? event->categoryA : event->categoryB};
        return swatch(player_.run()->played().compiled().matrix().colorOf(filter));
    }
    return {};
}

QVariant ContactTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal) return {};
    if (role == Qt::TextAlignmentRole) return alignmentOfColumn(section);
    if (role != Qt::DisplayRole) return {};
    return QStringList{tr("Step"), tr("Event"), tr("Fixture A"), tr("Fixture B"), tr("Categories"), tr("Impulse")}.at(
        section);
}

void ContactTable::clear() {
    beginResetModel();
    rows_.clear();
    seen_ = 0;
    filter_.reset();
    endResetModel();
}

QString ContactTable::textOf(const ContactEvent& event, int column) const {
    const Run& run = *player_.run();
    const Matrix& matrix = run.played().compiled().matrix();
    const bool begins = event.phase == ContactPhase::Begin;
    switch (column) {
        case Step: return QString::number(event.step);
        case Event: return begins ? tr("Begin") : tr("End");
        case FixtureA: return toQt(nameInRun(run, workspace_.current().scene(), event.pair.a));
        case FixtureB: return toQt(nameInRun(run, workspace_.current().scene(), event.pair.b));
        case Categories:
            return toQt(concat(categoryNames(matrix, event.categoryA), " × ", categoryNames(matrix, event.categoryB)));
        default: break;
    }
    if (event.sensor) return tr("sensor");
    return begins ? tr("%L1 N·s").arg(event.impulse, 0, 'f', 2) : QString();
}

}  // namespace b2scene::editor
