#include "app/editor/widgets/empty_hint.h"

#include <QEvent>

namespace b2scene::editor {

EmptyHint::EmptyHint(QWidget& area) : QLabel(&area) {
    setObjectName("emptyHint");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(Qt::AlignCenter);
    setContentsMargins(12, 0, 12, 0);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    area.installEventFilter(this);
}

void EmptyHint::present(const QString& plainText) {
    if (plainText == text()) return;
    setText(plainText);
    parentWidget()->setAccessibleDescription(plainText);
    setGeometry(parentWidget()->rect());
    setVisible(!plainText.isEmpty());
    raise();
}

bool EmptyHint::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) setGeometry(parentWidget()->rect());
    return false;
}

void hintWhenEmpty(QAbstractItemView& view, const std::function<QString()>& hint) {
    auto* label = new EmptyHint(view);
    const QAbstractItemModel* model = view.model();
    const auto follow = [=] { label->present(model->rowCount() == 0 ? hint() : QString()); };
    QObject::connect(model, &QAbstractItemModel::modelReset, label, follow);
    QObject::connect(model, &QAbstractItemModel::rowsInserted, label, follow);
    QObject::connect(model, &QAbstractItemModel::rowsRemoved, label, follow);
    follow();
}

}  // namespace b2scene::editor
