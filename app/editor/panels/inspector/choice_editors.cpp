#include <QCheckBox>
#include <QColorDialog>

#include "app/editor/panels/inspector/value_editor.h"
#include "app/editor/widgets/looks.h"
#include "app/editor/widgets/menu_button.h"
#include "app/editor/widgets/qt_text.h"
#include "model/compile/engine_check.h"
#include "render/theme.h"

namespace b2scene::editor {
namespace {

class FlagEditor : public ValueEditor {
public:
    FlagEditor(const FieldInfo& info, Workspace& workspace) : ValueEditor(info, workspace), box_(add(new QCheckBox)) {
        connect(box_, &QCheckBox::clicked, this, [this](bool on) { setTo(on); });
    }

    void present(const edit::SharedField& field) override {
        box_->setTristate(field.mixed);
        box_->setCheckState(std::get<bool>(field.value) ? Qt::Checked : Qt::Unchecked);
        if (field.mixed) box_->setCheckState(Qt::PartiallyChecked);
        box_->setText(field.mixed ? mixedText() : QString());
    }

private:
    QCheckBox* box_;
};

class ChoiceEditor : public ValueEditor {
public:
    ChoiceEditor(const FieldInfo& info, Workspace& workspace)
        : ValueEditor(info, workspace), button_(add(new MenuButton([this](QMenu& menu) { fill(menu); }))) {}

    void present(const edit::SharedField& field) override {
        chosen_ = field.mixed ? std::nullopt : std::optional(std::get<Choice>(field.value));
        button_->showChoice(chosen_ ? captionOf(*chosen_) : mixedText());
    }

private:
    QString captionOf(Choice choice) const {
        return modelText(labelFor(info().choices[static_cast<std::size_t>(choice)]));
    }

    void fill(QMenu& menu) {
        const bool isJointType = std::ranges::equal(info().choices, kJointTypeKeys);
        for (std::size_t index = 0; index < info().choices.size(); ++index) {
            if (isJointType && !hasJoint(workspace().current().scene().collision.engine, static_cast<JointType>(index)))
                continue;
            const auto choice = static_cast<Choice>(index);
            addChoice(menu, captionOf(choice), chosen_ == choice, [this, choice] { setTo(choice); });
        }
    }

    MenuButton* button_;
    std::optional<Choice> chosen_;
};

class LayerEditor : public ValueEditor {
public:
    LayerEditor(const FieldInfo& info, Workspace& workspace)
        : ValueEditor(info, workspace), button_(add(new MenuButton([this](QMenu& menu) { fill(menu); }))) {}

    void present(const edit::SharedField& field) override {
        chosen_ = field.mixed ? std::nullopt : std::optional(std::get<std::string>(field.value));
        button_->showChoice(chosen_ ? captionOf(*chosen_) : mixedText());
    }

private:
    static QString captionOf(const std::string& layer) { return layer.empty() ? ValueEditor::tr("None") : toQt(layer); }

    void fill(QMenu& menu) {
        const auto offer = [&](const std::string& name) {
            addChoice(menu, captionOf(name), chosen_ == name, [this, name] { setTo(name); });
        };
        for (const Layer& layer : workspace().current().scene().settings.layers) offer(layer.name);
        offer({});
    }

    MenuButton* button_;
    std::optional<std::string> chosen_;
};

class ColorEditor : public ValueEditor {
public:
    ColorEditor(const FieldInfo& info, Workspace& workspace)
        : ValueEditor(info, workspace), button_(add(new QPushButton)) {
        button_->setProperty("choice", true);
        connect(button_, &QPushButton::clicked, this, [this] {
            const QColor picked = QColorDialog::getColor(render::toQColor(color_), this, modelText(this->info().label),
                                                         QColorDialog::ShowAlphaChannel);
            if (picked.isValid()) setTo(render::fromQColor(picked));
        });
    }

    void present(const edit::SharedField& field) override {
        color_ = std::get<Color>(field.value);
        button_->setIcon(field.mixed ? QIcon() : swatch(color_));
        button_->setText(field.mixed ? mixedText() : toQt(formatColor(color_)));
        button_->setAccessibleDescription(button_->text());
    }

private:
    QPushButton* button_;
    Color color_;
};

}  // namespace

ValueEditor* newChoiceEditor(const FieldInfo& info, Workspace& workspace) {
    if (info.role == Role::LayerName) return new LayerEditor(info, workspace);
    if (std::holds_alternative<bool>(info.prototype)) return new FlagEditor(info, workspace);
    if (std::holds_alternative<Choice>(info.prototype)) return new ChoiceEditor(info, workspace);
    if (std::holds_alternative<Color>(info.prototype)) return new ColorEditor(info, workspace);
    return nullptr;
}

}  // namespace b2scene::editor
