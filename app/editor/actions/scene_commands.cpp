#include "app/editor/actions/commands.h"
#include "app/editor/actions/number_dialog.h"
#include "app/editor/actions/pasting.h"
#include "app/editor/actions/previewing.h"
#include "app/editor/actions/selection_commands.h"
#include "app/editor/files/opening.h"
#include "app/editor/tools/grips.h"
#include "app/editor/widgets/dialogs.h"
#include "app/editor/widgets/qt_text.h"
#include "model/edit/arrangement.h"
#include "model/edit/bodies.h"
#include "model/edit/clipboard.h"
#include "model/edit/copies.h"
#include "model/edit/merge.h"
#include "model/edit/shapes.h"
#include "model/edit/transform.h"
#include "model/motion/rounding.h"
#include "model/scene/field.h"

namespace b2scene::editor {
namespace {

/// Whether a selected fixture, or one of a selected body, passes the test.
SelectionTest anyFixture(const std::function<bool(const Body&, const Shape&)>& test) {
    return [test](const Scene& scene, const Selection& selection) {
        return std::ranges::any_of(selection, [&](const ItemRef& item) {
            const auto id = bodyOf(item);
            if (!id) return false;
            const auto passes = [&](const Fixture& fixture) { return test(scene[*id], fixture.shape); };
            if (const auto* fixture = std::get_if<FixtureRef>(&item)) return passes(scene[*fixture]);
            if (const auto* point = std::get_if<PointRef>(&item)) return passes(scene[point->fixture]);
            return std::holds_alternative<BodyId>(item) && std::ranges::any_of(scene[*id].fixtures, passes);
        });
    };
}

template <class... Kinds>
SelectionTest anyShapeOf() {
    return anyFixture(
        [](const Body& /*body*/, const Shape& shape) { return (std::holds_alternative<Kinds>(shape) || ...); });
}

bool anyBodyPart(const Scene& /*scene*/, const Selection& selection) {
    return !selection.empty() && bodyOf(*selection.begin());
}

void repeatSelection(Workbench& bench) {
    const Vec2 size = edit::roundLength(Grips(bench.document()).bounds().size());
    const auto extent = [](double length) { return length > 0 ? length : 1; };
    NumberDialog dialog(Workbench::tr("Repeat"), Workbench::tr("Repeat"), &bench.window());
    dialog.addCount(Workbench::tr("Columns"), 3, 1, 1000);
    dialog.addCount(Workbench::tr("Rows"), 1, 1, 1000);
    dialog.addNumber(Workbench::tr("Column step x"), "m", extent(size.x), -kLargestLength, kLargestLength);
    dialog.addNumber(Workbench::tr("Column step y"), "m", 0, -kLargestLength, kLargestLength);
    dialog.addNumber(Workbench::tr("Row step x"), "m", 0, -kLargestLength, kLargestLength);
    dialog.addNumber(Workbench::tr("Row step y"), "m", extent(size.y), -kLargestLength, kLargestLength);
    // A preview cannot wait for the project's other levels, so they are looked for now.
    const Scope scope = bench.document().scope();
    scope.others();
    previewUntilAccepted(bench, dialog, [&dialog, &scope](const Scene& /*scene*/, const Selection& selection) {
        return edit::repeat(scope, selection,
                            {static_cast<int>(dialog.number(0)),
                             static_cast<int>(dialog.number(1)),
                             {dialog.number(2), dialog.number(3)},
                             {dialog.number(4), dialog.number(5)}});
    });
}

void simplifySelection(Workbench& bench) {
    NumberDialog dialog(Workbench::tr("Simplify"), Workbench::tr("Simplify"), &bench.window());
    dialog.addNumber(Workbench::tr("Tolerance"), "cm", 5, 0, 10000);
    previewUntilAccepted(bench, dialog, [&dialog](const Scene& scene, Selection selection) {
        Change change = edit::simplify(scene, selection, dialog.number(0) / 100);
        for (const PointRef point : selected<PointRef>(selection)) {
            selection.erase(point);
            selection.insert(point.fixture);
        }
        return Edited{std::move(change), std::move(selection)};
    });
}

void insertScene(Workbench& bench) {
    Document& document = bench.document();
    const auto file = askForScene(&bench.window(), document.baseFolder());
    if (!file) return;
    try {
        readAndPaste(bench, Workbench::tr("Insert Scene"), pasteOptionsOf(bench),
                     [&file](const Progress& progress) { return edit::readSnippetFile(*file, progress); });
    } catch (const edit::Refusal& refusal) {
        showError(&bench.window(), Workbench::tr("The scene cannot be inserted."), toQt(refusal.what()));
    }
}

void addTransformCommands(Workbench& bench, QMenu& menu) {
    const auto grips = [&bench] { return Grips(bench.document()); };
    const auto mirror = [grips](edit::Axis axis) {
        return [=](const Scene& scene, const Selection& selection) {
            return edit::mirror(scene, selection, axis, grips().pivot());
        };
    };
    const auto turn = [grips](double degrees) {
        return [=](const Scene& scene, const Selection& selection) {
            return edit::rotate(scene, selection, grips().turningPoint(), degrees);
        };
    };
    addSelectionEdit(bench, menu,
                     {"mirrorHorizontally",
                      Workbench::tr("&Mirror Left and Right"),
                      Workbench::tr("Joints, limits, motors and chain sides follow"),
                      {Qt::Key_X}},
                     anythingSelected, mirror(edit::Axis::Vertical));
    addSelectionEdit(bench, menu,
                     {"mirrorVertically",
                      Workbench::tr("Mirror &Up and Down"),
                      Workbench::tr("Joints, limits, motors and chain sides follow"),
                      {Qt::Key_Y}},
                     anythingSelected, mirror(edit::Axis::Horizontal));
    for (QAction* action :
         {addSelectionEdit(bench, menu,
                           {"turnRight", Workbench::tr("Tur&n Right"), Workbench::tr("By a quarter turn"), {Qt::Key_Z}},
                           anythingSelected, turn(-90)),
          addSelectionEdit(
              bench, menu,
              {"turnLeft", Workbench::tr("Turn L&eft"), Workbench::tr("By a quarter turn"), {QKeySequence("Shift+Z")}},
              anythingSelected, turn(90))}) {
        bench.contextMenu().removeAction(action);
    }
    addSelectionCommand(bench, menu,
                        {"repeat",
                         Workbench::tr("&Repeat…"),
                         Workbench::tr("Copy the selection along a line or in a grid"),
                         {QKeySequence("Ctrl+Shift+D")}},
                        anythingSelected, [&bench] { repeatSelection(bench); });
}

void addShapeCommands(Workbench& bench, QMenu& menu) {
    addSelectionEdit(bench, menu,
                     {"flipChain",
                      Workbench::tr("&Flip Solid Side"),
                      Workbench::tr("Make chains solid from their other side"),
                      {QKeySequence("Shift+F")}},
                     anyShapeOf<Chain>(), edit::flipChains);
    addSelectionCommand(
        bench, menu,
        {"simplify", Workbench::tr("&Simplify…"), Workbench::tr("Drop the points that an outline can do without")},
        anyShapeOf<Polygon, Chain>(), [&bench] { simplifySelection(bench); });
    addSelectionEdit(bench, menu,
                     {"toPolygon", Workbench::tr("Convert to Pol&ygon"),
                      Workbench::tr("Make an outline whose points can be edited")},
                     anyShapeOf<Box, Circle, Capsule, Chain>(), edit::convertToPolygon);
    bench.contextMenu().removeAction(addSelectionEdit(bench, menu,
                                                      {"toLoop", Workbench::tr("Con&vert to Chain Loop"),
                                                       Workbench::tr("Make a hollow outline that keeps things out")},
                                                      anyShapeOf<Box, Circle, Capsule, Polygon>(),
                                                      edit::convertToLoop));
    addSelectionEdit(bench, menu,
                     {"mergeIntoLoops",
                      Workbench::tr("Merge into Chain &Loops"),
                      Workbench::tr("Replace static shapes by their outline, so that nothing catches on the seams"),
                      {QKeySequence("Ctrl+M")}},
                     anyFixture([](const Body& body, const Shape& shape) {
                         return body.type == BodyType::Static && !isLine(shape);
                     }),
                     edit::mergeIntoLoops);
}

void addBodyCommands(Workbench& bench, QMenu& menu) {
    addSelectionEdit(
        bench, menu,
        {"joinBodies",
         Workbench::tr("&Join Bodies"),
         Workbench::tr("Make the selected bodies one"),
         {QKeySequence("Ctrl+J")}},
        [](const Scene& /*scene*/, const Selection& selection) {
            return selection.size() > 1 && std::holds_alternative<BodyId>(*std::next(selection.begin()));
        },
        edit::joinBodies);
    addSelectionEdit(bench, menu,
                     {"splitFixtures",
                      Workbench::tr("Split &Off"),
                      Workbench::tr("Give the selected fixtures a body of their own"),
                      {QKeySequence("Ctrl+Shift+J")}},
                     anyFixture([](const Body& body, const Shape& /*shape*/) { return body.fixtures.size() > 1; }),
                     edit::splitFixtures);
    addSelectionEdit(bench, menu,
                     {"centerOrigin", Workbench::tr("Centre Ori&gin"),
                      Workbench::tr("Put the body's origin in the middle of its shapes")},
                     anyBodyPart, edit::centerOrigins);
}

void addVisibilityCommands(Workbench& bench, QMenu& menu) {
    const auto turnOn = [](edit::Flag flag) {
        return [flag](const Scene& scene, const Selection& selection) {
            return Edited{edit::setFlag(scene, selection, flag, true), {}};
        };
    };
    const auto addRelease = [&](const Command& command, edit::Flag flag) {
        bench.addCommand(menu, command, [&bench, flag, text = withoutMnemonic(command.text)] {
            bench.document().apply(text, edit::clearFlagEverywhere(bench.document().scene(), flag));
        });
    };
    const auto hasFlags = [](const Scene& scene, const Selection& selection) {
        return anyBodyPart(scene, selection) || hasSelected<InstanceId>(selection) || hasSelected<LayerRef>(selection);
    };
    addSelectionEdit(
        bench, menu,
        {"hide", Workbench::tr("&Hide"), Workbench::tr("Hide the selection; it is still simulated"), {Qt::Key_H}},
        hasFlags, turnOn(edit::Flag::Hidden));
    addRelease({"showAll",
                Workbench::tr("Sho&w All"),
                Workbench::tr("Show every hidden body, instance and layer"),
                {QKeySequence("Shift+H")}},
               edit::Flag::Hidden);
    addSelectionEdit(
        bench, menu,
        {"lock", Workbench::tr("Loc&k"), Workbench::tr("Keep the selection from being picked or moved"), {Qt::Key_K}},
        hasFlags, turnOn(edit::Flag::Locked));
    addRelease({"unlockAll",
                Workbench::tr("Unlo&ck All"),
                Workbench::tr("Unlock every body, instance and layer"),
                {QKeySequence("Shift+K")}},
               edit::Flag::Locked);
}

}  // namespace

void installSceneCommands(Workbench& bench) {
    QMenu& menu = bench.menu(MenuName::Scene);
    bench.addCommand(menu,
                     {"insertScene", Workbench::tr("&Insert Scene…"),
                      Workbench::tr("Add a copy of the items of another scene file, with no link to it")},
                     [&bench] { insertScene(bench); });
    for (const auto addGroup : {addTransformCommands, addShapeCommands, addBodyCommands, addVisibilityCommands}) {
        menu.addSeparator();
        addGroup(bench, menu);
        bench.contextMenu().addSeparator();
    }
}

}  // namespace b2scene::editor
