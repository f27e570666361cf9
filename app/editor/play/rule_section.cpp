#include "app/editor/play/rule_section.h"

#include <QMenu>

#include "app/editor/widgets/menu_button.h"
#include "app/editor/widgets/qt_text.h"
#include "model/play/reactions.h"
#include "model/scene/scene_edit.h"

namespace b2scene::editor {

RuleSection::RuleSection(Workspace& workspace)
    : ListSection(workspace, {"Rule", tr("Rules"),
                              tr("What a touch does during play. Click one to edit it; Delete then removes it."),
                              tr("Add Rule"), tr("Have something happen when this body is touched"), "rule"}) {}

bool RuleSection::present() {
    // Beyond these a list is of no use, and making it would slow every edit. The outline has them all.
    constexpr std::size_t kMostListed = 50;
    constexpr std::size_t kMostSearched = 2000;
    const Document& document = workspace().current();
    const Scene& scene = document.scene();
    const auto item = subject();
    if (!item && !document.selection().empty() && !hasSelected<RuleRef>(document.selection())) return false;

    Rows rows;
    for (RuleRef ref; scene.contains(ref) && ref.index < kMostSearched && rows.size() < kMostListed; ++ref.index) {
        const Rule& rule = scene[ref];
        if (item && !concerns(scene, document.compiled(), rule, *item)) continue;
        // Every instance of a prefab brings the same.
        const QString caption = toQt(describeRule(rule));
        if (!rule.placedBy || std::ranges::count(rows, caption, &Rows::value_type::second) == 0)
            rows.emplace_back(ref, caption);
    }
    return showList(std::move(rows));
}

bool RuleSection::canAdd() const {
    const auto body = bodyOf(subject().value_or(SceneRef{}));
    return body && !workspace().current().scene()[*body].fixtures.empty();
}

std::optional<ItemRef> RuleSection::subject() const {
    const Document& document = workspace().current();
    if (document.selection().size() != 1) return std::nullopt;
    const ItemRef& item = *document.selection().begin();
    if (const auto* instance = std::get_if<InstanceId>(&item);
        instance && !document.scene().bodiesOf(*instance).empty())
        return document.scene().bodiesOf(*instance).front();
    if (std::holds_alternative<BodyId>(item) || std::holds_alternative<JointId>(item)) return item;
    return std::nullopt;
}

void RuleSection::listOffers(QMenu& menu) {
    const Document& document = workspace().current();
    const auto body = bodyOf(subject().value_or(SceneRef{}));
    for (const RuleOffer& offer :
         body ? newRulesFor(document.scene(), document.compiled(), *body) : std::vector<RuleOffer>()) {
        Rule shown = offer.rule;
        if (offer.open) shown.*offer.open = tr("the body that you click next…").toStdString();
        const bool isOfKind = document.compiled().matrix().findFilter(offer.rule.touch[1]).has_value();
        addChoice(menu,
                  isOfKind ? tr("%1 (any %2)").arg(toQt(describeRule(shown)), toQt(offer.rule.touch[1]))
                           : toQt(describeRule(shown)),
                  false, [this, offer] { take(offer); });
    }
    if (menu.isEmpty()) menu.addAction(tr("Nothing can touch this yet"))->setEnabled(false);
}

void RuleSection::take(const RuleOffer& offer) {
    if (!offer.open) return add(offer.rule);
    Q_EMIT workspace().bodyWanted([this, offer](const std::string& body) {
        Rule rule = offer.rule;
        rule.*offer.open = body;
        add(rule);
    });
}

void RuleSection::add(const Rule& rule) {
    workspace().edit(tr("Add Rule"), [&rule](const Scene& scene) {
        SceneEdit edit(scene);
        edit.settings().rules.push_back(rule);
        return Edited{edit.finish(), {RuleRef{scene.settings.rules.size()}}};
    });
}

}  // namespace b2scene::editor
