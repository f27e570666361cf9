#include "app/editor/collision/matrix_model.h"

#include <bit>

#include "app/editor/widgets/qt_text.h"

namespace b2scene::editor {

void MatrixModel::setCollision(const Collision& collision) {
    collision_ = collision;
    show(Matrix(collision_));
}

void MatrixModel::setSearch(const QString& text) {
    search_ = text.split(',');
    for (QString& word : search_) word = word.trimmed();
    search_.removeAll(QString());
    show(matrix_);
}

void MatrixModel::showStroke(std::span<const edit::Cell> cells, edit::Verdict verdict) {
    Collision painted = collision_;
    edit::setCells(painted, cells, verdict);
    show(Matrix(painted));
}

void MatrixModel::setCounts(std::vector<Count> counts) {
    if (std::exchange(counts_, std::move(counts)) != counts_) Q_EMIT refreshed();
}

void MatrixModel::setMemberships(std::vector<Qt::CheckState> memberships) {
    if (std::exchange(memberships_, std::move(memberships)) != memberships_) Q_EMIT refreshed();
}

void MatrixModel::setContacts(ContactCounts contacts) {
    contacts_ = std::move(contacts);
    announceCells();
}

void MatrixModel::announceCells() {
    if (!rows_.empty()) Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

void MatrixModel::show(Matrix matrix) {
    std::vector<std::size_t> rows;
    for (std::size_t filter = 0; filter < matrix.filters().size(); ++filter) {
        const QString name = toQt(matrix.filters()[filter].name);
        const auto matches = [&name](const QString& word) { return name.contains(word, Qt::CaseInsensitive); };
        if (search_.isEmpty() || std::ranges::any_of(search_, matches)) rows.push_back(filter);
    }
    // A reset would lose the current cell and the scroll position.
    const bool reshaped = rows != rows_ || matrix.filters().size() != matrix_.filters().size();
    if (reshaped) beginResetModel();
    matrix_ = std::move(matrix);
    rows_ = std::move(rows);
    if (reshaped) endResetModel();
    announceCells();
    Q_EMIT refreshed();
}

std::optional<int> MatrixModel::rowOfFilter(std::size_t filter) const {
    const auto found = std::ranges::find(rows_, filter);
    return found == rows_.end() ? std::nullopt : std::optional(static_cast<int>(found - rows_.begin()));
}

bool MatrixModel::isShown(const QModelIndex& index) const {
    return index.isValid() && (isSearching() || index.column() <= index.row());
}

bool MatrixModel::isClickable(const QModelIndex& index) const {
    return isShown(index) && cellAt(index).ordered().second < matrix_.categories().size();
}

int MatrixModel::contactsOf(edit::Cell cell) const {
    if (cell.ordered().second >= collision_.categories.size()) return 0;
    const auto found =
        contacts_.find(std::minmax(collision_.categories[cell.first].bit, collision_.categories[cell.second].bit));
    return found == contacts_.end() ? 0 : found->second;
}

std::optional<MatrixModel::Count> MatrixModel::countOf(std::size_t filter) const {
    return filter < counts_.size() ? std::optional(counts_[filter]) : std::nullopt;
}

std::optional<Qt::CheckState> MatrixModel::membershipOf(std::size_t filter) const {
    return filter < memberships_.size() ? std::optional(memberships_[filter]) : std::nullopt;
}

QString MatrixModel::verdictInWords(edit::Cell cell) const {
    const QString sentence =
        matrix_.collide(cell.first, cell.second) ? tr("%1 collides with %2") : tr("%1 passes through %2");
    const QString verdict =
        sentence.arg(toQt(matrix_.filters()[cell.first].name), toQt(matrix_.filters()[cell.second].name));
    return contactsOf(cell) == 0 ? verdict : tr("%1: %2 touching").arg(verdict, QString::number(contactsOf(cell)));
}

QString MatrixModel::bitsInWords(std::size_t filter) const {
    const NamedFilter& named = matrix_.filters()[filter];
    const QString kind = named.isPreset ? tr("preset") : tr("bit %1").arg(std::countr_zero(named.filter.category));
    return tr("%1, %2: category %3, mask %4")
        .arg(toQt(named.name), kind, toQt(formatBits(named.filter.category)),
             toQt(formatBits(matrix_.shownMask(named.filter))));
}

int MatrixModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int MatrixModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(matrix_.filters().size());
}

Qt::ItemFlags MatrixModel::flags(const QModelIndex& index) const {
    if (isClickable(index)) return Qt::ItemIsEnabled | Qt::ItemIsUserCheckable;
    return isShown(index) ? Qt::ItemIsEnabled : Qt::NoItemFlags;
}

QVariant MatrixModel::data(const QModelIndex& index, int role) const {
    // A screen reader walks the blank half of the triangle too.
    if (!isShown(index) && (role != Qt::AccessibleTextRole || !index.isValid())) return {};
    const edit::Cell cell = cellAt(index);
    switch (role) {
        case Qt::CheckStateRole: return matrix_.collide(cell.first, cell.second) ? Qt::Checked : Qt::Unchecked;
        case Qt::AccessibleTextRole: return verdictInWords(cell);
        case Qt::AccessibleDescriptionRole: return isClickable(index) ? QString() : tr("Follows from a preset's bits");
        case Qt::ToolTipRole:
            return plainTip(isClickable(index) ? verdictInWords(cell)
                                               : tr("%1, as a preset's bits say").arg(verdictInWords(cell)));
        default: return {};
    }
}

QVariant MatrixModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (section < 0 || section >= (orientation == Qt::Vertical ? rowCount() : columnCount())) return {};
    const std::size_t filter = orientation == Qt::Vertical ? filterOfRow(section) : static_cast<std::size_t>(section);
    switch (role) {
        case Qt::DisplayRole: return toQt(matrix_.filters()[filter].name).simplified();
        case Qt::AccessibleTextRole: return bitsInWords(filter);
        case Qt::ToolTipRole: return plainTip(bitsInWords(filter));
        default: return {};
    }
}

}  // namespace b2scene::editor
