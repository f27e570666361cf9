#include "app/editor/panels/outline/item_looks.h"

#include "app/editor/widgets/looks.h"
#include "app/editor/widgets/qt_text.h"
#include "model/base/overloaded.h"
#include "model/play/reactions.h"
#include "model/scene/names.h"
#include "render/theme.h"

namespace b2scene::editor {
namespace {

/// A body's include those of its parts, and an instance's those of its items.
Problems problemsOfItem(const Document& document, const ItemRef& item) {
    const auto body = bodyOf(item);
    ItemRef owner = body ? *body : item;
    if (std::holds_alternative<ControlRef>(owner) || std::holds_alternative<RuleRef>(owner)) owner = ControlRef{};
    if (std::holds_alternative<ImageRef>(owner) || std::holds_alternative<LayerRef>(owner)) owner = SceneRef{};
    Problems found;
    for (const ProblemLedger* ledger : {&document.compiled().errors(), &document.warnings().ledger()}) {
        std::ranges::copy_if(ledger->of(owner), std::back_inserter(found), [&](const Problem& problem) {
            return std::holds_alternative<BodyId>(item) || std::holds_alternative<InstanceId>(item) ||
                   problem.item == item;
        });
    }
    const auto* instance = std::get_if<InstanceId>(&item);
    if (!instance || (document.compiled().errors().empty() && document.warnings().ledger().empty())) return found;
    const auto addOf = [&](const ItemRef& placed) {
        std::ranges::move(problemsOfItem(document, placed), std::back_inserter(found));
    };
    std::ranges::for_each(document.scene().bodiesOf(*instance), addOf);
    std::ranges::for_each(document.scene().jointsOf(*instance), addOf);
    return found;
}

/// Many images share a sheet or a map.
QString fileAndPartOf(const Image& image) {
    std::string words = std::filesystem::path(image.file).filename().string();
    if (image.source) words += concat(" [", image.source->x, ", ", image.source->y, "]");
    if (!image.mapLayer.empty()) words += ": " + image.mapLayer;
    return toQt(words);
}

QString kindOf(const Scene& scene, const ItemRef& item) {
    return std::visit(
        Overloaded{
            [&](BodyId id) {
                return QObject::tr("%1 body").arg(
                    modelText(kBodyTypeKeys.at(static_cast<std::size_t>(scene[id].type))));
            },
            [&](FixtureRef ref) {
                const QString shape = modelText(kShapeKeys.at(scene[ref].shape.index()));
                return scene[ref].sensor ? QObject::tr("%1 sensor").arg(shape) : shape;
            },
            [&](JointId id) {
                return QObject::tr("%1 joint").arg(modelText(kJointTypeKeys.at(scene[id].kind.index())));
            },
            [&](ImageRef ref) { return fileAndPartOf(scene[ref]); },
            [&](ControlRef ref) { return toQt(concat(scene[ref].key, " → ", scene[ref].joint, scene[ref].body)); },
            [&](RuleRef ref) { return toQt(describeRule(scene[ref])); },
            [&](InstanceId id) { return QObject::tr("instance of %1").arg(toQt(scene[id].scene)); },
            [](LayerRef /*ref*/) { return QObject::tr("layer"); },
            [](const auto& /*unlisted*/) { return QString(); },
        },
        item);
}

Names labelsOf(const Scene& scene, const ItemRef& item) {
    return std::visit(
        [&]<class Ref>(const Ref& ref) {
            Names labels;
            if constexpr (requires { scene[ref].metadata; }) labels = scene[ref].metadata.tags;
            if constexpr (std::is_same_v<Ref, FixtureRef>) {
                const Fixture& fixture = scene[ref];
                if (const Names* categories = fixture.category ? std::get_if<Names>(&*fixture.category) : nullptr)
                    labels.insert(labels.begin(), categories->begin(), categories->end());
                if (!fixture.preset.empty()) labels.push_back(fixture.preset);
            }
            return labels;
        },
        item);
}

}  // namespace

std::string ownNameOf(const Scene& scene, const ItemRef& item) {
    return std::visit(
        [&](const auto& ref) {
            if constexpr (requires { scene[ref].name; }) return scene[ref].name;
            return std::string();
        },
        item);
}

QString captionOf(const Scene& scene, const ItemRef& item) {
    std::string name = ownNameOf(scene, item);
    if (scene.placerOf(item)) name = pathInside(name);
    return name.empty() ? kindOf(scene, item) : toQt(name);
}

QIcon iconOf(const Document& document, const ItemRef& item) {
    if (const Problems problems = problemsOfItem(document, item); !problems.empty())
        return icon(hasErrors(problems) ? "error" : "warning");
    const Scene& scene = document.scene();
    const auto shapeIcon = [&](FixtureRef ref, const QString& name) {
        return tintedIcon(
            name, document.compiled().matrix().colorOf(document.compiled().body(ref.body)->fixtures[ref.index].filter));
    };
    return std::visit(Overloaded{
                          [&](BodyId id) {
                              const QString name =
                                  "body-" + toQt(kBodyTypeKeys.at(static_cast<std::size_t>(scene[id].type)));
                              return scene[id].fixtures.empty() ? tintedIcon(name, render::theme::kFaintText)
                                                                : shapeIcon({id, 0}, name);
                          },
                          [&](FixtureRef ref) { return shapeIcon(ref, toQt(kShapeKeys.at(scene[ref].shape.index()))); },
                          [](JointId /*id*/) { return tintedIcon("joint", render::theme::kJoint); },
                          [](ImageRef /*ref*/) { return icon("image"); },
                          [](InstanceId /*id*/) { return tintedIcon("instance", render::theme::kPrefab); },
                          [](LayerRef /*ref*/) { return icon("layer"); },
                          [](RuleRef /*ref*/) { return icon("rule"); },
                          [](const auto& /*control*/) { return icon("key"); },
                      },
                      item);
}

QString tipOf(const Document& document, const ItemRef& item) {
    QStringList lines{kindOf(document.scene(), item)};
    if (const Names labels = labelsOf(document.scene(), item); !labels.empty()) lines << toQt(join(labels, ", "));
    for (const Problem& problem : problemsOfItem(document, item)) lines << toQt(problem.message);
    return lines.join('\n');
}

bool matchesSearch(const Document& document, const ItemRef& item, const Query& query) {
    const Scene& scene = document.scene();
    const auto isFound = [&](const std::string& word) {
        const QString text = toQt(word);
        const auto holds = [&text](const std::string& label) {
            return toQt(label).contains(text, Qt::CaseInsensitive);
        };
        return anyPartOf(scene, item, [&](const ItemRef& part) {
            const auto* image = std::get_if<ImageRef>(&part);
            const auto* instance = std::get_if<InstanceId>(&part);
            const QString kind = kindOf(scene, part);
            return holds(ownNameOf(scene, part)) || kind.startsWith(text, Qt::CaseInsensitive) ||
                   kind.endsWith(" " + text, Qt::CaseInsensitive) ||
                   std::ranges::any_of(labelsOf(scene, part), holds) || (image && holds(scene[*image].file)) ||
                   (instance && holds(scene[*instance].scene));
        });
    };
    return std::ranges::all_of(query.words(), isFound) &&
           query.conditionsHoldFor(scene, document.compiled().matrix(), item);
}

}  // namespace b2scene::editor
