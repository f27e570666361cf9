#include "model/advice/fixture_reasons.h"

#include "model/advice/item_warnings.h"
#include "model/edit/collision/entries.h"
#include "model/edit/collision/pairs.h"
#include "model/scene/names.h"

namespace b2scene {
namespace {

/// A fixture as one half of a pair.
struct Contender {
    FixtureRef ref;
    const Fixture& fixture;
    Filter filter;
    std::string name;  // quoted

    bool takes(const Contender& other) const { return (filter.mask & other.filter.category) != 0; }
};

Contender contenderOf(const Scene& scene, const Matrix& matrix, FixtureRef ref) {
    const bool isOnly = scene[ref.body].fixtures.size() == 1;
    return {ref, scene[ref], matrix.filterOf(scene[ref]), quote(isOnly ? scene[ref.body].name : pathOf(scene, ref))};
}

std::string categoryInWords(const Matrix& matrix, const Contender& side) {
    const Names names = matrix.namesOf(side.filter.category);
    return concat(side.name, " (", names.empty() ? "" : join(names, " and ") + ", ", "category ",
                  formatBits(side.filter.category), ")");
}

std::string maskInWords(const Matrix& matrix, const Contender& side) {
    std::string source = "mask";
    if (side.fixture.mask) {
        source = "own mask";
    } else if (matrix.findPreset(side.fixture.preset)) {
        source = concat("preset ", quote(side.fixture.preset), ", mask");
    }
    return concat(side.name, " (", source, " ", formatBits(matrix.shownMask(side.filter)), ")");
}

/// The row of the matrix that its mask follows, or the first of several.
std::optional<std::size_t> followedRow(const Scene& scene, const Matrix& matrix, const Fixture& fixture) {
    if (fixture.mask) return std::nullopt;
    if (const auto category = matrix.findCategory(fixture.preset)) return category;
    const auto index = matrix.findPreset(fixture.preset);
    const Preset* preset = index ? &scene.collision.presets[*index - matrix.categories().size()] : nullptr;
    if (preset && preset->mask) return std::nullopt;
    const auto& category = preset ? preset->category : fixture.category;
    const Names* names = category ? std::get_if<Names>(&*category) : nullptr;
    return names && !names->empty() ? matrix.findCategory(names->front()) : std::nullopt;
}

/// Widens the mask of `side` where it comes from: the matrix, its preset, or itself.
Fix fixMask(const Scene& scene, const Matrix& matrix, const Contender& side, const Contender& other) {
    const auto row = followedRow(scene, matrix, side.fixture);
    const Names partners = matrix.namesOf(other.filter.category);
    if (row && !partners.empty()) {
        const edit::Cell cell{*row, *matrix.findCategory(partners[0])};
        return fixBy(
            concat("Tick ", quote(matrix.filters()[*row].name), " × ", quote(partners[0])),
            [cell](SceneEdit& edit) { edit::setCells(edit.collision(), std::array{cell}, edit::Verdict::Collide); });
    }
    const CategorySet mask = edit::asSet(matrix, side.filter.mask | other.filter.category);
    const std::string added = partners.empty() ? formatBits(other.filter.category) : quote(join(partners, " and "));
    if (const auto preset = matrix.findPreset(side.fixture.preset); preset && !side.fixture.mask) {
        const std::size_t index = *preset - matrix.categories().size();
        return fixBy(concat("Add ", added, " to the preset ", quote(side.fixture.preset)),
                     [index, mask](SceneEdit& edit) { edit.collision().presets[index].mask = mask; });
    }
    return fixBy(concat("Add ", added, " to the mask of ", side.name),
                 [ref = side.ref, mask](SceneEdit& edit) { edit[ref].mask = mask; });
}

void addMaskReasons(const Scene& scene, const Matrix& matrix, const Contender& a, const Contender& b,
                    std::vector<Reason>& reasons) {
    const auto verdict = [&matrix](const Contender& side, const Contender& other) {
        return concat(maskInWords(matrix, side), side.takes(other) ? " takes " : " does not take ",
                      categoryInWords(matrix, other));
    };
    const std::string bits = concat(verdict(a, b), ", and ", verdict(b, a), ".");
    if (a.takes(b) && b.takes(a)) {
        reasons.push_back({PairRule::Mask, Effect::Allows, bits});
        return;
    }
    Reason reason{PairRule::Mask, Effect::Prevents, bits + " Each must take the other."};
    const bool oneCellDecides = followedRow(scene, matrix, a.fixture) && followedRow(scene, matrix, b.fixture);
    if (oneCellDecides) reason.message = "Their cell in the matrix is not ticked: " + bits;
    if (!a.takes(b) && b.filter.category != 0) reason.fixes.push_back(fixMask(scene, matrix, a, b));
    if (!b.takes(a) && a.filter.category != 0 && !oneCellDecides) reason.fixes.push_back(fixMask(scene, matrix, b, a));
    if (reason.fixes.size() == 2) {
        // Neither is of any use alone.
        reason.fixes = {{concat(reason.fixes[0].label, "; ", reason.fixes[1].label),
                         [first = reason.fixes[0].make, second = reason.fixes[1].make](Scene working) {
                             const Change change = first(working);
                             working.apply(change);
                             return combine(change, second(working));
                         }}};
    }
    reasons.push_back(std::move(reason));
}

Reason groupReason(const Matrix& matrix, const Contender& a, const Contender& b) {
    const int index = a.filter.group;
    const auto named = std::ranges::find(matrix.groups(), index, &Group::index);
    const std::string group = named == matrix.groups().end()
                                  ? concat("group ", index)
                                  : concat("the group ", quote(named->name), " (", index, ")");
    Reason reason{
        PairRule::Group, index > 0 ? Effect::Allows : Effect::Prevents,
        concat(a.name, " and ", b.name, " are both in ", group, ". Members of a ",
               index > 0 ? "positive group always" : "negative group never", " collide, whatever their masks say.")};
    if (index > 0) return reason;
    for (const Contender* side : {&a, &b}) {
        reason.fixes.push_back(fixBy(concat("Take ", side->name, " out of the group"),
                                     [ref = side->ref](SceneEdit& edit) { edit[ref].group = 0; }));
    }
    return reason;
}

void addQualifiers(const Scene& scene, const Contender& side, std::vector<Reason>& reasons) {
    const FixtureRef ref = side.ref;
    if (side.fixture.sensor) {
        reasons.push_back(
            {PairRule::Sensor,
             Effect::Qualifies,
             side.name + " is a sensor: it reports a touch, but stops nothing.",
             {fixBy(concat("Make ", side.name, " solid"), [ref](SceneEdit& edit) { edit[ref].sensor = false; })}});
        return;
    }
    if (isOneSidedChain(side.fixture) && hasOneSidedChains(scene.collision.engine)) {
        const bool down =
            facesDown(std::get<Chain>(side.fixture.shape), poseOf(scene[ref.body]), scene.settings.world.gravity);
        reasons.push_back({PairRule::OneSided,
                           Effect::Qualifies,
                           concat(side.name, " is a chain, solid only on the right of its direction",
                                  down ? ". That side faces down, so things fall through from above." : "."),
                           {fixBy(concat("Make ", side.name, " two-sided"),
                                  [ref](SceneEdit& edit) { std::get<Chain>(edit[ref].shape).twoSided = true; })}});
    }
    if (side.fixture.oneWay) {
        reasons.push_back({PairRule::OneSided,
                           Effect::Qualifies,
                           side.name + " is a one-way platform: it stops only what lands on its top.",
                           {fixBy("Turn off one_way", [ref](SceneEdit& edit) { edit[ref].oneWay = false; })}});
    }
}

}  // namespace

std::vector<Reason> reasonsOfFixtures(const Scene& scene, const Matrix& matrix, FixtureRef a, FixtureRef b) {
    const Contender first = contenderOf(scene, matrix, a);
    const Contender second = contenderOf(scene, matrix, b);
    std::vector<Reason> reasons;
    const bool shareGroup = first.filter.group != 0 && first.filter.group == second.filter.group;
    if (shareGroup) reasons.push_back(groupReason(matrix, first, second));
    // Under a negative group a mask is worth naming only as the next obstacle.
    if (!shareGroup || (first.filter.group < 0 && !(first.takes(second) && second.takes(first))))
        addMaskReasons(scene, matrix, first, second, reasons);
    if (isLine(first.fixture.shape) && isLine(second.fixture.shape) &&
        !overlapsDecide(scene.collision.engine, first.fixture.sensor || second.fixture.sensor)) {
        reasons.push_back(
            {PairRule::ShapePair, Effect::Prevents,
             concat(first.name, " and ", second.name, " are both edges or chains, which never touch each other.")});
    }
    addQualifiers(scene, first, reasons);
    addQualifiers(scene, second, reasons);
    return reasons;
}

Fix fixBy(std::string label, std::function<void(SceneEdit&)> alter) {
    return {std::move(label), [alter = std::move(alter)](const Scene& scene) {
                SceneEdit edit(scene);
                alter(edit);
                return edit.finish();
            }};
}

bool isOneSidedChain(const Fixture& fixture) {
    const auto* chain = std::get_if<Chain>(&fixture.shape);
    return chain && !chain->twoSided && !fixture.oneWay;
}

}  // namespace b2scene
