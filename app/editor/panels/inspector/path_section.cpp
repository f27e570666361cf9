#include "app/editor/panels/inspector/path_section.h"

#include <QPushButton>

#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/looks.h"
#include "model/edit/paths.h"

namespace b2scene::editor {

PathSection::PathSection(Workspace& workspace, QWidget* page)
    : SectionBox("Path", tr("Path"), Initially::Open, page),
      workspace_(workspace),
      buttons_(new QWidget),
      draw_(new QPushButton(icon("path"), {})),
      remove_(new QPushButton(tr("Remove"))) {
    setObjectName("body.Path");
    describe(*draw_, "drawPath", tr("Draw path"),
             tr("Click the places that the body goes to, as a lift or a patrol does"));
    describe(*remove_, "removePath", tr("Remove path"), tr("The body stays where it starts"));
    auto* row = new QHBoxLayout(buttons_);
    row->setContentsMargins({});
    row->addWidget(draw_);
    row->addWidget(remove_);
    addRow(buttons_);
    connect(draw_, &QPushButton::clicked, &workspace, &Workspace::pathWanted);
    connect(remove_, &QPushButton::clicked, this, [this] {
        workspace_.edit(tr("Remove Path"), [this](const Scene& scene) {
            return edit::removePaths(scene, workspace_.current().selection());
        });
    });
}

bool PathSection::present(std::vector<QWidget*> fields) {
    const Document& document = workspace_.current();
    const auto body = document.selection().size() == 1 ? bodyOf(*document.selection().begin()) : std::nullopt;
    if (fields.empty() && (!body || document.scene()[*body].type != BodyType::Kinematic)) return false;
    draw_->setText(fields.empty() ? tr("Draw Path") : tr("Draw Anew"));
    draw_->setVisible(body.has_value());
    remove_->setVisible(!fields.empty());
    fields.push_back(buttons_);
    showRows(fields);
    return true;
}

}  // namespace b2scene::editor
