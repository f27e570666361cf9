#pragma once

#include <QThreadPool>

#include "app/editor/workbench/workbench.h"

namespace b2scene::editor {

/// Gives the library its dialogs, and has another thread look for the levels of the current document's project: when it
/// becomes the current one, and when the user comes back from another program.
class Projects : public QObject {
    Q_OBJECT

public:
    explicit Projects(Workbench& bench);
    ~Projects() override;

private:
    struct Look {
        project::Survey survey;
        std::atomic<bool> abandoned = false;
    };

    void takeSurvey(project::Survey& survey);
    void approve(const project::Step& step) const;
    void lookInBackground();
    void adopt(const std::shared_ptr<Look>& look);
    void abandonLook();

    Workbench& bench_;
    std::shared_ptr<Look> look_;  // under way
    QThreadPool reader_;
};

/// Makes sure that its project finds a level at this path, and tells the user if that changes the matrix.
void joinProject(Workspace& workspace, project::Document& level, const std::filesystem::path& path);

}  // namespace b2scene::editor
