#pragma once

#include <QAbstractTableModel>

#include "model/collision/matrix.h"
#include "model/edit/collision/pairs.h"
#include "model/play/contact_counts.h"

namespace b2scene::editor {

/// A matrix as a triangle of verdicts: categories, then presets. A search keeps only the rows that match, and shows
/// those at full length. Column n is always filter n.
class MatrixModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// How many fixtures a filter has.
    struct Count {
        int fixtures = 0;
        bool isOfProject = false;
        bool isUnused = false;  // in the whole project

        bool operator==(const Count&) const = default;
    };

    using QAbstractTableModel::QAbstractTableModel;

    void setCollision(const Collision& collision);
    /// Any of several words, separated by commas.
    void setSearch(const QString& text);
    /// Shows the matrix as it would be with these cells set.
    void showStroke(std::span<const edit::Cell> cells, edit::Verdict verdict);
    /// One for each filter.
    void setCounts(std::vector<Count> counts);
    /// One for each filter: whether the selected fixtures have it. Empty if none are selected.
    void setMemberships(std::vector<Qt::CheckState> memberships);

    /// Those of the run; empty while editing.
    void setContacts(ContactCounts contacts);

    const Matrix& matrix() const { return matrix_; }
    bool isSearching() const { return !search_.isEmpty(); }
    std::size_t filterOfRow(int row) const { return rows_[static_cast<std::size_t>(row)]; }
    std::optional<int> rowOfFilter(std::size_t filter) const;
    edit::Cell cellAt(const QModelIndex& index) const {
        return {filterOfRow(index.row()), static_cast<std::size_t>(index.column())};
    }
    bool isShown(const QModelIndex& index) const;
    /// A preset's verdicts follow from its bits, and cannot be clicked.
    bool isClickable(const QModelIndex& index) const;
    int contactsOf(edit::Cell cell) const;
    std::optional<Count> countOf(std::size_t filter) const;
    std::optional<Qt::CheckState> membershipOf(std::size_t filter) const;

    QString verdictInWords(edit::Cell cell) const;
    QString bitsInWords(std::size_t filter) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

Q_SIGNALS:
    /// Anything that the headers show.
    void refreshed();

private:
    void show(Matrix matrix);
    void announceCells();

    Collision collision_;
    Matrix matrix_;
    QStringList search_;
    std::vector<std::size_t> rows_;
    std::vector<Count> counts_;
    ContactCounts contacts_;
    std::vector<Qt::CheckState> memberships_;
};

}  // namespace b2scene::editor
