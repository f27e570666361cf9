#include "app/editor/play/play_tool.h"

#include <QApplication>
#include <QRandomGenerator>

#include "app/editor/play/key_names.h"
#include "app/editor/viewport/key_places.h"
#include "model/play/run_picking.h"

namespace b2scene::editor {
namespace {

constexpr double kSlingRate = 30;  // m/s for each metre pulled, as in Box2D's testbed
constexpr double kDropRate = 5;    // m/s for each metre to the target, likewise

quint32 placeOnKeyboard(const QKeyEvent& event) {
    return event.nativeScanCode() != 0 ? event.nativeScanCode() : static_cast<quint32>(event.key());
}

/// The sign that it types comes first.
std::vector<int> meaningsOf(const QKeyEvent& event) {
    const auto byPlace = usKeyAtPlaceOf(event);
    return byPlace ? std::vector<int>{event.key(), *byPlace} : std::vector{event.key()};
}

}  // namespace

void PlayTool::addKey(Qt::Key key, Repeats repeats, const QString& effect, std::function<void()> run) {
    commands_[key] = {repeats, std::move(run)};
    bench_.gestures.push_back({Gesture::Place::Playing, QKeySequence(key).toString(QKeySequence::NativeText), effect});
}

void PlayTool::launchBomb() {
    const Bounds view = bench_.viewport().camera().visible();
    const Vec2 from{view.center().x + view.size().x * (QRandomGenerator::global()->generateDouble() - 0.5) * 0.8,
                    view.upper.y};
    const Vec2 target = bench_.viewport().mousePosition().value_or(view.center());
    player_.input(Bomb{from, (target - from) * kDropRate, bench_.newShape.category});
}

void PlayTool::beginRun() {
    hold_.reset();
    sling_.reset();
    if (!player_.run()) keysDown_.clear();
    for (const auto& [place, key] : keysDown_) player_.input(KeyDown{key});
}

void PlayTool::press(const Pointer& pointer) {
    if (pointer.constrains()) {
        sling_ = {pointer.world, pointer.world};
        return;
    }
    const Run& run = *player_.run();
    const auto body = bodyAt(run, pointer.world, pointer.reach);
    if (body && (body == kBomb || run.played().scene()[*body].type == BodyType::Dynamic))
        hold_ = Hold{{*body, run.poseOf(*body).toLocal(pointer.world)}, pointer.screen};
    select(pointer, body);
}

void PlayTool::move(const Pointer& pointer) {
    constexpr double kSlack = 3;  // pixels that a click may wander
    if (sling_) (*sling_)[1] = pointer.world;
    if (hold_ && !hold_->dragging && (pointer.screen - hold_->start).manhattanLength() > kSlack) {
        hold_->dragging = true;
        player_.input(hold_->grab);
    }
    if (isDragging()) player_.input(Drag{pointer.world});
}

void PlayTool::release(const Pointer& pointer) {
    if (sling_)
        player_.input(Bomb{(*sling_)[0], ((*sling_)[0] - pointer.world) * kSlingRate, bench_.newShape.category});
    cancel();
}

bool PlayTool::wantsKey(const QKeyEvent& event) const {
    const bool plain = !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    return boundKey(event) || (plain && commandOf(event));
}

void PlayTool::keyPress(const QKeyEvent& event) {
    if (const auto key = boundKey(event)) {
        if (!event.isAutoRepeat() && keysDown_.emplace(placeOnKeyboard(event), *key).second)
            player_.input(KeyDown{*key});
    } else if (const KeyCommand& command = *commandOf(event);
               !event.isAutoRepeat() || command.repeats == Repeats::WhileHeld) {
        command.run();
    }
}

void PlayTool::keyRelease(const QKeyEvent& event) {
    if (event.isAutoRepeat()) return;
    if (const auto down = keysDown_.extract(placeOnKeyboard(event))) player_.input(KeyUp{down.mapped()});
}

void PlayTool::loseFocus() {
    for (const auto& [place, key] : std::exchange(keysDown_, {})) player_.input(KeyUp{key});
}

bool PlayTool::cancel() {
    const bool wasBusy = isDragging() || sling_;
    if (isDragging()) player_.input(LetGo{});
    hold_.reset();
    sling_.reset();
    return wasBusy;
}

void PlayTool::paint(render::Canvas& canvas) const {
    if (!sling_) return;
    const auto [from, pulled] = *sling_;
    const render::Stroke stroke{render::theme::kText};
    canvas.circle(from, kBombRadius, {}, stroke);
    canvas.line(pulled, from, {render::theme::kFaintText, 1.5, render::Pattern::Dashed});
    canvas.arrow(from, from + (from - pulled), stroke);
    canvas.text(canvas.camera().toScreen(pulled) + QPointF(14, 14),
                tr("%1 m/s").arg(qRound(distance(from, pulled) * kSlingRate)), render::theme::kText);
}

QString PlayTool::hint() const {
    if (sling_) return tr("Pull back and let go to throw the bomb. Esc cancels.");
    if (player_.run() && player_.run()->isInPast())
        return tr("Play repeats the recorded run. A drag, a bomb, a key or a live edit starts a new future from here.");
    if (bench_.window().focusWidget() != &bench_.viewport()) return tr("Click the scene to give it the keys again.");
    return tr(
        "Drag a body. Shift-drag aims a bomb, Space drops one. P pauses, O steps, R restarts, Tab hides the panels.");
}

Qt::CursorShape PlayTool::cursor() const {
    if (sling_) return Qt::CrossCursor;
    return isDragging() ? Qt::ClosedHandCursor : Qt::ArrowCursor;
}

std::optional<std::string> PlayTool::boundKey(const QKeyEvent& event) const {
    const auto isBound = [this](const std::string& key) {
        return std::ranges::count(player_.run()->played().bindings(), key, &Binding::key) > 0;
    };
    // Ctrl+S still saves in a scene that binds S.
    const bool isShortcut = (event.modifiers().testFlag(Qt::ControlModifier) && !isBound("Ctrl")) ||
                            (event.modifiers().testFlag(Qt::AltModifier) && !isBound("Alt"));
    if (isShortcut) return std::nullopt;
    for (const int meaning : meaningsOf(event)) {
        if (auto key = nameOfKey(meaning); key && isBound(*key)) return key;
    }
    return std::nullopt;
}

const PlayTool::KeyCommand* PlayTool::commandOf(const QKeyEvent& event) const {
    for (const int meaning : meaningsOf(event)) {
        if (const auto command = commands_.find(meaning); command != commands_.end()) return &command->second;
    }
    return nullptr;
}

void PlayTool::select(const Pointer& pointer, std::optional<BodyId> body) {
    Selection selection;
    if (const auto joint = jointAt(*player_.run(), pointer.world, pointer.reach)) {
        selection.insert(*joint);
    } else if (body && body != kBomb) {
        selection.insert(*body);
    }
    bench_.document().select(std::move(selection));
}

}  // namespace b2scene::editor
