#include "app/editor/files/recovery_offer.h"

#include "app/editor/files/opening.h"
#include "app/editor/support/dialogs.h"
#include "app/editor/support/long_work.h"

namespace b2scene::editor {
namespace {

QString titleOfCopy(const RecoveryCopy& copy) {
    const QString title = copy.provenance().title;
    return title.isEmpty() ? Document::tr("Untitled") : title;
}

QString listCopies(const std::vector<std::shared_ptr<RecoveryCopy>>& copies) {
    constexpr qsizetype kMostNamed = 5;
    QStringList titles;
    for (const auto& copy : copies) titles << RecoveryOffer::tr("“%1”").arg(titleOfCopy(*copy));
    if (titles.size() <= kMostNamed) return QLocale().createSeparatedList(titles);
    return RecoveryOffer::tr("%1 and %2 more")
        .arg(titles.first(kMostNamed).join(", "), QString::number(titles.size() - kMostNamed));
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
    const auto copies = RecoveryCopy::claimAbandoned();
    if (copies.empty()) Q_EMIT bench_.workspace().notice(tr("There is no unsaved work to recover."));
    for (const auto& copy : copies) recover(copy);
}

void RecoveryOffer::recover(const std::shared_ptr<RecoveryCopy>& copy) {
    // A tab of the same file gives way, unless it has unsaved work too. Then this one comes back without a path.
    Workspace& workspace = bench_.workspace();
    const Provenance provenance = copy->provenance();
    Document* open = workspace.find(provenance.path);
    const bool getsPath = !open || !open->isModified();
    Problems errors;
    std::unique_ptr<Document> document;
    const auto read = [&](const Progress& progress) {
        StoredScene stored = copy->read(progress.stage(0, 0.8));
        errors = stored.errors;
        if (!stored.scene) return;
        document = std::make_unique<Document>(std::move(*stored.scene), getsPath ? provenance.path : "",
                                              provenance.baseFolder, progress.stage(0.8, 1));
    };
    if (!runLongWork(&bench_.window(), tr("Recovering “%1”…").arg(titleOfCopy(*copy)), read)) return;
    if (!document)
        return showError(&bench_.window(), tr("The recovery copy of “%1” does not open.").arg(titleOfCopy(*copy)),
                         listProblems(errors));
    if (getsPath) document->version = provenance.version;
    document->suggestName(provenance.title);
    document->markModified();
    recovery_.adopt(workspace.add(std::move(document)), copy);
    if (open && getsPath) workspace.close(*open);
}

void RecoveryOffer::askToDiscard() {
    if (ask(&bench_.window(), tr("Discard the unsaved work in %1?").arg(listCopies(offered_)),
            tr("It cannot be brought back."), QMessageBox::Discard | QMessageBox::Cancel) != QMessageBox::Discard)
        return;
    for (const auto& copy : offered_) copy->remove();
    withdraw();
}

}  // namespace b2scene::editor
