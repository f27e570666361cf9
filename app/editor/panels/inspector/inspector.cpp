#include "app/editor/panels/inspector/inspector.h"

#include <QPointer>
#include <QScopedValueRollback>

#include "app/editor/panels/inspector/mass_section.h"
#include "app/editor/panels/inspector/point_section.h"
#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/tab_order.h"
#include "model/pointing/picking.h"

namespace b2scene::editor {
namespace {

template <class Refs>
std::vector<ItemRef> asItems(const Refs& refs) {
    return {refs.begin(), refs.end()};
}

}  // namespace

Inspector::Inspector(Workspace& workspace) : workspace_(workspace) {
    describe(*this, "inspector", tr("Properties"), tr("The properties of the selection, or of the scene"));
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(270);
    setWidget(new QWidget);
    auto* page = new QVBoxLayout(widget());
    page->setContentsMargins({});
    page->setSpacing(0);
    page->addWidget(hint_);
    page->addLayout(column_);
    page->addStretch();
    column_->setSpacing(1);
    hint_->setObjectName("emptyHint");
    hint_->setContentsMargins(8, 4, 6, 4);
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    mass_ = new MassSection(workspace, widget());
    point_ = new PointSection(workspace, widget());
    connect(&workspace, &Workspace::updated, this, &Inspector::refresh);
    connect(&workspace, &Workspace::currentChanged, this, [this] { ensureVisible(0, 0); });
    connect(&workspace, &Workspace::fileChanged, this, &Inspector::refresh);
    refresh();
}

void Inspector::addSection(SectionBox* section, Place place, std::function<bool()> applies) {
    section->setParent(widget());
    added_[place].emplace_back(section, std::move(applies));
}

void Inspector::refresh() {
    if (refreshing_) return;
    const QScopedValueRollback guard(refreshing_, true);
    const QPointer<QWidget> focused = isAncestorOf(window()->focusWidget()) ? window()->focusWidget() : nullptr;
    std::vector<QWidget*> shown;
    const auto showAdded = [&](Place place) {
        for (const auto& [section, applies] : added_[place]) {
            if (applies()) shown.push_back(section);
        }
    };
    showAdded(Place::First);
    std::ranges::copy(sectionsOfSelection(), std::back_inserter(shown));
    showAdded(Place::Last);
    showOnly(*column_, shown);
    hint_->setVisible(workspace_.current().selection().empty());
    // Qt hands the keys of a field that has gone to the next one.
    if (focused && !focused->isVisibleTo(this)) Q_EMIT workspace_.viewportWanted();
    // Rows are made as they are needed, and so not in the order of the page.
    if (std::exchange(controls_, controlsIn(*column_)) != controls_) chainTabOrder(this, controls_);
}

Inspector::Sections Inspector::sectionsOfSelection() {
    const Selection& selection = workspace_.current().selection();
    if (selection.empty()) return form("scene").present({SceneRef{}});

    Sections sections = sectionsOfBodies();
    const auto append = [&](const QString& kind, std::vector<ItemRef> items) {
        std::ranges::copy(form(kind).present(std::move(items)), std::back_inserter(sections));
    };
    if (point_->present()) sections.push_back(point_);
    if (!hasSelected<BodyId>(selection)) append("fixture", asItems(openFixtures(selection)));
    append("joint", asItems(selected<JointId>(selection)));
    append("image", asItems(selected<ImageRef>(selection)));
    append("control", asItems(selected<ControlRef>(selection)));
    return sections;
}

Inspector::Sections Inspector::sectionsOfBodies() {
    const Document& document = workspace_.current();
    Sections sections = form("body").present(asItems(selected<BodyId>(document.selection())));
    if (sections.empty()) return sections;

    // What is most often wanted comes first. A fixture's own name and data wait until it is selected itself.
    Sections middle = form("fixture").present(asItems(fixturesIn(document.scene(), document.selection())));
    std::erase_if(middle, [](const SectionBox* section) {
        return section->objectName() == "fixture.Fixture" || section->objectName() == "fixture.Game data";
    });
    if (mass_->present()) middle.push_back(mass_);
    const auto overriding = std::ranges::find(sections, QString("body.Mass override"), &QObject::objectName);
    if (overriding != sections.end()) std::rotate(sections.begin() + 1, overriding, overriding + 1);
    sections.insert(sections.begin() + 1, middle.begin(), middle.end());
    return sections;
}

FieldForm& Inspector::form(const QString& kind) {
    FieldForm*& form = forms_[kind];
    if (!form) form = new FieldForm(kind, workspace_, widget());
    return *form;
}

}  // namespace b2scene::editor
