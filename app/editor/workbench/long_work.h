#pragma once

#include <QString>
#include <atomic>
#include <functional>

#include "model/base/progress.h"

class QWidget;

namespace b2scene::editor {

/// Runs `work` on another thread while the window paints but takes no input. After half a second a dialog shows the
/// progress and offers to cancel. Returns false if the work was cancelled; what else it throws is thrown here.
bool runLongWork(QWidget* parent, const QString& label, const std::function<void(const Progress&)>& work);

/// Timers still fire meanwhile. One that would change what the work may be reading must wait.
bool isLongWorkRunning();

/// For work that nobody waits for: it throws Cancelled once the flag is set. The flag outlasts it.
Progress untilAbandoned(const std::atomic<bool>& abandoned);

}  // namespace b2scene::editor
