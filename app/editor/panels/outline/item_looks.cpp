#include "app/editor/panels/outline/item_looks.h"

#include "app/editor/widgets/looks.h"
#include "app/editor/widgets/qt_text.h"
#include "model/base/overloaded.h"
#include "render/theme.h"

namespace b2scene::editor {
namespace {

/// A body's include those of its parts.
Problems problemsOfItem(const Document& document, const ItemRef& item) {
    const auto body = bodyOf(item);
    ItemRef owner = body ? *body : item;
    if (std::holds_alternative<ControlRef>(owner)) owner = ControlRef{};
    if (std::holds_alternative<ImageRef>(owner)) owner = SceneRef{};
    Problems found;
    for (const ProblemLedger* ledger : {&document.compiled().errors(), &document.warnings().ledger()}) {
        std::ranges::copy_if(ledger->of(owner), std::back_inserter(found), [&](const Problem& problem) {
            return std::holds_alternative<BodyId>(item) || problem.item == item;
        });
    }
    return found;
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
            [&](ImageRef ref) { return pathToQt(std::filesystem::path(scene[ref].file).filename()); },
            [&](ControlRef ref) { return toQt(concat(scene[ref].key, " → ", scene[ref].joint, scene[ref].body)); },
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
    const std::string name = ownNameOf(scene, item);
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

bool matchesSearch(const Scene& scene, const ItemRef& item, const QString& text) {
    const auto holds = [&text](const std::string& word) { return toQt(word).contains(text, Qt::CaseInsensitive); };
    if (holds(ownNameOf(scene, item)) || kindOf(scene, item).startsWith(text, Qt::CaseInsensitive) ||
        std::ranges::any_of(labelsOf(scene, item), holds))
        return true;
    if (const auto* image = std::get_if<ImageRef>(&item)) return holds(scene[*image].file);
    if (const auto* body = std::get_if<BodyId>(&item)) {
        for (FixtureRef fixture{*body}; fixture.index < scene[*body].fixtures.size(); ++fixture.index) {
            if (matchesSearch(scene, fixture, text)) return true;
        }
        for (ImageRef image{*body}; image.index < scene[*body].images.size(); ++image.index) {
            if (matchesSearch(scene, image, text)) return true;
        }
    }
    return false;
}

}  // namespace b2scene::editor
