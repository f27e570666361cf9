#include "app/editor/panels/inspector/section_box.h"

#include <QSettings>

#include "app/editor/widgets/label_drag.h"
#include "app/editor/widgets/looks.h"
#include "app/editor/widgets/number_field.h"
#include "app/editor/widgets/qt_text.h"

namespace b2scene::editor {

SectionBox::SectionBox(const QString& name, const QString& heading, Initially initially, QWidget* parent)
    : QWidget(parent) {
    heading_->setObjectName("heading");
    heading_->setText(heading);
    heading_->setToolTip(tr("Fold or unfold this section"));
    heading_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading_->setIconSize({12, 12});
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    rows_->setContentsMargins(8, 4, 6, 5);
    rows_->setSpacing(3);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(heading_);
    column->addWidget(body_);

    const QString key = "folded/" + name;
    const auto fold = [this](bool folded) {
        body_->setHidden(folded);
        heading_->setAccessibleDescription(folded ? tr("Folded") : tr("Unfolded"));
        heading_->setIcon(icon(folded ? "chevron-right" : "chevron-down"));
    };
    fold(QSettings().value(key, initially == Initially::Folded).toBool());
    connect(heading_, &QToolButton::clicked, this, [=, this] {
        fold(!body_->isHidden());
        QSettings().setValue(key, body_->isHidden());
    });
    hide();
}

QWidget* SectionBox::newRow(const QString& label, const QString& tip, QWidget* content, bool wide) {
    auto* row = new QWidget(body_);
    row->hide();
    row->setToolTip(tip);
    auto* caption = new QLabel(label);
    caption->setObjectName("caption");
    caption->setFixedWidth(fontMetrics().horizontalAdvance(modelText("Velocity iterations")) + 4);
    auto* layout = new QBoxLayout(wide ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight, row);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(caption);
    layout->addWidget(content, 1);
    describeParts(*content, label, tip);
    stepByDragging(*caption, *content);
    return row;
}

QLabel* SectionBox::addReading(const QString& label, const QString& tip) {
    auto* reading = new QLabel;
    reading->setTextFormat(Qt::PlainText);
    reading->setTextInteractionFlags(Qt::TextSelectableByMouse);
    reading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addRow(newRow(label, tip, reading));
    return reading;
}

void SectionBox::addRow(QWidget* row) {
    rows_->addWidget(row);
    row->show();
}

void SectionBox::showRows(const std::vector<QWidget*>& rows) {
    showOnly(*rows_, rows);
}

void describeParts(QWidget& content, const QString& label, const QString& tip) {
    for (QWidget* part : QWidgetList{&content} + content.findChildren<QWidget*>()) {
        if (part->focusPolicy() == Qt::NoFocus) continue;
        if (part->toolTip().isEmpty()) part->setToolTip(tip);
        if (!part->accessibleName().isEmpty()) continue;
        part->setAccessibleName(label);
        if (auto* number = qobject_cast<NumberField*>(part)) number->setLabel(label);
    }
}

void showOnly(QVBoxLayout& column, const std::vector<QWidget*>& widgets) {
    std::vector<QWidget*> shown(static_cast<std::size_t>(column.count()));
    std::ranges::generate(shown, [&column, index = 0]() mutable { return column.itemAt(index++)->widget(); });
    if (shown == widgets) return;
    for (QWidget* widget : shown) {
        column.removeWidget(widget);
        // One that stays is not hidden in between, which would take the focus from it.
        if (std::ranges::find(widgets, widget) == widgets.end()) widget->hide();
    }
    for (QWidget* widget : widgets) {
        column.addWidget(widget);
        widget->show();
    }
}

}  // namespace b2scene::editor
