#include "model/scene/fixture.h"

namespace b2scene {

Substance substanceOf(const Fixture& fixture, const Material* material) {
    static const Material none;
    const Material& shared = material ? *material : none;
    const Substance usual{.density = fixture.sensor ? 0.0 : 1.0};
    return {fixture.density.value_or(shared.density.value_or(usual.density)),
            fixture.friction.value_or(shared.friction.value_or(usual.friction)),
            fixture.restitution.value_or(shared.restitution.value_or(usual.restitution)),
            fixture.restitutionThreshold.value_or(shared.restitutionThreshold.value_or(usual.restitutionThreshold))};
}

double Substance::*substanceMemberOf(std::string_view key) {
    if (key == "density") return &Substance::density;
    if (key == "friction") return &Substance::friction;
    if (key == "restitution") return &Substance::restitution;
    return key == "restitution_threshold" ? &Substance::restitutionThreshold : nullptr;
}

void dropDefaults(Fixture& fixture) {
    if (!fixture.material.empty()) return;
    const Substance usual;
    if (fixture.friction == usual.friction) fixture.friction.reset();
    if (fixture.restitution == usual.restitution) fixture.restitution.reset();
    if (fixture.restitutionThreshold == usual.restitutionThreshold) fixture.restitutionThreshold.reset();
}

}  // namespace b2scene
