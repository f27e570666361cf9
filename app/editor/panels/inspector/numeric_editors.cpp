#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include "app/editor/panels/inspector/value_editor.h"
#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/looks.h"
#include "app/editor/widgets/qt_text.h"
#include "render/theme.h"

namespace b2scene::editor {
namespace {

/// One step is a whole degree or a whole unit of a large value, and otherwise a tenth. It stops at the range's ends.
double stepWithin(const FieldInfo& info, double value, double steps) {
    const bool coarse =
        std::holds_alternative<int>(info.prototype) || info.unit.starts_with("°") || std::abs(value) >= 50;
    const double next = std::clamp(edit::stepped(value, coarse ? steps : steps / 10), info.minimum, info.maximum);
    return info.excludesMinimum && next == info.minimum ? value : next;
}

class NumberEditor : public ValueEditor {
public:
    NumberEditor(const FieldInfo& info, Workspace& workspace)
        : ValueEditor(info, workspace), field_(add(newNumberField({}, modelText(info.unit)))) {
        connect(field_, &NumberField::entered, this, [this](const edit::TypedNumber& typed) {
            Q_EMIT edited([&](const Value& old) { return pack(typed.appliedTo(unpack(old).value_or(automatic_))); },
                          Editing::Once);
        });
        connect(field_, &NumberField::cleared, this, [this] {
            if (!this->info().required) setTo(inherits_ ? Unset{} : this->info().defaultValue);
        });
        connect(field_, &NumberField::stepped, this, [this](double steps) {
            Q_EMIT edited(
                [&](const Value& old) {
                    return pack(stepWithin(this->info(), unpack(old).value_or(automatic_), steps));
                },
                Editing::InSeries);
        });
    }

    void present(const edit::SharedField& field) override {
        automatic_ = field.automatic.value_or(0);
        inherits_ = field.inherits;
        showOverride(field.overrides);
        if (field.mixed) return field_->showValue(std::nullopt, mixedText());
        if (inherits_)
            return field_->showValue(unpack(field.value),
                                     ValueEditor::tr("inherited (%1)").arg(showNumber(automatic_)));
        const QString automatic =
            field.automatic ? ValueEditor::tr("auto (%1)").arg(showNumber(automatic_)) : autoText();
        field_->showValue(unpack(field.value), info().isOptional() ? automatic : QString());
    }

private:
    /// A button marks a value that hides the material's, and takes it away.
    void showOverride(bool overrides) {
        if (overrides && !reset_) {
            reset_ = add(new QToolButton, 0);
            describe(*reset_, objectName() + ".reset", ValueEditor::tr("Reset %1").arg(modelText(info().label)),
                     ValueEditor::tr("This overrides the material. Take the material's value again."));
            reset_->setIcon(tintedIcon("restart", render::theme::kJoint));
            reset_->setFocusPolicy(Qt::TabFocus);
            connect(reset_, &QToolButton::clicked, this, [this] { setTo(Unset{}); });
            setTabOrder(field_, reset_);
        }
        if (reset_) reset_->setVisible(overrides);
    }

    Value pack(double number) const {
        if (!std::holds_alternative<int>(info().prototype)) return number;
        return static_cast<int>(std::lround(std::clamp(number, -2e9, 2e9)));
    }

    static std::optional<double> unpack(const Value& value) {
        if (const int* whole = std::get_if<int>(&value)) return *whole;
        if (const double* number = std::get_if<double>(&value)) return *number;
        return std::nullopt;
    }

    NumberField* field_;
    QToolButton* reset_ = nullptr;
    double automatic_ = 0;
    bool inherits_ = false;
};

/// A vector, or the two of a segment.
class VectorEditor : public ValueEditor {
public:
    VectorEditor(const FieldInfo& info, Workspace& workspace) : ValueEditor(info, workspace) {
        auto* grid = new QGridLayout;
        row().addLayout(grid);
        const std::size_t count = std::holds_alternative<Segment>(info.prototype) ? 4 : 2;
        const QStringList letters = info.key == "size" ? QStringList{ValueEditor::tr("w"), ValueEditor::tr("h")}
                                                       : QStringList{ValueEditor::tr("x"), ValueEditor::tr("y")};
        for (std::size_t part = 0; part < count; ++part) {
            const int axis = static_cast<int>(part % 2);
            NumberField* field = fields_.emplace_back(newNumberField(letters[axis], modelText(info.unit)));
            if (count > 2) field->setLabel(ValueEditor::tr("End %1").arg(part / 2 + 1));
            grid->addWidget(field, static_cast<int>(part / 2), axis);
            connect(field, &NumberField::entered, this, [=, this](const edit::TypedNumber& typed) {
                change(
                    part, [&typed](double old) { return typed.appliedTo(old); }, Editing::Once);
            });
            connect(field, &NumberField::stepped, this, [=, this](double steps) {
                change(
                    part, [&](double old) { return stepWithin(this->info(), old, steps); }, Editing::InSeries);
            });
            connect(field, &NumberField::cleared, this, [this] {
                if (this->info().isOptional()) setTo(Unset{});
            });
        }
    }

    void present(const edit::SharedField& field) override {
        Value value = field.value;
        for (std::size_t part = 0; part < fields_.size(); ++part) {
            if (field.mixedAxes.at(part % 2)) {
                fields_[part]->showValue(std::nullopt, mixedText());
            } else if (std::holds_alternative<Unset>(value)) {
                fields_[part]->showValue(std::nullopt, autoText());
            } else {
                fields_[part]->showValue(coordinate(value, part));
            }
        }
    }

private:
    static double& coordinate(Value& value, std::size_t part) {
        Vec2& point =
            std::holds_alternative<Segment>(value) ? std::get<Segment>(value).at(part / 2) : std::get<Vec2>(value);
        return part % 2 == 0 ? point.x : point.y;
    }

    /// An image that sets no size has that of its picture.
    Vec2 automaticVector() const {
        const Document& document = workspace().current();
        const std::vector<ImageRef> images = selected<ImageRef>(document.selection());
        return info().key == "size" && !images.empty() ? document.index().boxOf(document.scene()[images.front()]).size
                                                       : Vec2{};
    }

    void change(std::size_t part, const std::function<double(double)>& update, Editing editing) {
        Q_EMIT edited(
            [&](Value value) {
                if (std::holds_alternative<Unset>(value)) value = automaticVector();
                coordinate(value, part) = update(coordinate(value, part));
                return value;
            },
            editing);
    }

    std::vector<NumberField*> fields_;
};

/// An image's part of its sheet.
class RectEditor : public ValueEditor {
public:
    RectEditor(const FieldInfo& info, Workspace& workspace) : ValueEditor(info, workspace) {
        auto* grid = new QGridLayout;
        row().addLayout(grid);
        const QStringList letters{ValueEditor::tr("x"), ValueEditor::tr("y"), ValueEditor::tr("w"),
                                  ValueEditor::tr("h")};
        for (std::size_t part = 0; part < kParts.size(); ++part) {
            NumberField* field = fields_.at(part) =
                newNumberField(letters[static_cast<int>(part)], modelText(info.unit));
            grid->addWidget(field, static_cast<int>(part / 2), static_cast<int>(part % 2));
            connect(field, &NumberField::entered, this, [=, this](const edit::TypedNumber& typed) {
                change(
                    part, [&typed](double old) { return typed.appliedTo(old); }, Editing::Once);
            });
            connect(field, &NumberField::stepped, this, [=, this](double steps) {
                change(
                    part, [&](double old) { return std::max(old + steps, part < 2 ? 0.0 : 1.0); }, Editing::InSeries);
            });
            connect(field, &NumberField::cleared, this, [this] { setTo(Unset{}); });
        }
        auto* pick = new QPushButton(ValueEditor::tr("Pick Sprite…"));
        describe(*pick, "pickFromSheet", ValueEditor::tr("Pick sprite"),
                 ValueEditor::tr("Choose the part in a picture of the sheet"));
        grid->addWidget(pick, 2, 0, 1, 2);
        connect(pick, &QPushButton::clicked, &workspace, &Workspace::spriteWanted);
    }

    void present(const edit::SharedField& field) override {
        const auto* rect = field.mixed ? nullptr : std::get_if<PixelRect>(&field.value);
        for (std::size_t part = 0; part < kParts.size(); ++part) {
            rect ? fields_.at(part)->showValue(rect->*kParts.at(part))
                 : fields_.at(part)->showValue(std::nullopt, field.mixed ? mixedText() : autoText());
        }
    }

private:
    static constexpr std::array kParts{&PixelRect::x, &PixelRect::y, &PixelRect::width, &PixelRect::height};

    PixelRect wholePicture() const {
        Document& document = workspace().current();
        const std::vector<ImageRef> images = selected<ImageRef>(document.selection());
        const Vec2 pixels =
            images.empty() ? Vec2{} : document.pictures().entry(document.scene()[images.front()].file).pixels;
        return {0, 0, wholeOf(std::max(pixels.x, 1.0)), wholeOf(std::max(pixels.y, 1.0))};
    }

    static int wholeOf(double number) { return static_cast<int>(std::clamp(std::round(number), -2e9, 2e9)); }

    void change(std::size_t part, const std::function<double(double)>& update, Editing editing) {
        Q_EMIT edited(
            [&](const Value& old) {
                PixelRect rect = std::holds_alternative<Unset>(old) ? wholePicture() : std::get<PixelRect>(old);
                rect.*kParts.at(part) = wholeOf(update(rect.*kParts.at(part)));
                return rect;
            },
            editing);
    }

    std::array<NumberField*, kParts.size()> fields_{};
};

/// Points are edited in the viewport, or one at a time once selected.
class PointsEditor : public ValueEditor {
public:
    PointsEditor(const FieldInfo& info, Workspace& workspace) : ValueEditor(info, workspace), label_(add(new QLabel)) {
        label_->setObjectName("faint");
        label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

    void present(const edit::SharedField& field) override {
        label_->setText(field.mixed
                            ? mixedText()
                            : ValueEditor::tr("%1, edited in the viewport").arg(std::get<Points>(field.value).size()));
    }

private:
    QLabel* label_;
};

}  // namespace

ValueEditor* newNumericEditor(const FieldInfo& info, Workspace& workspace) {
    const Value& type = info.prototype;
    if (std::holds_alternative<double>(type) || std::holds_alternative<int>(type))
        return new NumberEditor(info, workspace);
    if (std::holds_alternative<Vec2>(type) || std::holds_alternative<Segment>(type))
        return new VectorEditor(info, workspace);
    if (std::holds_alternative<PixelRect>(type)) return new RectEditor(info, workspace);
    if (std::holds_alternative<Points>(type)) return new PointsEditor(info, workspace);
    return nullptr;
}

}  // namespace b2scene::editor
