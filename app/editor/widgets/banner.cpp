#include "app/editor/widgets/banner.h"

#include <QPushButton>

#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/looks.h"

namespace b2scene::editor {

Banner::Banner(const QString& name) {
    setObjectName(name);
    setProperty("banner", true);
    auto* mark = new QLabel;
    mark->setPixmap(icon("warning").pixmap(16));
    text_->setObjectName("message");
    text_->setTextFormat(Qt::PlainText);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text_->setFocusPolicy(Qt::NoFocus);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    text_->setWordWrap(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 6, 8, 6);
    row->setSpacing(8);
    row->addWidget(mark);
    row->addWidget(text_, 1);
    row->addLayout(buttons_);
    hide();
}

void Banner::present(const QString& plainText, const std::vector<Choice>& choices) {
    // One of them may be in the middle of its own click.
    for (QPushButton* old : findChildren<QPushButton*>()) {
        old->hide();
        old->deleteLater();
    }
    text_->setText(plainText);
    setAccessibleName(plainText);
    for (const Choice& choice : choices) {
        auto* button = new QPushButton(choice.text);
        describe(*button, choice.name, choice.text, choice.tip);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, choice.run);
        buttons_->addWidget(button);
        button->show();
    }
    show();
}

}  // namespace b2scene::editor
