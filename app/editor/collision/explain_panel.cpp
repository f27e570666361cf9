#include "app/editor/collision/explain_panel.h"

#include <QPushButton>

#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/looks.h"
#include "app/editor/widgets/qt_text.h"
#include "app/editor/widgets/tab_order.h"
#include "model/scene/names.h"
#include "render/theme.h"

namespace b2scene::editor {
namespace {

constexpr std::size_t kMostReasonsShown = 30;
constexpr int kWidestFix = 220;  // pixels

QString nameOfParty(const Scene& scene, const Party& party) {
    const auto* body = std::get_if<BodyId>(&party);
    return toQt(body ? scene[*body].name : pathOf(scene, std::get<FixtureRef>(party)));
}

/// For an instance, its body that is nearest to the other item.
std::optional<Party> partyOf(const Document& document, const ItemRef& item, const ItemRef& other) {
    if (const auto* body = std::get_if<BodyId>(&item)) return *body;
    if (const auto* fixture = std::get_if<FixtureRef>(&item)) return *fixture;
    const Scene& scene = document.scene();
    const auto* instance = std::get_if<InstanceId>(&item);
    if (!instance || scene.bodiesOf(*instance).empty()) return std::nullopt;
    const Vec2 target = document.index().boundsOf(scene, other).center();
    return std::ranges::min(scene.bodiesOf(*instance), {}, [&](BodyId id) {
        return std::pair(scene[id].fixtures.empty(), distance(document.index().boundsOf(scene, id).center(), target));
    });
}

QIcon iconOfEffect(Effect effect) {
    if (effect == Effect::Allows) return tintedIcon("check", render::theme::kJoint);
    return icon(effect == Effect::Prevents ? "error" : "warning");
}

}  // namespace

ExplainPanel::ExplainPanel(Workspace& workspace) : workspace_(workspace) {
    describe(*this, "reasons", tr("Why two things collide or not"),
             tr("Each rule that decides whether the two selected items touch"));
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&workspace, &Workspace::updatedForPanels, this, &ExplainPanel::refresh);
}

std::optional<std::array<Party, 2>> ExplainPanel::partiesIn(const Document& document) {
    const Selection& selection = document.selection();
    if (selection.size() != 2) return std::nullopt;
    const auto first = partyOf(document, *selection.begin(), *selection.rbegin());
    const auto second = partyOf(document, *selection.rbegin(), *selection.begin());
    return first && second ? std::optional(std::array{*first, *second}) : std::nullopt;
}

void ExplainPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ExplainPanel::refresh() {
    if (!isVisible()) return;
    const Document& document = workspace_.current();
    const auto parties = partiesIn(document);
    QStringList texts{tr("Select two bodies, fixtures or instances to see why they collide or not.")};
    explanation_ = {};
    if (parties) {
        explanation_ = explain(document.scene(), document.compiled(), (*parties)[0], (*parties)[1]);
        explanation_.reasons.resize(std::min(explanation_.reasons.size(), kMostReasonsShown));
        texts[0] = (explanation_.collides ? tr("%1 and %2 can touch.") : tr("%1 and %2 cannot touch."))
                       .arg(nameOfParty(document.scene(), (*parties)[0]), nameOfParty(document.scene(), (*parties)[1]));
    }
    for (const Reason& reason : explanation_.reasons) {
        texts << toQt(reason.message);
        for (const Fix& fix : reason.fixes) texts << toQt(fix.label);
    }
    if (std::exchange(shown_, texts) == texts) return;

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(8, 6, 8, 6);
    column->setSpacing(4);
    QLabel* headline = newPlainLabel(texts[0]);
    headline->setObjectName(parties ? "verdict" : "faint");
    if (parties) headline->setStyleSheet("font-weight: 600");
    column->addWidget(headline);
    for (const Reason& reason : explanation_.reasons) column->addLayout(rowFor(reason));
    column->addStretch();
    // Later, because one of its buttons may be what led here.
    if (QWidget* old = takeWidget()) old->deleteLater();
    setWidget(content);
    setAccessibleDescription(texts.join('\n'));
    chainTabOrder(this, controlsIn(*column));
}

QLayout* ExplainPanel::rowFor(const Reason& reason) {
    auto* mark = new QLabel;
    mark->setPixmap(iconOfEffect(reason.effect).pixmap(16));
    QLabel* message = newPlainLabel(toQt(reason.message));
    message->setAlignment(Qt::AlignTop);
    message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* buttons = new QVBoxLayout;
    const auto place = static_cast<std::size_t>(&reason - explanation_.reasons.data());
    for (std::size_t index = 0; index < reason.fixes.size(); ++index) {
        const QString label = toQt(reason.fixes[index].label);
        auto* button = new QPushButton(plainCaption(fontMetrics().elidedText(label, Qt::ElideMiddle, kWidestFix)));
        describe(*button, "fix", label, plainTip(label));
        connect(button, &QPushButton::clicked, this, [this, place, index, label] {
            const Fix fix = explanation_.reasons[place].fixes[index];
            workspace_.edit(label, fix.make);
        });
        buttons->addWidget(button);
    }
    buttons->addStretch();

    auto* row = new QHBoxLayout;
    row->addWidget(mark, 0, Qt::AlignTop);
    row->addWidget(message, 1);
    row->addLayout(buttons);
    return row;
}

}  // namespace b2scene::editor
