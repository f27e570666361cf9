#include "model/yaml/scene_reader.h"

#include "model/collision/matrix.h"
#include "model/scene/names.h"
#include "model/scene/overrides.h"
#include "model/scene/scene_edit.h"
#include "model/scene/tally.h"
#include "model/yaml/collision_reader.h"
#include "model/yaml/instance_reader.h"
#include "model/yaml/node_parser.h"
#include "model/yaml/scalars.h"
#include "model/yaml/source_text.h"
#include "model/yaml/syntax_hints.h"

namespace b2scene {
namespace yaml {
namespace {

void refuseNewerFormat(std::string_view number, Position position) {
    if (parseNumber(number).value_or(0) <= kFormat) return;
    throw ReadError(
        ProblemCode::NewerFormat, position,
        concat("The file has format ", number, ", and this release reads up to format ", kFormat, ". Update b2scene."));
}

/// This comes before all other errors: they would only be its effects.
void checkFormat(Node& root) {
    const std::string firstLine = "A scene starts with the line 'b2scene: 1'.";
    if (root.kind == Node::Kind::Empty) throw ReadError(ProblemCode::NotAScene, {}, "The file is empty. " + firstLine);
    const std::vector<Entry> entries = root.kind == Node::Kind::Mapping ? entriesOf(root) : std::vector<Entry>();
    const auto entry =
        std::ranges::find_if(entries, [](const Entry& candidate) { return candidate.key->text == "b2scene"; });
    if (entry == entries.end())
        throw ReadError(ProblemCode::NotAScene, root.position, "This is not a b2scene file. " + firstLine);

    const Node& value = entry->value->resolved();
    const double format = parseNumber(value.text).value_or(0);
    refuseNewerFormat(value.text, entry->key->position);
    if (format < 1 || format != std::trunc(format))
        throw wrongType("b2scene", concat("a format number from 1 to ", kFormat), value);
}

/// A newer file may be past this release's limits, or hold YAML that it refuses, so this does not wait for the parser.
void checkFormatLine(std::string_view source) {
    constexpr std::string_view kLine = "\nb2scene: ";
    std::size_t start = source.starts_with(kLine.substr(1)) ? 0 : source.find(kLine);
    if (start == std::string_view::npos) return;
    if (source[start] == '\n') ++start;
    const std::string_view rest = source.substr(start + kLine.size() - 1);
    refuseNewerFormat(rest.substr(0, rest.find_first_of(" \n")), positionAt(source, start));
}

void refuseExcess(const Excess& excess, const Node& item) {
    if (excess) throw ReadError(ProblemCode::OverLimit, item.position, *excess);
}

template <class Id, class Item>
void nameTheUnnamed(const ItemList<Id, Item>& items, const std::string& stem, SceneEdit& edit) {
    NameSource names([&items](const std::string& name) { return items.find(name).has_value(); });
    for (const Id id : items.findAll("")) edit[id].name = names.numbered(stem);
}

enum class Extent { WholeFile, AnyPart };

bool hasKeyAmong(const Node& node, std::span<const std::string_view> keys) {
    const Node& mapping = node.resolved();
    for (std::size_t at = 0; mapping.kind == Node::Kind::Mapping && at < mapping.children.size(); at += 2) {
        if (std::ranges::count(keys, mapping.children[at].text) > 0) return true;
    }
    return false;
}

/// Whether it has a key that only a scene has, or else only such that both a scene and a body have.
bool isTopLevel(Node& node) {
    if (node.kind != Node::Kind::Mapping) return node.isVacant();
    constexpr std::array<std::string_view, 10> kOwnKeys{"b2scene", "world",     "collision", "layers", "bodies",
                                                        "joints",  "instances", "controls",  "rules",  "tests"};
    return hasKeyAmong(node, kOwnKeys) || std::ranges::all_of(entriesOf(node), [](const Entry& entry) {
               return entry.key->is("images") || findField(Settings{}, "", entry.key->text);
           });
}

class SceneReader {
public:
    ReadResult read(const std::string& source, Extent extent, const Progress& progress) {
        checkFormatLine(source);
        const auto lines = static_cast<std::size_t>(std::ranges::count(source, '\n')) + 1;
        ParsedDocument document = parseDocument(source, [&](std::string_view key, Node& element) {
            progress.report(static_cast<std::size_t>(element.position.line), lines);
            if (key == "bodies") readBody(element);
            if (key == "joints") readJoint(element);
            if (key == "instances") readInstance(element);
            return key == "bodies" || key == "joints" || key == "instances";
        });
        Node& root = document.root.resolved();
        if (extent == Extent::WholeFile || hasKeyAmong(root, std::array{std::string_view("b2scene")}))
            checkFormat(root);
        bool bareFixtures = false;
        log_.attempt([&] {
            if (extent == Extent::WholeFile || isTopLevel(root))
                return root.isVacant() ? void() : readTopLevel(document.root);
            bareFixtures = readLooseItems(root);
        });
        refuseExcess(tally_.add(scene_.settings), document.root);
        refuseExcess(findExcess(scene_.collision), document.root);
        if (!log_.problems.empty()) {
            std::ranges::stable_sort(log_.problems, {}, &Problem::position);
            return {.errors = std::move(log_.problems)};
        }

        keepComments(scene_.settings.closingComments, "", std::move(document.closingComments));
        SceneEdit naming(scene_);
        nameTheUnnamed(scene_.bodies(), "body", naming);
        nameTheUnnamed(scene_.joints(), "joint", naming);
        nameTheUnnamed(scene_.instances(), "instance", naming);
        scene_.apply(naming.finish());
        return {std::move(scene_),          {},           std::move(log_.sources),
                !document.anchored.empty(), bareFixtures, std::move(log_.doubtfulMasks)};
    }

private:
    void readTopLevel(Node& root) {
        Settings& settings = scene_.settings;
        // The long lists still hold elements if they were anchored or merged, and so could not be streamed.
        const auto rest = [this](std::string_view key, void (SceneReader::*readOne)(Node&)) {
            return ExtraKey{key, [this, key, readOne](Node& list) {
                                readEach(key, list, log_,
                                         [&](Node& element, std::size_t /*index*/) { (this->*readOne)(element); });
                            }};
        };
        ItemReader(settings, SceneRef{}, "the scene", log_)
            .read(
                root,
                {
                    {"b2scene", [](Node& /*checkedAlready*/) {}},
                    {"collision", [this](Node& value) { scene_.collision = readCollision(value, log_); }},
                    rest("bodies", &SceneReader::readBody),
                    rest("joints", &SceneReader::readJoint),
                    rest("instances", &SceneReader::readInstance),
                    listKey(
                        "layers", "a layer", settings.layers, [](std::size_t index) { return LayerRef{index}; }, log_),
                    imagesKey(settings.images, std::nullopt),
                    listKey(
                        "controls", "a control", settings.controls, [](std::size_t index) { return ControlRef{index}; },
                        log_),
                    listKey(
                        "rules", "a rule", settings.rules, [](std::size_t index) { return RuleRef{index}; }, log_),
                    rest("tests", &SceneReader::readTest),
                    {"converted",
                     [&](Node& value) { settings.converted = value.isVacant() ? "" : readText("converted", value); }},
                });
    }

    /// Bodies, instances or fixtures, one or a list. Returns whether they are fixtures.
    bool readLooseItems(Node& root) {
        const std::span<Node> items = root.kind == Node::Kind::Sequence ? root.children : std::span(&root, 1);
        if (!hasKeyAmong(items.front(), kShapeKeys)) {
            for (Node& item : items)
                hasKeyAmong(item, std::array{std::string_view("scene")}) ? readInstance(item) : readBody(item);
            return false;
        }
        Body carrier;
        for (Node& item : items) {
            const FixtureRef ref{{}, carrier.fixtures.size()};
            log_.attempt([&] { readFixture(item, carrier.fixtures.emplace_back(), ref); });
        }
        refuseExcess(tally_.add(carrier), root);
        scene_.add(std::move(carrier));
        return true;
    }

    void readBody(Node& node) {
        const BodyId id{scene_.bodies().nextNumber()};
        Body body;
        const auto readFixtures = [&](Node& list) {
            body.fixtures.reserve(list.children.size());
            readEach("fixtures", list, log_, [&](Node& element, std::size_t index) {
                readFixture(element, body.fixtures.emplace_back(), {id, index});
            });
        };
        log_.attempt([&] {
            ItemReader(body, id, "a body", log_).read(node, {{"fixtures", readFixtures}, imagesKey(body.images, id)});
        });
        refuseExcess(tally_.add(body), node);
        scene_.add(std::move(body));
    }

    void readFixture(Node& node, Fixture& fixture, FixtureRef ref) {
        const std::size_t errorsBefore = log_.problems.size();
        ItemReader reader(fixture, ref, "a fixture", log_);
        reader.read(node);
        if (reader.sections().size() > 1) {
            throw ReadError(ProblemCode::RepeatedKey, node.position,
                            concat("A fixture has one shape, but this has a ", reader.sections()[0], " and a ",
                                   reader.sections()[1], ". Put a dash before each."));
        }
        if (reader.sections().empty() && log_.problems.size() == errorsBefore) {
            throw ReadError(ProblemCode::MissingKey, node.position,
                            concat("A fixture needs a shape, such as circle: {radius: 0.5}. The shapes are ",
                                   join(Names(kShapeKeys.begin(), kShapeKeys.end()), ", "), "."));
        }
    }

    void readJoint(Node& node) {
        const JointId id{scene_.joints().nextNumber()};
        Joint joint;
        log_.attempt([&] { ItemReader(joint, id, "a joint", log_).read(node); });
        refuseExcess(tally_.add(joint), node);
        scene_.add(std::move(joint));
    }

    void readInstance(Node& node) {
        SceneInstance instance;
        log_.attempt([&] { yaml::readInstance(node, instance, InstanceId{scene_.instances().nextNumber()}, log_); });
        refuseExcess(tally_.add(instance), node);
        scene_.add(std::move(instance));
    }

    void readTest(Node& node) {
        const TestRef ref{scene_.settings.tests.size()};
        LevelTest& test = scene_.settings.tests.emplace_back();
        const auto holdAt = [ref](std::size_t index) { return KeyHoldRef{ref, index}; };
        const auto expectationAt = [ref](std::size_t index) { return ExpectationRef{ref, index}; };
        ItemReader(test, ref, "a test", log_)
            .read(node, {listKey("keys", "a held key", test.keys, holdAt, log_),
                         listKey("expect", "an expectation", test.expect, expectationAt, log_)});
    }

    ExtraKey imagesKey(std::vector<Image>& images, std::optional<BodyId> body) {
        return listKey(
            "images", "an image", images,
            [body](std::size_t index) {
                return ImageRef{body, index};
            },
            log_);
    }

    ReadLog log_;
    Tally tally_;
    Scene scene_;
};

ReadResult readExtent(std::string bytes, Extent extent, const Progress& progress) {
    ReadResult result;
    std::string source;
    try {
        source = decodeSource(std::move(bytes));
        result = SceneReader().read(source, extent, progress);
        if (result.scene && !result.scene->collision.link) result.settleMasks();
    } catch (const ReadError& error) {
        result.errors = {error.problem()};
    }
    if (!result.scene) {
        if (const auto conflict = findConflictMarker(source)) result.errors = {conflict->problem()};
    }
    return result;
}

}  // namespace
}  // namespace yaml

void ReadResult::settleMasks() {
    if (doubtfulMasks.empty()) return;
    const Matrix matrix(scene->collision);
    const auto settle = [&matrix](CategorySet& mask) {
        if (!matrix.findCategory(std::get<Names>(mask).front())) mask = AllCategories{};
    };
    SceneEdit edit(*scene);
    for (const ItemRef& item : std::exchange(doubtfulMasks, {})) {
        if (const auto* given = std::get_if<OverrideRef>(&item)) {
            settle(std::get<CategorySet>(valueIn(edit[given->instance].overrides[given->index], "", "mask")));
            continue;
        }
        const auto* fixture = std::get_if<FixtureRef>(&item);
        settle(fixture ? *edit[*fixture].mask : *edit.collision().presets[std::get<MatrixRef>(item).index].mask);
    }
    scene->apply(edit.finish());
}

ReadResult readScene(std::string bytes, const Progress& progress) {
    return yaml::readExtent(std::move(bytes), yaml::Extent::WholeFile, progress);
}

ReadResult readSceneOrPart(std::string bytes, const Progress& progress) {
    return yaml::readExtent(std::move(bytes), yaml::Extent::AnyPart, progress);
}

}  // namespace b2scene
