#include <QApplication>
#include <cstdio>
#include <cstdlib>

#include <CLI/CLI.hpp>

#include "app/editor/window/startup.h"
#include "model/base/disk.h"

namespace {

/// With no display to connect to, Qt aborts with advice on reinstalling.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type == QtWarningMsg) std::fprintf(stderr, "%s\n", qPrintable(message));
    if (type != QtFatalMsg) return;
    std::fputs(
        "b2scene: error: there is no display to open a window on. Run it on a desktop or under xvfb-run, or use "
        "b2scene-cli.\n",
        stderr);
    std::_Exit(1);
}

int run(int argc, char** argv) {
    b2scene::editor::StartOptions options;
    CLI::App commandLine("An editor for Box2D scenes.", "b2scene");
    commandLine.set_version_flag("--version", "b2scene " B2SCENE_VERSION);
    commandLine.add_option("SCENE", options.scenes, "Scenes to open, or R.U.B.E. exports or Box2D dumps to import");
    commandLine.add_flag("--play", options.play, "Start playing at once");
    commandLine.add_option("--view", options.view, "Show the art with the physics, or one of them alone")
        ->check(CLI::IsMember({"both", "art", "physics"}));
    CLI::Option* screenshot =
        commandLine.add_option("--screenshot", options.screenshot, "Save a picture of the window and exit")
            ->type_name("OUT.png");
    commandLine.add_option("--steps", options.steps, "Take this many steps before the picture")
        ->needs(screenshot)
        ->check(CLI::Range(0, std::numeric_limits<int>::max()).description(""));
    try {
        commandLine.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return commandLine.exit(error) == 0 ? 0 : 2;
    }

    b2scene::editor::prepareApplication();
    const QtMessageHandler usual = qInstallMessageHandler(explainMissingDisplay);
    int noArguments = 1;
    QApplication application(noArguments, argv);
    qInstallMessageHandler(usual);
    return b2scene::editor::runEditor(application, options);
}

}  // namespace

int main(int argc, char** argv) {
    b2scene::disk::surviveSizeLimit();
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "b2scene: error: %s\n", error.what());
        return 1;
    }
}
