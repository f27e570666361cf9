#include "app/editor/panels/inspector/inspector.h"

#include <QPointer>
#include <QScopedValueRollback>

#include "app/editor/panels/inspector/mass_section.h"
#include "app/editor/panels/inspector/path_section.h"
#include "app/editor/panels/inspector/point_section.h"
#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/qt_text.h"
#include "app/editor/widgets/tab_order.h"
#include "model/pointing/picking.h"
#include "model/scene/names.h"

namespace b2scene::editor {
namespace {

template <class Refs>
std::vector<ItemRef> asItems(const Refs& refs) {
    return {refs.begin(), refs.end()};
}

bool isGameData(const edit::SharedField& field) {
    return field.sectionLabel == "Game data";
}

void takeForemost(FieldForm::Rows& rows, std::vector<QWidget*>& taken,
                  const std::function<bool(const FieldForm::ShownRow&)>& wanted) {
    std::erase_if(rows, [&](const FieldForm::ShownRow& row) {
        const bool moves = row.info->foremost && wanted(row);
        if (moves) taken.push_back(row.widget);
        return moves;
    });
}

/// The body that a game most likely asks about: the first with properties, or else with tags, or else the first.
std::optional<BodyId> leadingBodyOf(const Scene& scene, InstanceId instance) {
    const std::span<const BodyId> bodies = scene.bodiesOf(instance);
    if (bodies.empty()) return std::nullopt;
    return std::ranges::min(bodies, {}, [&scene](BodyId id) {
        return std::pair(scene[id].metadata.properties.empty(), scene[id].metadata.tags.empty());
    });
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
    together_ = new SectionBox("Together", {}, SectionBox::Initially::Open, widget());
    foremost_ = new SectionBox("Body", modelText("Body"), SectionBox::Initially::Open, widget());
    foremost_->setObjectName("body.Body");
    mass_ = new MassSection(workspace, widget());
    path_ = new PathSection(workspace, widget());
    point_ = new PointSection(workspace, widget());
    connect(&workspace, &Workspace::updatedForPanels, this, &Inspector::refresh);
    connect(&workspace, &Workspace::currentChanged, this, [this] { ensureVisible(0, 0); });
    connect(&workspace, &Workspace::sceneChanged, this, [this](const Change& change) {
        const auto isNew = [](const auto& item) { return !item.before.item && !item.after.placedBy; };
        if (std::ranges::any_of(change.bodies, isNew)) ensureVisible(0, 0);
    });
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
    std::ranges::copy(sectionsOfInstances(), std::back_inserter(sections));
    append("layer", asItems(selected<LayerRef>(selection)));
    if (point_->present()) sections.push_back(point_);
    if (!hasSelected<BodyId>(selection)) append("fixture", asItems(openFixtures(selection)));
    append("joint", asItems(selected<JointId>(selection)));
    append("image", asItems(selected<ImageRef>(selection)));
    append("control", asItems(selected<ControlRef>(selection)));
    append("rule", asItems(selected<RuleRef>(selection)));
    append("test", asItems(selected<TestRef>(selection)));
    append("hold", asItems(selected<KeyHoldRef>(selection)));
    append("expectation", asItems(selected<ExpectationRef>(selection)));
    return sections;
}

Inspector::Sections Inspector::sectionsOfBodies() {
    const Document& document = workspace_.current();
    const std::vector<BodyId> bodies = selected<BodyId>(document.selection());
    if (bodies.empty()) return {};
    std::vector<ItemRef> items = asItems(bodies);
    std::ranges::copy(selected<InstanceId>(document.selection()), std::back_inserter(items));
    FieldForm::Rows ofBodies = form("body").fill(items);
    // A fixture's own name and data wait until it is selected itself.
    FieldForm::Rows ofFixtures = form("fixture").fill(
        asItems(fixturesIn(document.scene(), document.selection())),
        [](const edit::SharedField& field) { return field.sectionLabel != "Fixture" && !isGameData(field); });

    Sections sections;
    if (items.size() > bodies.size()) {
        std::vector<QWidget*> shared;
        takeForemost(ofBodies, shared, [](const FieldForm::ShownRow& row) {
            return findField(SceneInstance(), "", row.info->key) != nullptr;
        });
        together_->setHeading(countedHeading(tr("Bodies and instances"), items.size()));
        together_->showRows(shared);
        sections.push_back(together_);
    }
    std::vector<QWidget*> first;
    const auto isPhysical = [](const FieldForm::ShownRow& row) { return row.sectionLabel != "Game data"; };
    takeForemost(ofBodies, first, isPhysical);
    takeForemost(ofFixtures, first, isPhysical);
    takeForemost(ofBodies, first, std::not_fn(isPhysical));
    foremost_->setHeading(countedHeading(modelText("Body"), bodies.size()));
    foremost_->showRows(first);
    sections.push_back(foremost_);
    std::vector<QWidget*> ofPath;
    std::erase_if(ofBodies, [&ofPath](const FieldForm::ShownRow& row) {
        if (row.sectionLabel == "Path") ofPath.push_back(row.widget);
        return row.sectionLabel == "Path";
    });
    if (path_->present(std::move(ofPath))) sections.push_back(path_);

    std::ranges::copy(form("fixture").arrange(ofFixtures), std::back_inserter(sections));
    if (mass_->present()) sections.push_back(mass_);
    Sections rest = form("body").arrange(ofBodies, false);
    std::stable_partition(rest.begin(), rest.end(),
                          [](const SectionBox* section) { return section->objectName() == "body.Mass override"; });
    sections.insert(sections.end(), rest.begin(), rest.end());
    return sections;
}

Inspector::Sections Inspector::sectionsOfInstances() {
    const Document& document = workspace_.current();
    const std::vector<InstanceId> instances = selected<InstanceId>(document.selection());
    const auto isTheirOwn = [withBodies = hasSelected<BodyId>(document.selection())](const edit::SharedField& field) {
        return !withBodies || !findField(Body(), field.sectionKey, field.info->key);
    };
    Sections sections = form("instance").arrange(form("instance").fill(asItems(instances), isTheirOwn));
    std::vector<ItemRef> bodies;
    for (const InstanceId id : instances) {
        if (const auto body = leadingBodyOf(document.scene(), id)) bodies.emplace_back(*body);
    }
    FieldForm& contents = form("contents");
    for (SectionBox* section : contents.arrange(contents.fill(bodies, isGameData), false)) {
        section->setHeading(
            tr("Game data of %1")
                .arg(plainCaption(toQt(pathInside(document.scene()[std::get<BodyId>(bodies.front())].name)))));
        sections.insert(sections.begin() + 1, section);
    }
    return sections;
}

FieldForm& Inspector::form(const QString& kind) {
    FieldForm*& form = forms_[kind];
    if (!form) form = new FieldForm(kind, workspace_, *this);
    return *form;
}

}  // namespace b2scene::editor
