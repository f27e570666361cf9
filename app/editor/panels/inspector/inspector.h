#pragma once

#include <QScrollArea>

#include "app/editor/panels/inspector/field_form.h"

namespace b2scene::editor {

class MassSection;
class PathSection;
class PointSection;

/// The fields of what is selected, or with nothing selected those of the scene. A body is shown with its fixtures.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(Workspace& workspace);

    enum class Place { First, Last };

    /// A feature's own section, which is shown whenever `applies` says so.
    void addSection(SectionBox* section, Place place, std::function<bool()> applies);
    void refresh();

private:
    using Sections = std::vector<SectionBox*>;

    Sections sectionsOfSelection();
    Sections sectionsOfBodies();
    Sections sectionsOfInstances();
    FieldForm& form(const QString& kind);

    Workspace& workspace_;
    QLabel* hint_ = new QLabel(tr("Select a body or a joint to edit it here."));
    QVBoxLayout* column_ = new QVBoxLayout;
    std::map<QString, FieldForm*> forms_;
    SectionBox* together_ = nullptr;  // what bodies share with instances
    SectionBox* foremost_ = nullptr;  // of bodies and their fixtures
    MassSection* mass_ = nullptr;
    PathSection* path_ = nullptr;
    PointSection* point_ = nullptr;
    std::map<Place, std::vector<std::pair<SectionBox*, std::function<bool()>>>> added_;
    std::vector<QWidget*> controls_;  // as Tab goes through them
    bool refreshing_ = false;
};

}  // namespace b2scene::editor
