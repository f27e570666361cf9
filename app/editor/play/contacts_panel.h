#pragma once

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>

#include "app/editor/play/contact_table.h"
#include "app/editor/widgets/empty_hint.h"

namespace b2scene::editor {

/// Lists the contacts that began and ended. Choosing one selects its pair and moves the timeline there.
class ContactsPanel : public QWidget {
    Q_OBJECT

public:
    ContactsPanel(Workspace& workspace, Player& player);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void setUpTable();
    void applyFilter();
    void refresh();
    void goTo(const QModelIndex& index);

    Workspace& workspace_;
    Player& player_;
    ContactTable* events_;
    QTableView* table_ = new QTableView;
    QLineEdit* words_;
    QComboBox* kinds_ = new QComboBox;
    QLabel* count_ = new QLabel;
    EmptyHint* hint_ = new EmptyHint(*table_);
};

}  // namespace b2scene::editor
