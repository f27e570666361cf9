#include "app/editor/files/file_commands.h"

#include <QFileDialog>
#include <QSettings>

#include "app/editor/exchange/importing.h"
#include "app/editor/files/opening.h"
#include "app/editor/files/recovery.h"
#include "app/editor/files/saving.h"
#include "app/editor/widgets/dialogs.h"
#include "app/editor/widgets/qt_text.h"
#include "app/editor/workbench/examples.h"
#include "model/base/files.h"
#include "model/project/save.h"
#include "model/project/sharing.h"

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
    addNewCommands(menu);
    bench.addCommand(menu, {"open", tr("&Open…"), tr("Open scenes in new tabs"), {QKeySequence::Open}},
                     [this] { askToOpen(bench_, startFolder()); });
    recentMenu_ = menu.addMenu(tr("Open &Recent"));
    connect(&menu, &QMenu::aboutToShow, this, &FileCommands::listRecentFiles);
    installImportReport(bench);
    menu.addSeparator();
    bench.addCommand(menu, {"save", tr("&Save"), tr("Save the scene as YAML"), {QKeySequence::Save}},
                     [this] { saveCurrent(&FileCommands::save); });
    bench.addCommand(
        menu, {"saveAs", tr("Save &As…"), tr("Save the scene under another name"), {QKeySequence("Ctrl+Shift+S")}},
        [this] { saveCurrent(&FileCommands::saveAs); });
    menu.addSeparator();

    connect(&bench.workspace(), &Workspace::documentAdded, this, [](const Document* document) {
        if (!document->path().empty() && !isExample(document->path())) rememberFile(document->path());
    });
}

void FileCommands::addNewCommands(QMenu& menu) {
    Workspace& workspace = bench_.workspace();
    const auto isInProject = [&workspace] {
        const project::Document& owner = workspace.library().ownerOf(workspace.current().file());
        return !workspace.library().levelsOf(owner).empty() && !isExample(owner.path());
    };
    QAction* usual = bench_.addCommand(
        menu,
        {"new",
         tr("&New"),
         tr("Start a scene in a new tab. In a project it has the matrix and the world of this level."),
         {QKeySequence::New}},
        [&workspace, isInProject] {
            const project::Document& model = workspace.current().file();
            isInProject() ? workspace.add(project::newLevelLike(model), model.baseFolder()) : workspace.addNew();
        });
    QAction* alone = bench_.addCommand(
        menu, {"newAlone", tr("New In&dependent Scene"), tr("Start a scene that is no level of this project")},
        [&workspace] { workspace.addNew(); });
    const auto rename = [=] {
        usual->setText(isInProject() ? tr("&New Level") : tr("&New"));
        alone->setEnabled(isInProject());
    };
    connect(&workspace, &Workspace::currentChanged, this, rename);
    connect(&workspace, &Workspace::libraryChanged, this, rename, Qt::QueuedConnection);
    rename();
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
    if (!mayDiscard(document, bench_.workspace().library().unsavedWithout(document.file()))) return false;
    const QString title = document.title();
    const std::weak_ptr<project::Document> file = bench_.workspace().library().find(document.path());
    bench_.workspace().close(document);
    if (const auto kept = file.lock(); kept && bench_.workspace().library().isTiedToPlacers(*kept))
        Q_EMIT bench_.workspace().notice(
            (isExample(kept->path())
                 ? tr("The open scenes that place “%1” still show its edits.")
                 : tr("The unsaved edits of “%1” are kept, and are saved with the scenes that place it."))
                .arg(title));
    return true;
}

bool FileCommands::mayQuit() {
    bench_.workspace().finishInput();
    const QString last = pathToQt(bench_.document().path());
    // One question for each project, whose files may have to be saved together.
    const project::Library& library = bench_.workspace().library();
    std::set<const project::Document*> settled;
    std::vector<Document*> tabs;  // apart, since saving may open more
    for (const auto& tab : bench_.workspace().documents()) tabs.push_back(tab.get());
    for (Document* tab : tabs) {
        project::Documents unsaved;
        for (const auto& document : library.documents()) {
            const project::Document& owner = library.ownerOf(*document);
            const bool isOrphan =
                !owner.open() && std::ranges::none_of(library.levelsOf(owner), &project::Document::open);
            const bool isConcerned = &owner == &library.ownerOf(tab->file()) || (isOrphan && owner.version());
            if (isConcerned && (document->isModified() || hasLostItsFile(*document)) &&
                settled.insert(document.get()).second)
                unsaved.push_back(document.get());
        }
        if (!unsaved.empty() && !mayDiscard(*tab, unsaved)) return false;
    }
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
    const bool needsCopy =
        realPath(path) != document.path() && project::isBoundToItsFile(document.library(), document.file());
    if (needsCopy && !isExample(document.path()) &&
        ask(&bench_.window(),
            tr("Other scenes have followed the unsaved edits of “%1”, so it keeps its name. Save a copy?")
                .arg(document.title()),
            tr("The copy gets a matrix of its own, and its instances are unpacked. To keep them linked, cancel and use "
               "Save first."),
            QMessageBox::Save | QMessageBox::Cancel) != QMessageBox::Save)
        return false;
    if (!(needsCopy ? saveCopy(bench_, document, path) : saveTo(bench_, document.file(), path))) return false;
    rememberFile(path);
    return true;
}

void FileCommands::saveCurrent(bool (FileCommands::*how)(Document&)) {
    Document& document = bench_.document();
    if (!(this->*how)(document) || !isExample(document.path())) return;
    // Its copy takes its place, unless other unsaved work would go with it.
    if (std::ranges::all_of(document.library().unsavedWithout(document.file()), isExample, &project::Document::path))
        bench_.workspace().close(document);
}

bool FileCommands::mayDiscard(Document& tab, project::Documents unsaved) {
    // Closed examples cannot be saved, so the edits of one go with each tab that shows them.
    const bool showsEditedExample = tab.isModified() && (isExample(tab.path()) || isExample(tab.file().matrixFile()));
    std::erase_if(unsaved,
                  [](const project::Document* document) { return !document->open() && isExample(document->path()); });
    const bool isLastCopy = hasLostItsFile(tab.file());
    if ((isLastCopy || showsEditedExample) && std::ranges::count(unsaved, &tab.file()) == 0)
        unsaved.insert(unsaved.begin(), &tab.file());
    if (unsaved.empty()) return true;

    bench_.workspace().makeCurrent(tab);
    const auto answer =
        ask(&bench_.window(), (isLastCopy ? tr("Save %1?") : tr("Save the changes to %1?")).arg(listTitles(unsaved)),
            isLastCopy ? tr("Its file is no longer on disk.") : tr("They are lost otherwise."),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    if (answer != QMessageBox::Save) return answer == QMessageBox::Discard;

    // Saving one looks at the disk, and may find that another has gone.
    std::vector<std::shared_ptr<project::Document>> kept;
    std::ranges::copy_if(bench_.workspace().library().documents(), std::back_inserter(kept),
                         [&unsaved](const auto& document) { return std::ranges::count(unsaved, document.get()) > 0; });
    return std::ranges::all_of(kept, [&](const auto& document) {
        if (!document->isModified() && !hasLostItsFile(*document) && !isExample(document->matrixFile())) return true;
        if (document->open()) return save(static_cast<Document&>(*document->open()));
        return bench_.workspace().library().find(document->path()) != document ||
               saveTo(bench_, *document, document->path());
    });
}

QString FileCommands::startFolder() const {
    const std::filesystem::path& current = bench_.document().path();
    if (!current.empty() && !isExample(current)) return pathToQt(current.parent_path());
    if (current.empty() &&
        (!bench_.document().suggestedName().isEmpty() || !bench_.document().file().matrixFile().empty()))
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
