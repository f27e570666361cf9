#include "app/editor/help/help.h"

#include <QMessageBox>

#include "app/editor/files/opening.h"
#include "app/editor/help/command_search.h"
#include "app/editor/help/manual_window.h"
#include "app/editor/help/shortcut_list.h"
#include "app/editor/widgets/menu_button.h"
#include "app/editor/widgets/qt_text.h"
#include "app/editor/workbench/examples.h"
#include "model/play/scene_list.h"

namespace b2scene::editor {
namespace {

/// One window of each kind, which stays open beside the editor.
template <class Window, class Source>
void showHelpWindow(QWidget& parent, const Source& source) {
    auto* window = parent.findChild<Window*>();
    if (!window) window = new Window(source, &parent);
    window->show();
    window->raise();
    window->activateWindow();
}

void listExamples(Workbench& bench, QMenu& menu) {
    std::map<std::string, QMenu*> subjects;
    for (const ListedScene& example : scenesBelow(examplesFolder())) {
        QMenu*& subject = subjects[example.category];
        if (!subject) subject = menu.addMenu(plainCaption(toQt(example.category)));
        subject->addAction(plainCaption(toQt(example.name)), &bench, [&bench, path = example.path] {
            Workbench::commitTyping();
            openOrExplain(bench, path);
        });
    }
    if (menu.isEmpty()) menu.addAction(Workbench::tr("None are installed"))->setEnabled(false);
}

void showAbout(QWidget& window) {
    QMessageBox::about(&window, Workbench::tr("About b2scene"),
                       Workbench::tr("<b>b2scene %1</b><p>An editor for Box2D scenes, under the "
                                     "MIT licence.</p><p>Box2D %2.%3.%4, Qt %5</p>")
                           .arg(B2SCENE_VERSION)
                           .arg(b2_version.major)
                           .arg(b2_version.minor)
                           .arg(b2_version.revision)
                           .arg(qVersion()));
}

}  // namespace

void installHelp(Workbench& bench) {
    QMenu& menu = bench.menu(MenuName::Help);
    QMainWindow& window = bench.window();
    bench.addCommand(menu,
                     {"searchCommands",
                      Workbench::tr("&Search Commands…"),
                      Workbench::tr("Find any command by typing words of its name"),
                      {QKeySequence("Ctrl+Shift+P")}},
                     [&window] { showCommandSearch(window); });
    bench.addCommand(menu,
                     {"shortcuts",
                      Workbench::tr("&Keyboard Shortcuts"),
                      Workbench::tr("List every key and every use of the mouse"),
                      {QKeySequence("Ctrl+/")}},
                     [&bench] { showHelpWindow<ShortcutList>(bench.window(), bench); });
    menu.addSeparator();
    bench.addCommand(
        menu, {"manual", Workbench::tr("&Manual"), Workbench::tr("Read the tutorial and the manual"), {Qt::Key_F1}},
        [&window] { showHelpWindow<ManualWindow>(window, manualFolder()); });
    fillOnShow(*menu.addMenu(Workbench::tr("&Examples")), [&bench](QMenu& examples) { listExamples(bench, examples); });
    menu.addSeparator();
    bench.addCommand(menu,
                     {"about", Workbench::tr("&About b2scene"), Workbench::tr("Show the version and the licence")},
                     [&window] { showAbout(window); });
}

}  // namespace b2scene::editor
