#include "app/editor/exchange/report_dialog.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QVBoxLayout>

#include "app/editor/support/qt_text.h"

namespace b2scene::editor {

void showReport(QWidget& window, const QString& summary, const Names& notes) {
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QDialog::tr("Report"));

    auto* heading = new QLabel(summary);
    heading->setTextFormat(Qt::PlainText);
    heading->setWordWrap(true);
    auto* text = new QPlainTextEdit(toQt(join(notes, "\n\n")));
    text->setObjectName("report");
    text->setReadOnly(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);

    auto* column = new QVBoxLayout(dialog);
    column->addWidget(heading);
    column->addWidget(text, 1);
    column->addWidget(buttons);
    dialog->resize(620, 340);
    dialog->show();
}

}  // namespace b2scene::editor
