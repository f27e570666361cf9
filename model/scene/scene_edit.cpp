#include "model/scene/scene_edit.h"

namespace b2scene {

Change SceneEdit::finish() {
    Change change{.bodies = bodies_.finish(), .joints = joints_.finish()};
    if (settings_ && *settings_ != scene_.settings) change.settings = {scene_.settings, *settings_};
    if (collision_ && *collision_ != scene_.collision) change.collision = {scene_.collision, *collision_};
    return change;
}

}  // namespace b2scene
