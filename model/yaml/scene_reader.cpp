#include "model/yaml/scene_reader.h"

#include "model/collision/matrix.h"
#include "model/scene/names.h"
#include "model/scene/scene_edit.h"
#include "model/scene/tally.h"
#include "model/yaml/collision_reader.h"
#include "model/yaml/node_parser.h"
#include "model/yaml/scalars.h"
#include "model/yaml/source_text.h"
#include "model/yaml/syntax_hints.h"

namespace b2scene {
namespace yaml {
namespace {

/// This comes before all other errors: they would only be its effects.
void checkFormat(Node& root) {
    const std::string firstLine = concat("A scene starts with the line 'b2scene: ", kFormat, "'.");
    if (root.kind == Node::Kind::Empty) throw ReadError(ProblemCode::NotAScene, {}, "The file is empty. " + firstLine);
    const std::vector<Entry> entries = root.kind == Node::Kind::Mapping ? entriesOf(root) : std::vector<Entry>();
    const auto entry =
        std::ranges::find_if(entries, [](const Entry& candidate) { return candidate.key->text == "b2scene"; });
    if (entry == entries.end())
        throw ReadError(ProblemCode::NotAScene, root.position, "This is not a b2scene file. " + firstLine);

    const Node& value = entry->value->resolved();
    const double format = parseNumber(value.text).value_or(0);
    if (format > kFormat) {
        throw ReadError(ProblemCode::NewerFormat, entry->key->position,
                        concat("The file has format ", value.text, ", and this release reads up to format ", kFormat,
                               ". Update b2scene."));
    }
    if (format != kFormat) throw wrongType("b2scene", concat("the format number ", kFormat), value);
}

void refuseExcess(const Excess& excess, const Node& item) {
    if (excess) throw ReadError(ProblemCode::OverLimit, item.position, *excess);
}

template <class Id, class Item>
void nameTheUnnamed(const ItemList<Id, Item>& items, const std::string& stem, SceneEdit& edit) {
    NameSource names([&items](const std::string& name) { return items.find(name).has_value(); });
    for (const Id id : items.findAll("")) edit[id].name = names.numbered(stem);
}

class SceneReader {
public:
    ReadResult read(const std::string& source, const Progress& progress) {
        const auto lines = static_cast<std::size_t>(std::ranges::count(source, '\n')) + 1;
        ParsedDocument document = parseDocument(source, [&](std::string_view key, Node& element) {
            progress.report(static_cast<std::size_t>(element.position.line), lines);
            if (key == "bodies") readBody(element);
            if (key == "joints") readJoint(element);
            return key == "bodies" || key == "joints";
        });
        checkFormat(document.root.resolved());
        log_.attempt([&] { readTopLevel(document.root); });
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
        scene_.apply(naming.finish());
        return {
            std::move(scene_), {}, std::move(log_.sources), !document.anchored.empty(), std::move(log_.doubtfulMasks)};
    }

private:
    void readTopLevel(Node& root) {
        Settings& settings = scene_.settings;
        // The two lists still hold elements if they were anchored or merged, and so could not be streamed.
        const auto rest = [this](std::string_view key, void (SceneReader::*readOne)(Node&)) {
            return ExtraKey{key, [this, key, readOne](Node& list) {
                                readEach(key, list, log_,
                                         [&](Node& element, std::size_t /*index*/) { (this->*readOne)(element); });
                            }};
        };
        ItemReader(settings, SceneRef{}, "the scene", log_)
            .read(root, {
                            {"b2scene", [](Node& /*checkedAlready*/) {}},
                            {"collision", [this](Node& value) { scene_.collision = readCollision(value, log_); }},
                            rest("bodies", &SceneReader::readBody),
                            rest("joints", &SceneReader::readJoint),
                            imagesKey(settings.images, std::nullopt),
                            listKey(
                                "controls", "a control", settings.controls,
                                [](std::size_t index) { return ControlRef{index}; }, log_),
                        });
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

}  // namespace
}  // namespace yaml

void ReadResult::settleMasks() {
    if (doubtfulMasks.empty()) return;
    const Matrix matrix(scene->collision);
    SceneEdit edit(*scene);
    for (const ItemRef& item : std::exchange(doubtfulMasks, {})) {
        const auto* fixture = std::get_if<FixtureRef>(&item);
        std::optional<CategorySet>& mask =
            fixture ? edit[*fixture].mask : edit.collision().presets[std::get<MatrixRef>(item).index].mask;
        if (!matrix.findCategory(std::get<Names>(*mask).front())) mask = AllCategories{};
    }
    scene->apply(edit.finish());
}

ReadResult readScene(std::string bytes, const Progress& progress) {
    ReadResult result;
    std::string source;
    try {
        source = yaml::decodeSource(std::move(bytes));
        result = yaml::SceneReader().read(source, progress);
        if (result.scene && !result.scene->collision.link) result.settleMasks();
    } catch (const yaml::ReadError& error) {
        result.errors = {error.problem()};
    }
    if (!result.scene) {
        if (const auto conflict = yaml::findConflictMarker(source)) result.errors = {conflict->problem()};
    }
    return result;
}

}  // namespace b2scene
