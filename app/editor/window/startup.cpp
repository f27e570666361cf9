#include "app/editor/window/startup.h"

#include <QApplication>
#include <QBuffer>
#include <QElapsedTimer>
#include <QOpenGLContext>
#include <QThread>
#include <QWindow>

#include "app/editor/files/file_commands.h"
#include "app/editor/files/opening.h"
#include "app/editor/files/project_census.h"
#include "app/editor/play/player.h"
#include "app/editor/widgets/dialogs.h"
#include "app/editor/widgets/looks.h"
#include "app/editor/widgets/qt_text.h"
#include "app/editor/window/main_window.h"
#include "model/base/files.h"
#include "render/gl_renderer.h"

namespace b2scene::editor {
namespace {

/// A window with a QOpenGLWidget crashes on these.
bool isScreenless() {
    return QGuiApplication::platformName() == "offscreen" || QGuiApplication::platformName() == "minimal";
}

void requireOpenGl(const StartOptions& options) {
    if (isScreenless())
        throw std::runtime_error(
            "the editor needs a display with OpenGL. Unset QT_QPA_PLATFORM, and use xvfb-run if there is no display.");
    QOpenGLContext context;
    if (context.create() && context.format().version() >= render::requiredFormat().version()) return;
    const QString message = QObject::tr("The editor needs OpenGL 3.3, which this display does not offer.");
    const QString remedy =
        QObject::tr("Install a graphics driver, or Mesa (libgl1-mesa-dri). b2scene-cli works without one.");
    std::fprintf(stderr, "b2scene: error: %s %s\n", qPrintable(message), qPrintable(remedy));
    if (options.screenshot.empty()) showError(nullptr, message, remedy);
    std::exit(1);
}

void saveScreenshot(MainWindow& window, const std::string& file) {
    constexpr int kLongestWait = 10000;  // ms
    QElapsedTimer waited;
    waited.start();
    const ProjectCensus& census = *window.workbench().findChild<ProjectCensus*>();
    while (!(window.windowHandle()->isExposed() && census.isComplete()) && !waited.hasExpired(kLongestWait)) {
        QApplication::processEvents(QEventLoop::AllEvents, 20);
        QThread::msleep(5);  // the census runs only on an idle processor
    }
    QApplication::processEvents();
    QBuffer png;
    if (!window.grab().save(&png, "PNG")) throw std::runtime_error("cannot take a picture of the window.");
    writeFile(file, png.data().toStdString());
}

/// Leaves the run paused after so many steps.
void takeSteps(MainWindow& window, int steps) {
    const Document& document = window.workbench().document();
    Player& player = window.player();
    if (!player.start())
        throw std::runtime_error("a scene with errors does not play.\n" +
                                 listProblems(document.compiled().errors().all()).toStdString());
    player.simulate(steps);
    const Run& run = *player.run();
    if (const auto body = run.runaway())
        throw std::runtime_error(runawayMessage(document.scene(), *body, run.cursor()));
}

}  // namespace

void prepareApplication() {
    QCoreApplication::setOrganizationName("b2scene");
    QCoreApplication::setApplicationName("b2scene");
    // Without this, a widget that is moved to another window loses its context.
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    QSurfaceFormat::setDefaultFormat(render::requiredFormat());
}

int runEditor(QApplication& application, const StartOptions& options) {
    requireOpenGl(options);
    applyLooks(application);
    MainWindow window;
    const std::map<std::string, QString> views{{"both", "showBoth"}, {"art", "showArt"}, {"physics", "showPhysics"}};
    window.findChild<QAction*>(views.at(options.view))->setChecked(true);
    if (options.scenes.empty()) window.files().openStartScene();
    Workspace& workspace = window.workbench().workspace();
    std::vector<Opening> openings;
    std::vector<Document*> tabs;
    for (const std::string& scene : options.scenes) {
        for (const Problem& error : openings.emplace_back(openOrImport(workspace, scene)).errors)
            std::fprintf(stderr, "%s\n", formatProblem(error).c_str());
        tabs.push_back(&workspace.current());
    }
    if (!options.screenshot.empty() && !std::ranges::all_of(openings, &Opening::succeeded)) return 1;

    window.show();
    if (options.screenshot.empty()) {
        for (std::size_t index = 0; index < openings.size(); ++index) {
            if (openings[index].succeeded)
                workspace.makeCurrent(*tabs[index]);  // an import's report is the current tab's
            explainOpening(window.workbench(), options.scenes[index], openings[index]);
        }
        window.offerRecovery();
        if (options.play && (openings.empty() || std::ranges::any_of(openings, &Opening::succeeded)))
            window.player().play();
        return QApplication::exec();
    }
    if (options.play || options.steps > 0) takeSteps(window, options.steps);
    saveScreenshot(window, options.screenshot);
    return 0;
}

}  // namespace b2scene::editor
