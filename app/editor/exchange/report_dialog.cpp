#include "app/editor/exchange/report_dialog.h"

#include <QDialog>
#include <QPlainTextEdit>
#include <QVBoxLayout>

#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/qt_text.h"

namespace b2scene::editor {

void showReport(QWidget& window, const QString& summary, const Names& notes) {
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("Report"));

    auto* text = new QPlainTextEdit(toQt(join(notes, "\n\n")));
    describe(*text, "report", dialog->windowTitle(), QObject::tr("What could not be carried over exactly"));
    text->setReadOnly(true);

    auto* column = new QVBoxLayout(dialog);
    column->addWidget(newPlainLabel(summary));
    column->addWidget(text, 1);
    column->addWidget(newCloseButton(*dialog));
    dialog->resize(620, 340);
    dialog->show();
}

}  // namespace b2scene::editor
