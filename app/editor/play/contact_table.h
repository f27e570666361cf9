#pragma once

#include <QAbstractTableModel>
#include <deque>

#include "app/editor/play/player.h"
#include "model/play/event_filter.h"

namespace b2scene::editor {

/// The run's contact events that pass a filter. It holds only their numbers, so a million rows are cheap.
class ContactTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Step, Event, FixtureA, FixtureB, Categories, Impulse, ColumnCount };

    ContactTable(Workspace& workspace, Player& player, QObject* parent);

    void setFilter(const QString& text, EventKinds kinds);
    /// Takes in what was recorded, and lets go of what was forgotten, since the last time.
    void catchUp();

    /// Null if the recording has lost it since.
    const ContactEvent* eventAt(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void clear();
    QString textOf(const ContactEvent& event, int column) const;

    Workspace& workspace_;
    Player& player_;
    std::string text_;
    EventKinds kinds_ = EventKinds::All;
    std::optional<EventFilter> filter_;
    std::deque<std::size_t> rows_;  // counted from the run's first event
    std::size_t seen_ = 0;
    int branch_ = 0;
};

}  // namespace b2scene::editor
