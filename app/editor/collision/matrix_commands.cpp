#include "app/editor/collision/matrix_commands.h"

#include "app/editor/collision/edit_dialog.h"
#include "app/editor/collision/entry_dialogs.h"
#include "app/editor/collision/uses_window.h"
#include "app/editor/widgets/looks.h"
#include "app/editor/widgets/menu_button.h"
#include "app/editor/widgets/qt_text.h"
#include "model/advice/filter_usage.h"
#include "model/edit/collision/categories.h"
#include "model/edit/collision/materials.h"
#include "model/edit/collision/presets.h"

namespace b2scene::editor {
namespace {

Selection selectedWithContents(const Document& document) {
    return withContents(document.scene(), document.selection());
}

}  // namespace

void MatrixCommands::assign(std::size_t filter, Qt::KeyboardModifiers modifiers) {
    const Selection selection = selectedWithContents(bench_.document());
    const bool asWell = modifiers.testFlag(Qt::ShiftModifier) && !matrix().filters()[filter].isPreset;
    bench_.workspace().edit(tr("Assign Category"), [&](const Scene& scene) {
        return asWell ? edit::addToCategory(scene, selection, filter) : edit::assignFilter(scene, selection, filter);
    });
}

void MatrixCommands::open(std::size_t filter) {
    if (matrix().filters()[filter].isPreset) {
        askToEditPreset(bench_, filter - matrix().categories().size());
    } else {
        askToRename(bench_, {MatrixList::Categories, filter});
    }
}

void MatrixCommands::reorder(std::size_t category, std::size_t place) {
    bench_.workspace().edit(tr("Reorder Categories"),
                            [&](const Scene& scene) { return edit::reorderCategory(scene, category, place); });
}

void MatrixCommands::selectFixtures(const std::function<bool(const Matrix&, const Fixture&)>& wanted) {
    const Scene& scene = bench_.document().scene();
    Selection selection;
    for (const BodyId body : scene.bodies().ids()) {
        const std::vector<Fixture>& fixtures = scene[body].fixtures;
        for (std::size_t index = 0; index < fixtures.size(); ++index) {
            if (wanted(matrix(), fixtures[index]))
                selection.insert(fixtures.size() == 1 ? ItemRef(body) : FixtureRef{body, index});
        }
    }
    bench_.document().select(std::move(selection));
}

void MatrixCommands::selectFixturesOf(std::size_t filter) {
    selectFixtures([filter](const Matrix& grid, const Fixture& fixture) { return isOfFilter(grid, fixture, filter); });
}

void MatrixCommands::findUsesOf(std::size_t filter) {
    findUses(bench_, edit::entryOfFilter(matrix(), filter));
}

bool MatrixCommands::hasSelectedFixtures() const {
    return !fixturesIn(bench_.document().scene(), selectedWithContents(bench_.document())).empty();
}

QAction* MatrixCommands::addEdit(QMenu& menu, const QString& text, std::function<Change(const Scope&)> edit) {
    return menu.addAction(plainCaption(text), this,
                          [this, text, edit = std::move(edit)] { bench_.workspace().edit(text, edit); });
}

void MatrixCommands::fillRowMenu(QMenu& menu, std::size_t filter) {
    const NamedFilter& named = matrix().filters()[filter];
    const QString name = plainCaption(toQt(named.name));
    menu.addAction(swatch(named.color), tr("Make the Selection %1").arg(name), this,
                   [this, filter] { assign(filter, {}); })
        ->setEnabled(hasSelectedFixtures());
    if (!named.isPreset)
        menu.addAction(tr("Make the Selection %1 as Well").arg(name), this,
                       [this, filter] { assign(filter, Qt::ShiftModifier); })
            ->setEnabled(hasSelectedFixtures());
    menu.addAction(tr("Select Its Fixtures"), this, [this, filter] { selectFixturesOf(filter); });
    menu.addAction(tr("Find Uses"), this, [this, filter] { findUsesOf(filter); });
    menu.addSeparator();
    if (!named.isPreset) return addCategoryEntries(menu, filter);

    const std::size_t preset = filter - matrix().categories().size();
    menu.addAction(tr("Edit Preset…"), this, [this, filter] { open(filter); });
    addOldNamesEntry(menu, {MatrixList::Presets, preset});
    menu.addAction(tr("Remove Preset…"), this, [this, preset] { askToRemove(bench_, {MatrixList::Presets, preset}); });
}

void MatrixCommands::addCategoryEntries(QMenu& menu, std::size_t category) {
    addEdit(menu, tr("Collide with Everything"),
            [category](const Scene& scene) { return edit::setRow(scene, category, edit::Verdict::Collide); });
    addEdit(menu, tr("Collide with Nothing"),
            [category](const Scene& scene) { return edit::setRow(scene, category, edit::Verdict::Pass); });
    menu.addSeparator();
    menu.addAction(tr("Rename…"), this, [this, category] { open(category); });
    menu.addAction(tr("Duplicate Category…"), this, [this, category] { askToDuplicateCategory(bench_, category); });
    menu.addAction(tr("Change Colour…"), this, [this, category] { askToRecolor(bench_, category); });
    menu.addAction(tr("Move to Another Bit…"), this, [this, category] { askToMoveBit(bench_, category); });
    menu.addAction(tr("Move Up"), this, [this, category] { reorder(category, category - 1); })
        ->setEnabled(category > 0);
    menu.addAction(tr("Move Down"), this, [this, category] { reorder(category, category + 1); })
        ->setEnabled(category + 1 < matrix().categories().size());
    menu.addSeparator();
    addOldNamesEntry(menu, {MatrixList::Categories, category});
    menu.addAction(tr("Remove Category…"), this, [this, category] {
        askToRemove(bench_, {MatrixList::Categories, category});
    });
}

void MatrixCommands::addOldNamesEntry(QMenu& menu, MatrixRef entry) {
    const Names names = edit::namesOf(bench_.document().scene().collision, entry);
    if (names.size() == 1) return;
    addEdit(menu, tr("Forget Old Names (%1)").arg(toQt(join(std::span(names).subspan(1), ", "))),
            [entry](const Scene& scene) { return edit::forgetOldNames(scene, entry); });
}

void MatrixCommands::fillMaterialMenu(QMenu& menu, std::size_t index) {
    const MatrixRef entry{MatrixList::Materials, index};
    addEdit(menu, tr("Give It to the Selection"), [this, index](const Scene& scene) {
        return edit::assignMaterial(scene, selectedWithContents(bench_.document()), index);
    })->setEnabled(hasSelectedFixtures());
    menu.addAction(tr("Select Its Fixtures"), this, [this, index] {
        selectFixtures([index](const Matrix& grid, const Fixture& fixture) {
            return grid.findMaterial(fixture.material) == &grid.materials()[index];
        });
    });
    menu.addAction(tr("Find Uses"), this, [this, entry] { findUses(bench_, entry); });
    menu.addSeparator();
    menu.addAction(tr("Rename…"), this, [this, entry] { askToRename(bench_, entry); });
    addOldNamesEntry(menu, entry);
    menu.addAction(tr("Remove Material…"), this, [this, entry] { askToRemove(bench_, entry); });
}

void MatrixCommands::fillGroupsMenu(QMenu& menu) {
    for (std::size_t index = 0; index < matrix().groups().size(); ++index)
        fillGroupMenu(*menu.addMenu(plainCaption(toQt(matrix().groups()[index].name))), index);
    menu.addSeparator();
    menu.addAction(tr("Add Group…"), this, [this] { askToAddGroup(bench_); });
    addEdit(menu, tr("Take the Selection out of Its Group"), [this](const Scene& scene) {
        return edit::assignGroup(scene, selectedWithContents(bench_.document()), 0);
    })->setEnabled(hasSelectedFixtures());
}

void MatrixCommands::fillGroupMenu(QMenu& menu, std::size_t index) {
    const Group& group = matrix().groups()[index];
    addEdit(menu, tr("Put the Selection in This Group"), [this, name = group.name](const Scene& scene) {
        return edit::assignGroup(scene, selectedWithContents(bench_.document()), name);
    })->setEnabled(hasSelectedFixtures());
    menu.addAction(tr("Select Its Fixtures"), this, [this, number = group.index] {
        selectFixtures(
            [number](const Matrix& grid, const Fixture& fixture) { return grid.filterOf(fixture).group == number; });
    });
    menu.addAction(tr("Find Uses"), this, [this, index] { findUses(bench_, {MatrixList::Groups, index}); });
    menu.addSeparator();
    const auto addRule = [&](const QString& text, edit::GroupRule rule, bool holds) {
        QAction* action =
            addEdit(menu, text, [index, rule](const Scope& scope) { return edit::setGroupRule(scope, index, rule); });
        action->setCheckable(true);
        action->setChecked(holds);
    };
    addRule(tr("Members Never Collide"), edit::GroupRule::NeverCollide, group.index < 0);
    addRule(tr("Members Always Collide"), edit::GroupRule::AlwaysCollide, group.index > 0);
    menu.addSeparator();
    menu.addAction(tr("Rename…"), this, [this, index] { askToRename(bench_, {MatrixList::Groups, index}); });
    addOldNamesEntry(menu, {MatrixList::Groups, index});
    menu.addAction(tr("Remove Group…"), this, [this, index] { askToRemove(bench_, {MatrixList::Groups, index}); });
}

void MatrixCommands::fillAssignMenu(QMenu& menu) {
    for (std::size_t filter = 0; filter < matrix().filters().size(); ++filter) {
        const NamedFilter& named = matrix().filters()[filter];
        menu.addAction(swatch(named.color), plainCaption(toQt(named.name)), this,
                       [this, filter] { assign(filter, {}); });
    }
}

}  // namespace b2scene::editor
