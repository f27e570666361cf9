#pragma once

#include <QListWidget>
#include <QPushButton>

#include "app/editor/document/workspace.h"
#include "app/editor/panels/inspector/section_box.h"

class QMenu;

namespace b2scene::editor {

/// A section of the inspector that lists items, of which a click selects one, above a menu that adds another.
class ListSection : public SectionBox {
public:
    virtual bool canAdd() const = 0;
    /// The menu that adds one, wherever the section is.
    void showOffers(QPoint globalPosition);

protected:
    struct Wording {
        QString name;  // never translated, such as "Control"
        QString heading;
        QString listTip;
        QString add;
        QString addTip;
        QString icon;
    };

    using Rows = std::vector<std::pair<ItemRef, QString>>;

    ListSection(Workspace& workspace, const Wording& wording);

    virtual void listOffers(QMenu& menu) = 0;

    /// Says whether there is anything to show.
    bool showList(Rows rows);

    Workspace& workspace() const { return workspace_; }

private:
    Workspace& workspace_;
    QIcon icon_;
    Rows rows_;
    QListWidget* list_ = new QListWidget;
    QPushButton* adder_;
};

}  // namespace b2scene::editor
