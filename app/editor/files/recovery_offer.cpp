#include "app/editor/files/recovery_offer.h"

#include "app/editor/files/opening.h"
#include "app/editor/files/saving.h"
#include "app/editor/widgets/dialogs.h"
#include "app/editor/workbench/long_work.h"

namespace b2scene::editor {
namespace {

QString titleOfCopy(const RecoveryCopy& copy) {
    const QString title = copy.provenance().title;
    return title.isEmpty() ? Document::tr("Untitled") : title;
}

QString listCopies(const std::vector<std::shared_ptr<RecoveryCopy>>& copies) {
    QStringList titles;
    for (const auto& copy : copies) titles << titleOfCopy(*copy);
    return listTitles(titles);
}

}  // namespace

RecoveryOffer::RecoveryOffer(Workbench& bench, Recovery& recovery, Banner& banner)
    : QObject(&bench), bench_(bench), recovery_(recovery), banner_(banner) {
    bench.addCommand(bench.menu(MenuName::File),
                     {"recoverWork", tr("Recover &Unsaved Work"), tr("Open what an editor left when it was killed")},
                     [this] { recoverAll(); });
}

void RecoveryOffer::present() {
    withdraw();
    offered_ = RecoveryCopy::claimAbandoned();
    if (offered_.empty()) return;
    banner_.present(tr("The editor ended with unsaved work in %1, last changed on %2.")
                        .arg(listCopies(offered_), QLocale().toString(offered_.back()->time(), "d MMMM, HH:mm")),
                    {{"recover", tr("Recover"), tr("Open the unsaved work in tabs"), [this] { recoverAll(); }},
                     {"discard", tr("Discard…"), tr("Delete the unsaved work"), [this] { askToDiscard(); }},
                     {"notNow", tr("Not Now"), tr("Keep it for File > Recover Unsaved Work"), [this] { withdraw(); }}});
}

void RecoveryOffer::withdraw() {
    banner_.hide();
    offered_.clear();
}

void RecoveryOffer::recoverAll() {
    Workbench::commitTyping();
    withdraw();
    auto copies = RecoveryCopy::claimAbandoned();
    if (copies.empty()) Q_EMIT bench_.workspace().notice(tr("There is no unsaved work to recover."));
    // Closed documents stay in memory only beside a tab of their project, so tabs come first.
    std::ranges::stable_sort(copies, {}, [](const auto& copy) { return copy->provenance().isClosed; });
    for (const auto& copy : copies) recover(copy);
}

void RecoveryOffer::recover(const std::shared_ptr<RecoveryCopy>& copy) {
    // A document of the same file gives way, unless it has unsaved work too. Then this one comes back without a path.
    Workspace& workspace = bench_.workspace();
    project::Library& library = workspace.library();
    const Provenance provenance = copy->provenance();
    const auto known = library.find(provenance.path);
    const bool getsPath =
        !known || (!known->isModified() && (!known->open() || library.unsavedWithout(*known).empty()));

    project::StoredScene stored;
    const QString label = tr("Recovering “%1”…").arg(titleOfCopy(*copy));
    if (!runLongWork(&bench_.window(), label, [&](const Progress& progress) { stored = copy->read(progress); })) return;
    if (!stored.scene)
        return showError(&bench_.window(), tr("The recovery copy of “%1” does not open.").arg(titleOfCopy(*copy)),
                         listProblems(stored.errors));
    const auto file = std::make_shared<project::Document>(std::move(*stored.scene), getsPath ? provenance.path : "",
                                                          provenance.baseFolder);
    file->markUnsaved(getsPath ? provenance.version : std::nullopt, provenance.isTied);

    const auto owner = library.find(file->matrixFile().empty() ? file->path() : file->matrixFile());
    const bool hasTabBeside =
        owner && (owner->open() || std::ranges::any_of(library.levelsOf(*owner), &project::Document::open));
    if (provenance.isClosed && getsPath && hasTabBeside && !(known && known->open())) {
        library.restore(file);
    } else {
        std::unique_ptr<Document> tab;
        if (!runLongWork(&bench_.window(), label,
                         [&](const Progress& progress) { tab = std::make_unique<Document>(file, progress); }))
            return;
        if (Document* old = getsPath ? workspace.find(provenance.path) : nullptr) workspace.close(*old);
        tab->suggestName(provenance.title);
        workspace.add(std::move(tab));
    }
    recovery_.adopt(file, copy);
}

void RecoveryOffer::askToDiscard() {
    if (ask(&bench_.window(), tr("Discard the unsaved work in %1?").arg(listCopies(offered_)),
            tr("It cannot be brought back."), QMessageBox::Discard | QMessageBox::Cancel) != QMessageBox::Discard)
        return;
    for (const auto& copy : offered_) copy->remove();
    withdraw();
}

}  // namespace b2scene::editor
