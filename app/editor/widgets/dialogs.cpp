#include "app/editor/widgets/dialogs.h"

#include <QAbstractButton>
#include <QCoreApplication>

#include "app/editor/widgets/qt_text.h"

namespace b2scene::editor {
namespace {

class PlainMessage : public QMessageBox {
    Q_DECLARE_TR_FUNCTIONS(PlainMessage)

public:
    // One text, because the informative text of a box cannot be made plain.
    PlainMessage(QWidget* parent, Icon kind, const QString& first, const QString& second, StandardButtons buttons)
        : QMessageBox(kind, "b2scene", first + "\n\n" + second, buttons, parent) {
        setTextFormat(Qt::PlainText);
        for (const auto& [which, tip] : {std::pair(Ok, tr("Close this message")),
                                         {Save, tr("Save, and go on")},
                                         {Discard, tr("Lose the unsaved work, and go on")},
                                         {Cancel, tr("Leave everything as it is (Esc)")}}) {
            if (QAbstractButton* offered = button(which)) offered->setToolTip(tip);
        }
    }
};

bool agreesToALoss(QWidget* parent, const QString& question, const QString& consequence, const QString& button,
                   const QString& tip) {
    PlainMessage box(parent, QMessageBox::Question, question, consequence, QMessageBox::Yes | QMessageBox::Cancel);
    box.button(QMessageBox::Yes)->setText(button);
    box.button(QMessageBox::Yes)->setToolTip(tip);
    box.setDefaultButton(QMessageBox::Cancel);  // a stray Enter must not agree to a loss
    return box.exec() == QMessageBox::Yes;
}

}  // namespace

void showError(QWidget* parent, const QString& summary, const QString& cause) {
    PlainMessage(parent, QMessageBox::Critical, summary, cause, QMessageBox::Ok).exec();
}

QMessageBox::StandardButton ask(QWidget* parent, const QString& question, const QString& consequence,
                                QMessageBox::StandardButtons buttons) {
    return static_cast<QMessageBox::StandardButton>(
        PlainMessage(parent, QMessageBox::Question, question, consequence, buttons).exec());
}

bool askToReplace(QWidget* parent, const QString& question, const QString& consequence) {
    return agreesToALoss(parent, question, consequence, PlainMessage::tr("&Replace"),
                         PlainMessage::tr("Write over the file"));
}

bool askToLose(QWidget* parent, const QString& edit, const Names& losses) {
    return agreesToALoss(parent, PlainMessage::tr("“%1” also does the following. Go on?").arg(edit), bulleted(losses),
                         PlainMessage::tr("&Go On"), PlainMessage::tr("Make the edit; it can be undone"));
}

bool askToGoOn(QWidget* parent, const QString& question, const QString& consequence) {
    PlainMessage box(parent, QMessageBox::Question, question, consequence, QMessageBox::Yes | QMessageBox::Cancel);
    box.button(QMessageBox::Yes)->setText(PlainMessage::tr("&Go On"));
    box.button(QMessageBox::Yes)->setToolTip(PlainMessage::tr("Make the edit; it can be undone"));
    return box.exec() == QMessageBox::Yes;
}

bool askToSaveAnyway(QWidget* parent, const QString& question, const QString& consequence) {
    return agreesToALoss(parent, question, consequence, PlainMessage::tr("Save &Anyway"),
                         PlainMessage::tr("Save, and leave those files as they are"));
}

QString bulleted(const Names& sentences) {
    constexpr std::size_t kMostListed = 12;
    QStringList lines;
    for (const std::string& sentence : std::span(sentences).first(std::min(sentences.size(), kMostListed)))
        lines << "•  " + toQt(sentence);
    if (sentences.size() > kMostListed) lines << PlainMessage::tr("…and %L1 more.").arg(sentences.size() - kMostListed);
    return lines.join('\n');
}

}  // namespace b2scene::editor
