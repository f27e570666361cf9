#include <algorithm>
#include <cstdio>
#include <exception>
#include <limits>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "app/cli/commands.h"
#include "model/base/disk.h"
#include "model/engines/baking.h"
#include "model/engines/runtimes.h"
#include "model/scene/collision.h"

namespace b2scene::cli {
namespace {

void addExportOptions(CLI::App& command, Options& options) {
    Names targets(kExportTargetKeys.begin(), kExportTargetKeys.end());
    targets.emplace_back(kRubeTarget);
    CLI::Option* target =
        command.add_option("--target", options.target, "The engine and language, or rube for the scene")
            ->check(CLI::IsMember(targets))
            ->each([&options](const std::string& /*target*/) { options.isTargetGiven = true; })
            ->capture_default_str();
    CLI::Option* output =
        command.add_option("-o,--output", options.output, "Write here and not to standard output")->type_name("OUT");
    CLI::Option* nameSpace =
        command.add_option("--namespace", options.nameSpace, "The C++ namespace, C prefix or Java package")
            ->capture_default_str();
    command.add_flag("--all", options.all, "Write every export that the matrix remembers, and its baked levels")
        ->excludes(target, output, nameSpace);
    command.add_flag("--check", options.check, "Write nothing, and fail if a file is stale");
    command.add_flag("--force", options.force, "Replace a file that b2scene did not generate");
}

void addBakeOptions(CLI::App& command, Options& options) {
    command
        .add_option("--target", options.target, "The language; unless given, that of OUT or of the project's engine")
        ->check(CLI::IsMember(Names(engines::kBakeTargetKeys.begin(), engines::kBakeTargetKeys.end())))
        ->each([&options](const std::string& /*target*/) { options.isTargetGiven = true; });
    CLI::Option* output =
        command.add_option("-o,--output", options.output, "Write here and not to standard output")->type_name("OUT");
    command.add_flag("--check", options.check, "Write nothing, and fail if the file is stale")->needs(output);
    command.add_flag("--force", options.force, "Replace a file that b2scene did not generate");
}

void addImportOptions(CLI::App& command, Options& options) {
    command.add_option("FILE", options.file, "The map, the export or the dump; with --update, the scene")->required();
    CLI::Option* output =
        command.add_option("-o,--output", options.output, "Where to write the scene")->type_name("OUT");
    CLI::Option* force = command.add_flag("--force", options.force,
                                          "Replace a file that is not a scene; with a map, also a scene's own work");
    CLI::Option* scale =
        command
            .add_option("--pixels-per-meter", options.pixelsPerMeter, "Of a map; unless given, a cell is a metre high")
            ->type_name("N")
            ->check(CLI::Range(1e-3, 1e6).description(""));
    CLI::Option* origin = command.add_option("--origin", options.origin, "The corner of a map that lies at [0, 0]")
                              ->transform([](std::string word) {
                                  std::ranges::replace(word, '_', '-');  // as a scene spells it
                                  return word;
                              })
                              ->check(CLI::IsMember({"bottom-left", "top-left"}));
    CLI::Option* layers =
        command
            .add_option("--layer", options.layers, "A layer or a group that is solid, in place of those that look so")
            ->type_name("NAME[=CATEGORY]")
            ->allow_extra_args(false);
    CLI::Option* all =
        command.add_flag("--all-layers", options.all, "Take every object, and every shape that a tile has");
    CLI::Option* update =
        command.add_flag("--update", options.update, "Convert a scene's map again, and keep what the scene has added")
            ->excludes(output, force, scale, origin, layers, all);
    command.add_flag("--check", options.check, "Write nothing, and fail if the scene is stale")->needs(update);
    command.parse_complete_callback([output, update] {
        if (output->empty() && update->empty()) throw CLI::RequiredError("--output");
    });
}

Names runtimeKeysAfter(Names keys) {
    for (const Engine engine : engines::kRuntimeEngines) keys.emplace_back(keyOf(engine));
    return keys;
}

void addRuntimeOptions(CLI::App& command, Options& options) {
    command.add_option("ENGINE", options.engine, "What the game runs on")
        ->required()
        ->check(CLI::IsMember(runtimeKeysAfter({})));
    command.add_option("-o,--output", options.output, "Where its files go")->type_name("FOLDER")->required();
    command.add_flag("--check", options.check, "Write nothing, and fail if a file differs");
    command.add_flag("--force", options.force, "Replace files that differ");
}

using Action = Status (*)(const Options&);

CLI::App* addCommand(CLI::App& parent, const std::string& name, const std::string& description, Action action,
                     Options& options, Action& chosen) {
    CLI::App* added = parent.add_subcommand(name, description)->callback([&chosen, action] { chosen = action; });
    added->add_flag("--json", options.json, "Print the result as JSON");
    return added;
}

void addProjectCommands(CLI::App& app, Options& options, Action& chosen) {
    CLI::App* project = app.add_subcommand("project", "Find and change the names of a shared matrix in all its scenes");
    project->require_subcommand(1);
    const auto command = [&](const std::string& name, const std::string& description, Action action) {
        CLI::App* added = addCommand(*project, name, description, action, options, chosen);
        added->add_option("MATRIX", options.file, "The file of the shared matrix")->required();
        added->add_option("NAME", options.name, "A category, preset, group or material")
            ->required(action != projectUses);
        added->add_option("--kind", options.kind, "Which of those, if several have the name")
            ->check(CLI::IsMember({"category", "preset", "group", "material"}));
        added->add_flag("--dry-run", options.dryRun, "Write nothing");
        return added;
    };
    command("uses", "List the scenes, and how many fixtures, rules, tests and layers of each use each name",
            projectUses);
    command("rename", "Rename it everywhere", projectRename)
        ->add_option("NEW", options.other, "Its new name")
        ->required();
    command("remove", "Remove it from the matrix and from every mask", projectRemove)
        ->add_option("--with", options.other, "What the fixtures that have it become")
        ->type_name("OTHER");
    command("move-bit", "Move a category to another bit, and rewrite raw bits to match", projectMoveBit)
        ->add_option("BIT", options.bit, "0 to 63")
        ->required()
        ->check(CLI::Range(0, kCategoryLimit - 1).description(""));
    command("forget", "Forget its old names, so that others can have them", projectForget);
}

Status run(int argc, char** argv) {
    CLI::App app("Checks, formats, imports, exports, bakes, simulates and tests b2scene files.", "b2scene-cli");
    app.set_version_flag("--version", "b2scene-cli " B2SCENE_VERSION);
    app.footer("Exit status: 0 success, 1 a problem with the input, or a failed test or --check, 2 wrong usage.");
    app.require_subcommand(0, 1);

    Options options;
    Action chosen = nullptr;
    const auto command = [&](const std::string& name, const std::string& description, Action action) {
        return addCommand(app, name, description, action, options, chosen);
    };
    const auto fileCommand = [&](const std::string& name, const std::string& description, Action action) {
        CLI::App* added = command(name, description, action);
        added->add_option("FILE", options.file, "A scene or a shared matrix")->required();
        return added;
    };

    command("check", "List the problems of scenes", check)
        ->add_option("FILE", options.files, "Scenes, or folders of them")
        ->required();

    CLI::App* formatting = fileCommand("fmt", "Rewrite a scene in the canonical form, keeping its comments", format);
    formatting->add_option("-o,--output", options.output, "Write here and not in place")->type_name("OUT");
    formatting->add_flag("--check", options.check, "Write nothing, and fail if the file would change");
    formatting->add_flag("--force", options.force, "Replace a file that is not a scene");

    fileCommand("matrix", "Print the collision matrix and its bits", matrix);
    addExportOptions(
        *fileCommand("export", "Write the collision filters as code, or the scene as R.U.B.E. JSON", exportFile),
        options);

    addBakeOptions(*fileCommand("bake", "Write a level with nothing left to work out, for another engine", bake),
                   options);
    addRuntimeOptions(*command("runtime", "Write the source with which a game builds baked levels", runtime), options);

    addImportOptions(
        *command("import", "Convert a Tiled map, R.U.B.E.'s JSON export or a b2World::Dump() to a scene", importFile),
        options);

    CLI::App* takingOver = command("take-over", "Read the collision filters out of a game's source code", takeOver);
    takingOver->add_option("SOURCE", options.files, "Source files, tables or folders")->required();
    takingOver->add_option("-o,--output", options.output, "Where to write the matrix")->type_name("OUT")->required();
    takingOver->add_flag("--force", options.force, "Replace a file that is not a scene");

    CLI::App* testing = command("test", "Play the tests of scenes, and say what happened in those that fail", test);
    testing->add_option("FILE", options.files, "Scenes, or folders of them")->required();
    testing->add_option("--junit", options.output, "Also write a report for CI")->type_name("OUT");

    CLI::App* simulating =
        fileCommand("simulate", "Step a scene and print where its bodies are and what touched", simulate);
    simulating->add_flag("--no-rules", options.noRules, "Leave out the scene's rules, as a game's loader does");
    simulating->add_option("--engine", options.engine, "Run it in that engine, through its runtime and without rules")
        ->check(CLI::IsMember(runtimeKeysAfter({std::string(keyOf(Engine::Box2D24))})));
    simulating->add_option("--steps", options.steps, "How many steps to take")
        ->required()
        ->check(CLI::Range(0, std::numeric_limits<int>::max()).description(""));

    CLI::App* explaining = fileCommand("explain", "Say why two bodies or fixtures can or cannot touch", explain);
    explaining->add_option("A", options.first, "A body, or body/fixture by name or index")->required();
    explaining->add_option("B", options.second, "Another")->required();

    CLI::App* tidying =
        fileCommand("tidy", "Turn presets and raw bits into plain categories, keeping every verdict", tidy);
    tidying->add_option("-o,--output", options.output, "Where to write the result")->type_name("OUT")->required();
    tidying->add_flag("--dry-run", options.dryRun, "Write nothing");
    tidying->add_flag("--force", options.force, "Replace a file that is not a scene");

    addProjectCommands(app, options, chosen);

    command("schema", "Print a JSON Schema of the scene format, for completion in text editors", schema)
        ->add_flag("--baked", options.baked, "That of a baked level");

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Status::Success : Status::BadUsage;
    }
    if (chosen) return chosen(options);
    fmt::print(stderr, "{}", app.help());
    return Status::BadUsage;
}

}  // namespace
}  // namespace b2scene::cli

int main(int argc, char** argv) {
    b2scene::disk::surviveSizeLimit();
    using b2scene::cli::Status;
    try {
        const Status status = b2scene::cli::run(argc, argv);
        if (std::fflush(stdout) != 0)
            throw std::system_error(errno, std::generic_category(), "Cannot write the result");
        return static_cast<int>(status);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "b2scene-cli: error: %s\n", error.what());
        return static_cast<int>(Status::BadInput);
    }
}
