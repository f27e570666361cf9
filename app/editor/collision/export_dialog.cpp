#include "app/editor/collision/export_dialog.h"

#include <QClipboard>
#include <QFileDialog>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QPushButton>
#include <QSyntaxHighlighter>

#include "app/editor/widgets/dialogs.h"
#include "app/editor/widgets/qt_text.h"
#include "app/editor/workbench/examples.h"
#include "model/base/files.h"
#include "model/codegen/export.h"
#include "model/edit/collision/sharing.h"
#include "render/theme.h"

namespace b2scene::editor {
namespace {

/// Colours what all the targets' languages write alike.
class CodeColors : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& line) override {
        static const QRegularExpression kTokens(R"re(("(?:\\.|[^"\\])*"|\b0x[0-9A-F]+)|(//.*|^\s*(?:--|/\*|\*).*))re");
        for (const QRegularExpressionMatch& token : kTokens.globalMatch(line)) {
            const Color color = token.hasCaptured(1) ? render::theme::kJoint : render::theme::kFaintText;
            setFormat(static_cast<int>(token.capturedStart()), static_cast<int>(token.capturedLength()),
                      render::toQColor(color));
        }
    }
};

}  // namespace

bool mayExportTo(QWidget* parent, const std::filesystem::path& file) {
    if (!codegen::isForeign(file)) return true;
    codegen::refuseToReplaceScene(file);
    return askToReplace(parent, ExportDialog::tr("Replace “%1”?").arg(pathToQt(file.lexically_normal())),
                        ExportDialog::tr("b2scene did not write this file. What it holds now is lost."));
}

std::filesystem::path usualExportFolder(const Document& document) {
    const project::Document& owner = document.library().ownerOf(document.file());
    const std::filesystem::path folder = owner.path().empty() ? owner.baseFolder() : folderOf(owner.path());
    return isExample(folder) ? std::filesystem::current_path() : folder;
}

const Matrix& soundMatrixOf(const Document& document) {
    if (const auto errors = document.compiled().errors().of(MatrixRef{}); !errors.empty())
        throw edit::Refusal(errors.front().message);
    return document.compiled().matrix();
}

ExportDialog::ExportDialog(Workbench& bench, std::optional<std::size_t> remembered)
    : EditDialog(bench, tr("Export Header"), tr("Export")),
      document_(bench.document()),
      folder_(edit::exportFolder(document_.scene(), document_.baseFolder())) {
    addField("target", tr("Target"), tr("The engine and language of your game"), target_);
    for (std::size_t index = 0; index < kExportTargetKeys.size(); ++index)
        target_->addItem(modelText(codegen::targetOf(static_cast<ExportTarget>(index)).title));
    describe(*file_, "file", tr("File"),
             tr("Where the code goes. The matrix remembers it, and Ctrl+E writes it again."));
    auto* browse = new QPushButton(tr("Browse…"));
    describe(*browse, "browse", tr("Browse"), tr("Choose the file"));
    browse->setAutoDefault(false);
    auto* fileRow = new QHBoxLayout;
    fileRow->addWidget(file_, 1);
    fileRow->addWidget(browse);
    form().addRow(tr("File"), fileRow);
    addField("nameSpace", tr("Namespace"), tr("What the generated names live in"), nameSpace_);
    describe(*code_, "code", tr("Preview"), tr("The code as it will be written"));
    code_->setReadOnly(true);
    code_->setLineWrapMode(QPlainTextEdit::NoWrap);
    code_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    new CodeColors(code_->document());
    form().addRow(code_);
    QPushButton* copy = buttons().addButton(tr("Copy"), QDialogButtonBox::ActionRole);
    describe(*copy, "copy", tr("Copy"), tr("Copy the code to the clipboard"));

    const Export start = remembered ? document_.scene().collision.exports[*remembered] : Export{.file = "collision.h"};
    target_->setCurrentIndex(static_cast<int>(start.target));
    file_->setText(pathToQt(((remembered ? folder_ : usualExportFolder(document_)) / start.file).lexically_normal()));
    nameSpace_->setText(toQt(start.nameSpace));

    connect(target_, &QComboBox::currentIndexChanged, this, &ExportDialog::followTarget);
    connect(file_, &QLineEdit::textChanged, this, &ExportDialog::showCode);
    connect(nameSpace_, &QLineEdit::textChanged, this, &ExportDialog::showCode);
    connect(browse, &QPushButton::clicked, this, &ExportDialog::browse);
    connect(copy, &QPushButton::clicked, this, [this] { QGuiApplication::clipboard()->setText(code_->toPlainText()); });
    showCode();
    resize(860, 620);
    openFor([this] { write(); });
}

Export ExportDialog::request() const {
    return {static_cast<ExportTarget>(target_->currentIndex()),
            relativePath(usualExportFolder(document_) / toPath(file_->text()), folder_),
            nameSpace_->text().trimmed().toStdString()};
}

void ExportDialog::followTarget() {
    const std::filesystem::path usual = codegen::targetOf(request().target).usualFile;
    std::filesystem::path file = toPath(file_->text());
    if (file.extension() != usual.extension()) file_->setText(pathToQt(file.replace_filename(usual)));
    showCode();
}

void ExportDialog::showCode() {
    const std::string_view label = codegen::targetOf(request().target).nameSpaceLabel;
    static_cast<QLabel*>(form().labelForField(nameSpace_))->setText(modelText(label));
    nameSpace_->setAccessibleName(modelText(label));
    form().setRowVisible(nameSpace_, !label.empty());
    code_->clear();
    enableIfPossible([this] { code_->setPlainText(toQt(codegen::generate(soundMatrixOf(document_), request()))); });
}

void ExportDialog::browse() {
    const QString chosen = QFileDialog::getSaveFileName(this, tr("Export To"), file_->text(), {}, nullptr,
                                                        QFileDialog::DontConfirmOverwrite);
    if (!chosen.isEmpty()) file_->setText(chosen);
}

void ExportDialog::write() {
    if (file_->text().trimmed().isEmpty()) throw edit::Refusal(tr("Choose a file.").toStdString());
    const Export wanted = request();
    if (!mayExportTo(this, folder_ / wanted.file))
        throw edit::Refusal(tr("The file exists. Choose another, or replace it.").toStdString());
    codegen::writeExport(soundMatrixOf(document_), wanted, folder_);
    document_.apply(tr("Remember Export"), edit::rememberExport(document_.scene(), wanted));
}

}  // namespace b2scene::editor
