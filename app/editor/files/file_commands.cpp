#include "app/editor/files/file_commands.h"

#include <QFileDialog>
#include <QSettings>

#include "app/editor/exchange/importing.h"
#include "app/editor/files/opening.h"
#include "app/editor/files/recovery.h"
#include "app/editor/files/saving.h"
#include "app/editor/support/dialogs.h"
#include "app/editor/support/examples.h"
#include "app/editor/support/qt_text.h"

namespace b2scene::editor {
namespace {

constexpr QLatin1StringView kRecentFilesKey("files/recent");
constexpr QLatin1StringView kLastSceneKey("files/last");
constexpr qsizetype kMostRecentFiles = 10;

void rememberFile(const std::filesystem::path& path) {
    QSettings settings;
    QStringList recent = settings.value(kRecentFilesKey).toStringList();
    recent.removeAll(pathToQt(path));
    recent.prepend(pathToQt(path));
    settings.setValue(kRecentFilesKey, recent.mid(0, kMostRecentFiles));
}

}  // namespace

FileCommands::FileCommands(Workbench& bench) : QObject(&bench), bench_(bench) {
    QMenu& menu = bench.menu(MenuName::File);
    bench.addCommand(menu, {"new", tr("&New"), tr("Start an empty scene in a new tab"), {QKeySequence::New}},
                     [this] { bench_.workspace().addNew(); });
    bench.addCommand(menu, {"open", tr("&Open…"), tr("Open scenes in new tabs"), {QKeySequence::Open}},
                     [this] { askToOpen(bench_, startFolder()); });
    recentMenu_ = menu.addMenu(tr("Open &Recent"));
    connect(&menu, &QMenu::aboutToShow, this, &FileCommands::listRecentFiles);
    installImportReport(bench);
    menu.addSeparator();
    bench.addCommand(menu, {"save", tr("&Save"), tr("Save the scene as YAML"), {QKeySequence::Save}},
                     [this] { save(bench_.document()); });
    bench.addCommand(
        menu, {"saveAs", tr("Save &As…"), tr("Save the scene under another name"), {QKeySequence("Ctrl+Shift+S")}},
        [this] { saveAs(bench_.document()); });
    menu.addSeparator();

    connect(&bench.workspace(), &Workspace::documentAdded, this, [](const Document* document) {
        if (!document->path().empty() && !isExample(document->path())) rememberFile(document->path());
    });
}

void FileCommands::addClosingCommands() {
    QMenu& menu = bench_.menu(MenuName::File);
    menu.addSeparator();
    bench_.addCommand(menu,
                      {"nextTab",
                       tr("Next &Tab"),
                       tr("Go to the next open scene"),
                       {QKeySequence("Ctrl+Tab"), QKeySequence("Ctrl+PgDown")}},
                      [this] { switchTab(1); });
    bench_.addCommand(menu,
                      {"previousTab",
                       tr("&Previous Tab"),
                       tr("Go to the previous open scene"),
                       {QKeySequence("Ctrl+Shift+Tab"), QKeySequence("Ctrl+PgUp")}},
                      [this] { switchTab(-1); });
    bench_.addCommand(menu, {"close", tr("&Close"), tr("Close this scene"), {QKeySequence("Ctrl+W")}},
                      [this] { close(bench_.document()); });
    bench_.addCommand(menu, {"quit", tr("&Quit"), tr("Close the editor"), {QKeySequence("Ctrl+Q")}},
                      [this] { bench_.window().close(); });
}

bool FileCommands::open(const std::filesystem::path& path) {
    return openOrExplain(bench_, path);
}

bool FileCommands::save(Document& document) {
    return document.path().empty() || isExample(document.path()) ? saveAs(document) : write(document, document.path());
}

bool FileCommands::saveAs(Document& document) {
    QFileDialog dialog(&bench_.window(), tr("Save As"), startFolder(), sceneFileFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    // Qt's own question takes a name as rich text, and a desktop's is asked before the suffix is added.
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.setDefaultSuffix("yaml");
    dialog.selectFile(document.path().empty() && document.suggestedName().isEmpty() ? "scene.yaml" : document.title());
    if (dialog.exec() != QDialog::Accepted) return false;

    const std::filesystem::path path = toPath(dialog.selectedFiles().first());
    if (const Document* other = bench_.workspace().find(path); other && other != &document) {
        showError(&bench_.window(), tr("“%1” is open in another tab.").arg(other->title()),
                  tr("Close that tab first, or choose another name."));
        return false;
    }
    if (isImportSource(path)) {
        showError(&bench_.window(), tr("“%1” holds another program's data.").arg(pathToQt(path.filename())),
                  tr("An export or a dump is never saved over. Choose a name that ends in .yaml."));
        return false;
    }
    if (isExample(path)) {
        showError(&bench_.window(), tr("That is the folder of the examples."),
                  tr("It is replaced along with the program. Choose a folder of your own."));
        return false;
    }
    if (std::error_code missing; exists(path, missing) && bench_.workspace().find(path) != &document &&
                                 !askToReplace(&bench_.window(), tr("Replace “%1”?").arg(pathToQt(path.filename())),
                                               tr("What it holds now is lost.")))
        return false;
    return write(document, path);
}

bool FileCommands::close(Document& document) {
    if (&document == &bench_.document()) bench_.workspace().finishInput();
    if (!mayDiscard(document)) return false;
    bench_.workspace().close(document);
    return true;
}

bool FileCommands::mayQuit() {
    bench_.workspace().finishInput();
    const QString last = pathToQt(bench_.document().path());
    if (!std::ranges::all_of(bench_.workspace().documents(),
                             [this](const auto& document) { return mayDiscard(*document); }))
        return false;
    QSettings().setValue(kLastSceneKey, last.isEmpty() ? pathToQt(bench_.document().path()) : last);
    return true;
}

void FileCommands::openStartScene() {
    const std::filesystem::path last = toPath(QSettings().value(kLastSceneKey).toString());
    if (last.empty() || !openInWorkspace(bench_.workspace(), last).empty())
        openInWorkspace(bench_.workspace(), firstExample());
}

bool FileCommands::write(Document& document, const std::filesystem::path& path) {
    bench_.workspace().finishInput();
    if (!saveTo(bench_, document, path)) return false;
    rememberFile(path);
    return true;
}

bool FileCommands::mayDiscard(Document& document) {
    const bool isLastCopy = hasLostItsFile(document);
    if (!document.isModified() && !isLastCopy) return true;
    bench_.workspace().makeCurrent(document);
    const auto answer =
        ask(&bench_.window(), (isLastCopy ? tr("Save “%1”?") : tr("Save the changes to “%1”?")).arg(document.title()),
            isLastCopy ? tr("Its file is no longer on disk.") : tr("They are lost otherwise."),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(document));
}

QString FileCommands::startFolder() const {
    const std::filesystem::path& current = bench_.document().path();
    if (!current.empty() && !isExample(current)) return pathToQt(current.parent_path());
    if (current.empty() && !bench_.document().suggestedName().isEmpty())
        return pathToQt(bench_.document().baseFolder());
    const QStringList recent = QSettings().value(kRecentFilesKey).toStringList();
    return recent.isEmpty() ? QDir::currentPath() : QFileInfo(recent.first()).path();
}

void FileCommands::listRecentFiles() {
    recentMenu_->clear();
    for (const QString& file : QSettings().value(kRecentFilesKey).toStringList()) {
        recentMenu_->addAction(plainCaption(file), this, [this, file] { open(toPath(file)); });
    }
    recentMenu_->setEnabled(!recentMenu_->isEmpty());
}

void FileCommands::switchTab(int step) {
    const auto& documents = bench_.workspace().documents();
    const auto index =
        std::ranges::find(documents, &bench_.document(), &std::unique_ptr<Document>::get) - documents.begin();
    bench_.workspace().makeCurrent(
        *documents[static_cast<std::size_t>((index + step + std::ssize(documents)) % std::ssize(documents))]);
}

}  // namespace b2scene::editor
