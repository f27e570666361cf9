#pragma once

#include <functional>

class QObject;

namespace b2scene::editor {

/// A drag, a menu, a dialog and long work each hold on to items of the scene.
bool isUserBusy();

/// For a change that comes from outside: makes it now, or once the user is no longer busy unless `context` has gone by
/// then.
void whenIdle(QObject* context, const std::function<void()>& change);

}  // namespace b2scene::editor
