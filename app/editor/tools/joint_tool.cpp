#include "app/editor/tools/joint_tool.h"

#include "model/edit/joints.h"
#include "model/pointing/picking.h"

namespace b2scene::editor {

void JointTool::press(const Pointer& pointer) {
    move(pointer);
    if (picks_.size() == 2) return create(position_);
    if (!hovered_) {
        throw edit::Refusal((type_() == JointType::Gear
                                 ? tr("Click a revolute or prismatic joint, or the body that turns on it.")
                                 : tr("There is no body here to join."))
                                .toStdString());
    }
    picks_.push_back({*hovered_, position_});
    hovered_.reset();
    const bool needsAnchor = !edit::hasTwoAnchors(type_()) && type_() != JointType::Gear && type_() != JointType::Motor;
    if (picks_.size() == 2 && !needsAnchor) create(position_);
}

void JointTool::move(const Pointer& pointer) {
    if (std::ranges::any_of(picks_, [this](const Pick& pick) { return !scene().contains(pick.item); })) cancel();
    forgetFeedback();
    hovered_ = picks_.size() < 2 ? targetAt(pointer) : std::nullopt;
    position_ = picks_.size() == 2 || edit::hasTwoAnchors(type_()) ? snap(pointer, pointer.world) : pointer.world;
}

bool JointTool::wantsKey(const QKeyEvent& event) const {
    return picks_.size() == 2 && (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter);
}

void JointTool::keyPress(const QKeyEvent& /*event*/) {
    if (!scene().contains(picks_[0].item) || !scene().contains(picks_[1].item)) return;
    bench().workspace().attempt([this] { create(scene()[std::get<BodyId>(picks_[1].item)].position); });
}

bool JointTool::cancel() {
    hovered_.reset();
    forgetFeedback();
    return !std::exchange(picks_, {}).empty();
}

bool JointTool::takeBack() {
    if (picks_.empty()) return false;
    picks_.pop_back();
    return true;
}

void JointTool::paint(render::Canvas& canvas) const {
    namespace theme = render::theme;
    if (hovered_) outline(canvas, *hovered_, {theme::kJoint.withOpacity(0.7), 2});
    for (std::size_t index = 0; index < picks_.size(); ++index) {
        outline(canvas, picks_[index].item, {theme::kJoint, 2.5});
        canvas.line(picks_[index].at, position_, {theme::kJoint, 1, render::Pattern::Dashed});
        canvas.text(canvas.camera().toScreen(picks_[index].at), index == 0 ? "A" : "B", theme::kCanvas, Qt::AlignCenter,
                    theme::kJoint);
    }
    EditingTool::paint(canvas);
}

QString JointTool::hint() const {
    if (type_() == JointType::Gear)
        return picks_.empty() ? tr("Click the first revolute or prismatic joint.")
                              : tr("Click the joint that it drives. Esc cancels.");
    if (edit::hasTwoAnchors(type_()))
        return picks_.empty() ? tr("Click where the joint holds the first body.")
                              : tr("Click where it holds the second body. Esc cancels.");
    if (picks_.empty()) return tr("Click the body that holds, such as a chassis or a torso.");
    if (picks_.size() == 1) return tr("Click the body that hangs on it, such as a wheel or an arm. Esc cancels.");
    return tr("Click the anchor, or press Enter for the second body's origin. Ctrl toggles snapping.");
}

std::optional<ItemRef> JointTool::targetAt(const Pointer& pointer) const {
    const auto isPicked = [this](const ItemRef& item) { return !picks_.empty() && picks_[0].item == item; };
    const auto canBeGeared = [&](JointId id) { return !isPicked(id) && edit::canBeGeared(typeOf(scene()[id])); };
    for (const ItemRef& part :
         Picker(scene(), document().index(), Picker::Locked::Include).partsAt(pointer.world, pointer.reach)) {
        const auto body = bodyOf(part);
        if (type_() != JointType::Gear) {
            if (body && !isPicked(*body)) return *body;
            continue;
        }
        if (const auto* joint = std::get_if<JointId>(&part); joint && canBeGeared(*joint)) return part;
        for (const JointId joint : body ? scene().jointsOn(scene()[*body].name) : std::vector<JointId>()) {
            if (canBeGeared(joint) && scene()[joint].bodyB == scene()[*body].name) return joint;
        }
    }
    return std::nullopt;
}

void JointTool::create(Vec2 anchor) {
    const std::vector<Pick> picks = picks_;
    cancel();
    document().apply(tr("Add Joint"),
                     type_() == JointType::Gear
                         ? edit::addGear(scene(), std::get<JointId>(picks[0].item), std::get<JointId>(picks[1].item))
                         : edit::addJoint(scene(), {type_(), std::get<BodyId>(picks[0].item),
                                                    std::get<BodyId>(picks[1].item), picks[0].at, anchor}));
}

}  // namespace b2scene::editor
