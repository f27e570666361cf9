#pragma once

#include "tests/editor/collision/matrix_test.h"

namespace b2scene::test {

/// Takes the window through its states: selections of every kind, each panel, play, banners and dialogs.
class WindowTour : public MatrixDock {
protected:
    /// `inspect` gets the window or the dialog of each state. No name in the scene has a Latin letter.
    void tour(const std::function<void(QWidget&)>& inspect);

private:
    void inspectWindow(const char* state);
    void inspectEachPanel(const char* state);
    void tourSelections();
    void tourDialogs();
    /// Inspects the dialog that `open` leads to, and closes it.
    void inspectDialog(const QString& what, const std::function<void()>& open);

    std::function<void(QWidget&)> inspect_;
};

}  // namespace b2scene::test
