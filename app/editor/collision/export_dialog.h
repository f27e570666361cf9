#pragma once

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

#include "app/editor/collision/edit_dialog.h"

namespace b2scene::editor {

/// Shows the code for a target, writes it, and has the matrix remember where. It opens itself.
class ExportDialog : public EditDialog {
    Q_OBJECT

public:
    ExportDialog(Workbench& bench, std::optional<std::size_t> remembered);

private:
    Export request() const;
    void followTarget();
    void showCode();
    void browse();
    void write();

    Document& document_;
    std::filesystem::path folder_;
    QComboBox* target_ = new QComboBox;
    QLineEdit* file_ = new QLineEdit;
    QLineEdit* nameSpace_ = new QLineEdit;
    QPlainTextEdit* code_ = new QPlainTextEdit;
};

/// Asks if the file holds something that no export wrote.
bool mayExportTo(QWidget* parent, const std::filesystem::path& file);

/// Where the matrix is now, also after Save As. For an example it is the working folder.
std::filesystem::path usualExportFolder(const Document& document);

/// Throws edit::Refusal if the matrix has errors.
const Matrix& soundMatrixOf(const Document& document);

}  // namespace b2scene::editor
