#include "app/editor/prefabs/overrides_section.h"

#include <QPushButton>

#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/qt_text.h"

namespace b2scene::editor {

OverridesSection::OverridesSection(Workspace& workspace, const std::vector<QAction*>& commands)
    : SectionBox("Overrides", tr("Overrides"), Initially::Open, nullptr), workspace_(workspace) {
    setObjectName("overrides");
    rest_->setObjectName("faint");
    rest_->hide();
    auto* row = new QHBoxLayout(buttons_);
    row->setContentsMargins({});
    for (QAction* command : commands) {
        auto* button = new QPushButton(withoutMnemonic(command->text()));
        describe(*button, command->objectName() + "Button", button->text(), command->toolTip());
        connect(button, &QPushButton::clicked, command, &QAction::trigger);
        row->addWidget(button);
    }
}

bool OverridesSection::present() {
    constexpr std::size_t kMostRows = 12;
    const Scene& scene = workspace_.current().scene();
    fields_ = edit::overriddenFieldsOf(scene, workspace_.current().selection());
    if (fields_.empty()) return false;

    const bool ofSeveral = fields_.front().ref.instance != fields_.back().ref.instance;
    std::vector<QWidget*> shown;
    std::map<Subject, QWidget*> earlier = std::exchange(rows_, {});
    for (const edit::OverriddenField& field : std::span(fields_).first(std::min(fields_.size(), kMostRows))) {
        const Subject subject = subjectOf(field);
        if (rows_.contains(subject)) continue;
        const auto kept = earlier.extract(subject);
        shown.push_back(rows_[subject] = kept ? kept.mapped() : newRowFor(field));
        constexpr qsizetype kLongestText = 300;
        const QString text =
            toQt(concat(ofSeveral ? scene[field.ref.instance].name + "/" : "", edit::describe(scene, field)))
                .left(kLongestText);
        auto* label = shown.back()->findChild<QLabel*>();
        label->setText(text);
        label->setToolTip(plainTip(text));
    }
    for (const auto& gone : earlier) gone.second->deleteLater();  // its own menu may have led here
    if (fields_.size() > kMostRows) {
        rest_->setText(tr("…and %L1 more.").arg(fields_.size() - kMostRows));
        shown.push_back(rest_);
    }
    shown.push_back(buttons_);
    showRows(shown);
    return true;
}

OverridesSection::Subject OverridesSection::subjectOf(const edit::OverriddenField& field) const {
    const Override& given = workspace_.current().scene()[field.ref.instance].overrides.at(field.ref.index);
    return {field.ref.instance, given.kind, given.item, field.field, field.property};
}

QWidget* OverridesSection::newRowFor(const edit::OverriddenField& field) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QWidget(this);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(label, 1);
    const QString what = field.property ? toQt(*field.property) : modelText(field.field->label);
    layout->addWidget(newOverrideButton(workspace_, what, [this, subject = subjectOf(field)] {
        OverriddenFields own = fields_;
        std::erase_if(own, [&](const edit::OverriddenField& other) { return subjectOf(other) != subject; });
        return own;
    }));
    return row;
}

}  // namespace b2scene::editor
