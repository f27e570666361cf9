#include <QMessageBox>

#include "app/editor/actions/commands.h"

namespace b2scene::editor {

void installHelpCommands(Workbench& bench) {
    bench.addCommand(bench.menu(MenuName::Help),
                     {"about", Workbench::tr("&About b2scene"), Workbench::tr("Show the version and the licence")},
                     [&bench] {
                         QMessageBox::about(&bench.window(), Workbench::tr("About b2scene"),
                                            Workbench::tr("<b>b2scene %1</b><p>An editor for Box2D scenes, under the "
                                                          "MIT licence.</p><p>Box2D %2.%3.%4, Qt %5</p>")
                                                .arg(B2SCENE_VERSION)
                                                .arg(b2_version.major)
                                                .arg(b2_version.minor)
                                                .arg(b2_version.revision)
                                                .arg(qVersion()));
                     });
}

}  // namespace b2scene::editor
