#include "app/editor/panels/inspector/mass_section.h"

#include "model/edit/mass.h"

namespace b2scene::editor {

MassSection::MassSection(Workspace& workspace, QWidget* page)
    : SectionBox("Mass", tr("Mass"), Initially::Open, page),
      workspace_(workspace),
      mass_(addReading(tr("Mass"), tr("As Box2D works it out"))),
      center_(addReading(tr("Center"), tr("Of mass; in the body's frame, or for several bodies in the world's"))),
      inertia_(addReading(tr("Inertia"), tr("About the centre of mass"))) {
    mass_->setObjectName("massReading");
    overridden_->setObjectName("overrideMass");
    addRow(newRow(tr("Override"), tr("Give the mass by hand, in place of the fixtures' densities"), overridden_));
    connect(overridden_, &QCheckBox::clicked, this, [this](bool on) {
        const Document& document = workspace_.current();
        workspace_.edit(tr("Override Mass"), [&](const Scene& scene) {
            return on ? edit::overrideMass(scene, document.compiled(), document.selection())
                      : edit::clearMassOverride(scene, document.selection());
        });
    });
}

bool MassSection::present() {
    const Document& document = workspace_.current();
    const auto summary = edit::summarizeMass(document.scene(), document.compiled(), document.selection());
    if (!summary) return false;
    const auto shown = [this](double value) { return locale().toString(value + 0.0, 'g', 4); };
    mass_->setText(tr("%1 kg").arg(shown(summary->total.mass)));
    center_->setText(tr("x %1 m    y %2 m").arg(shown(summary->total.center.x), shown(summary->total.center.y)));
    inertia_->setText(tr("%1 kg·m²").arg(shown(summary->total.inertia)));
    overridden_->setChecked(summary->overridden);
    return true;
}

}  // namespace b2scene::editor
