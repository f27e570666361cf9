#pragma once

#include <QDialog>
#include <QLineEdit>
#include <QTreeWidget>

#include "app/editor/workbench/workbench.h"

namespace b2scene::editor {

/// The commands that have keys, by menu, and then the gestures, by place. It can be searched.
class ShortcutList : public QDialog {
    Q_OBJECT

public:
    ShortcutList(const Workbench& bench, QWidget* parent);

private:
    struct Row {
        QString group;
        QString effect;
        QString input;
        QString tip;
    };

    void addGestures(std::vector<Gesture> gestures);
    void listMatches();

    std::vector<Row> rows_;
    QLineEdit* search_;
    QTreeWidget* list_ = new QTreeWidget;
};

}  // namespace b2scene::editor
