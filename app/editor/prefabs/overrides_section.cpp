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
    for (std::size_t index = 0; index < std::min(fields_.size(), kMostRows); ++index) {
        shown.push_back(rowAt(index));
        const QString text = toQt(concat(ofSeveral ? scene[fields_[index].ref.instance].name + "/" : "",
                                         edit::describe(scene, fields_[index])));
        constexpr qsizetype kLongestText = 300;
        rows_[index].second->setText(text.left(kLongestText));
        rows_[index].second->setToolTip(plainTip(text.left(kLongestText)));
    }
    if (fields_.size() > kMostRows) {
        rest_->setText(tr("…and %L1 more.").arg(fields_.size() - kMostRows));
        shown.push_back(rest_);
    }
    shown.push_back(buttons_);
    showRows(shown);
    return true;
}

QWidget* OverridesSection::rowAt(std::size_t index) {
    if (index < rows_.size()) return rows_[index].first;
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QWidget(this);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(label, 1);
    layout->addWidget(newOverrideButton(workspace_, tr("row %1").arg(index + 1), [this, index] {
        return index < fields_.size() ? OverriddenFields{fields_[index]} : OverriddenFields();
    }));
    return rows_.emplace_back(row, label).first;
}

}  // namespace b2scene::editor
