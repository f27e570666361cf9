#include "app/editor/document/workspace.h"

#include <QScopedValueRollback>
#include <algorithm>

#include "app/editor/widgets/qt_text.h"
#include "model/edit/collision/categories.h"
#include "model/edit/losses.h"

namespace b2scene::editor {
namespace {

constexpr std::chrono::milliseconds kBeat(250);

bool isUntouched(project::Library& library, const project::Document& document) {
    return document.path().empty() && !document.isModified() && document.matrixFile().empty() &&
           !library.nextStep(project::Direction::Undo, document) &&
           !library.nextStep(project::Direction::Redo, document);
}

}  // namespace

Workspace::Workspace() {
    library_.host.changed = [this] {
        for (const auto& document : documents_) document->followFile();
        Q_EMIT libraryChanged();
    };
    beat_.setSingleShot(true);
    beat_.setInterval(kBeat);
    beat_.callOnTimeout(this, [this] {
        if (std::exchange(panelsAreBehind_, false)) Q_EMIT updatedForPanels();
        Q_EMIT beat();
    });
    connect(this, &Workspace::updated, this, [this] {
        panelsAreBehind_ = current_->isPreviewing();
        if (panelsAreBehind_) return askForBeat();
        Q_EMIT updatedForPanels();
    });
    addNew();
}

void Workspace::askForBeat() {
    if (!beat_.isActive()) beat_.start();
}

Document* Workspace::find(const std::filesystem::path& path) const {
    const auto file = library_.find(path);
    return file ? static_cast<Document*>(file->open()) : nullptr;
}

Document& Workspace::add(std::unique_ptr<Document> document) {
    finishInput();
    library_.open(*document);
    Document* blank = current_ && isUntouched(library_, current_->file()) && !isUntouched(library_, document->file())
                          ? current_
                          : nullptr;
    const auto isNamesake = [&](const auto& open) { return open.get() != blank && open->title() == document->title(); };
    if (document->path().empty() && document->suggestedName().isEmpty()) {
        while (std::ranges::any_of(documents_, isNamesake)) ++document->untitledNumber;
    }
    Document& added = *documents_.emplace_back(std::move(document));
    connect(&added, &Document::fileChanged, this, &Workspace::fileChanged);
    connect(&added, &Document::sceneChanged, this, [this, &added](const Change& change) {
        if (&added == current_) Q_EMIT sceneChanged(change);
    });
    connect(&added, &Document::selectionChanged, this, [this, &added] {
        if (&added == current_) Q_EMIT selectionChanged();
    });
    connect(&added, &Document::updated, this, [this, &added] {
        if (&added == current_) Q_EMIT updated();
    });
    added.followFile();
    Q_EMIT documentAdded(&added);
    makeCurrent(added);
    if (blank) close(*blank);
    return added;
}

Document& Workspace::addNew() {
    return add(edit::newScene());
}

Document& Workspace::add(Scene scene, const std::filesystem::path& baseFolder) {
    return add(std::make_unique<Document>(std::make_shared<project::Document>(std::move(scene), "", baseFolder)));
}

void Workspace::makeCurrent(Document& document) {
    if (&document == current_) return;
    finishInput();
    if (current_) current_->cancelPreview();
    current_ = &document;
    const QScopedValueRollback announcing(announcing_, true);
    Q_EMIT currentChanged();
    Q_EMIT updated();
}

void Workspace::close(Document& document) {
    const auto at = std::ranges::find(documents_, &document, &std::unique_ptr<Document>::get);
    const std::unique_ptr<Document> closing = std::move(*at);
    const auto next = documents_.erase(at);
    if (documents_.empty()) addNew();
    if (current_ == &document) makeCurrent(next == documents_.end() ? *documents_.back() : **next);
    document.cancelPreview();
    library_.close(document.file());
    Q_EMIT documentClosed(&document);
}

void Workspace::setContactCounts(ContactCounts counts) {
    if (counts == contactCounts_) return;
    contactCounts_ = std::move(counts);
    Q_EMIT contactCountsChanged();
}

bool Workspace::propose(const QString& text, Edited edited, const Selection& givenUp, const QString& series) {
    const Names losses = edit::lossesOf(current_->scene(), edited.change, edited.selection, givenUp);
    if (!losses.empty() && !askToLose(text, losses)) return false;
    const Names added = edit::matrixEntriesAddedBy(edited.change);
    if (!current_->apply(text, std::move(edited), series)) return false;
    if (!added.empty()) Q_EMIT notice(tr("Added to the collision matrix: %1.").arg(toQt(join(added, ", "))));
    return true;
}

void Workspace::turn(project::Direction direction) {
    attempt([&] {
        current_->cancelPreview();
        library_.turn(direction, current_->file());
    });
}

bool Workspace::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const edit::Refusal& refusal) {
        Q_EMIT notice(toQt(refusal.what()));
        return false;
    } catch (const Cancelled&) {
        return false;
    }
}

}  // namespace b2scene::editor
