#pragma once

#include <QScrollArea>

#include "app/editor/document/workspace.h"
#include "model/advice/explanation.h"

namespace b2scene::editor {

/// Says why the two selected bodies or fixtures can or cannot touch, with a button for each fix.
class ExplainPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit ExplainPanel(Workspace& workspace);

    /// The selection as the two sides of the question, if it is that.
    static std::optional<std::array<Party, 2>> partiesIn(const Document& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    QLayout* rowFor(const Reason& reason);

    Workspace& workspace_;
    QStringList shown_;  // every text, so that a drag does not rebuild the same widgets
    Explanation explanation_;
};

}  // namespace b2scene::editor
