#pragma once

#include <string>
#include <vector>

class QApplication;

namespace b2scene::editor {

struct StartOptions {
    std::vector<std::string> scenes;  // the last that opens is in front
    bool play = false;
    std::string view = "both";  // or "art" or "physics"
    std::string screenshot;
    int steps = 0;
};

/// What must be set before there is a QApplication.
void prepareApplication();

/// Returns the exit status. Throws std::runtime_error with a message for the terminal.
int runEditor(QApplication& application, const StartOptions& options);

}  // namespace b2scene::editor
