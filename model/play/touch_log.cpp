#include "model/play/touch_log.h"

namespace b2scene {

void TouchLog::BeginContact(b2Contact* contact) {
    const BuiltScene& built = simulation_.built();
    FixtureRef a = built.origins.at(contact->GetFixtureA());
    FixtureRef b = built.origins.at(contact->GetFixtureB());
    if (built.bodyIndexes.at(b.body) < built.bodyIndexes.at(a.body)) std::swap(a, b);
    if (seen_.emplace(a, b).second) touches_.push_back({a, b, simulation_.stepCount()});
}

}  // namespace b2scene
