#include "app/editor/document/workspace.h"

#include <algorithm>

#include "app/editor/support/qt_text.h"
#include "model/edit/collision/categories.h"
#include "model/edit/losses.h"

namespace b2scene::editor {
namespace {

bool isUntouched(Document& document) {
    return document.path().empty() && document.history().count() == 0 && !document.isModified();
}

}  // namespace

Workspace::Workspace() {
    addNew();
}

Document* Workspace::find(const std::filesystem::path& path) const {
    const auto found = std::ranges::find_if(documents_, [&path](const auto& document) {
        std::error_code error;
        // The paths decide for a file that has been deleted.
        return std::filesystem::equivalent(document->path(), path, error) ||
               (!path.empty() && document->path() == std::filesystem::weakly_canonical(path, error) && !error);
    });
    return found == documents_.end() ? nullptr : found->get();
}

Document& Workspace::add(std::unique_ptr<Document> document) {
    finishInput();
    Document* blank = current_ && isUntouched(*current_) && !isUntouched(*document) ? current_ : nullptr;
    const auto isNamesake = [&](const auto& open) { return open.get() != blank && open->title() == document->title(); };
    if (document->path().empty() && document->suggestedName().isEmpty()) {
        while (std::ranges::any_of(documents_, isNamesake)) ++document->untitledNumber;
    }
    Document& added = *documents_.emplace_back(std::move(document));
    connect(&added, &Document::fileChanged, this, &Workspace::fileChanged);
    connect(&added, &Document::working, this, [this, &added](double share) {
        if (&added == current_) Q_EMIT working(share);
    });
    connect(&added, &Document::sceneChanged, this, [this, &added](const Change& change) {
        if (&added == current_) Q_EMIT sceneChanged(change);
    });
    connect(&added, &Document::selectionChanged, this, [this, &added] {
        if (&added == current_) Q_EMIT selectionChanged();
    });
    connect(&added, &Document::updated, this, [this, &added] {
        if (&added == current_) Q_EMIT updated();
    });
    Q_EMIT documentAdded(&added);
    makeCurrent(added);
    if (blank) close(*blank);
    return added;
}

Document& Workspace::addNew() {
    return add(std::make_unique<Document>(edit::newScene(), std::filesystem::path()));
}

void Workspace::makeCurrent(Document& document) {
    if (&document == current_) return;
    finishInput();
    if (current_) current_->cancelPreview();
    current_ = &document;
    Q_EMIT currentChanged();
    Q_EMIT updated();
}

void Workspace::close(Document& document) {
    const auto at = std::ranges::find(documents_, &document, &std::unique_ptr<Document>::get);
    const std::unique_ptr<Document> closing = std::move(*at);
    const auto next = documents_.erase(at);
    if (documents_.empty()) addNew();
    if (current_ == &document) makeCurrent(next == documents_.end() ? *documents_.back() : **next);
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
    current_->apply(text, std::move(edited), series);
    if (!added.empty()) Q_EMIT notice(tr("Added to the collision matrix: %1.").arg(toQt(join(added, ", "))));
    return true;
}

bool Workspace::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const edit::Refusal& refusal) {
        Q_EMIT notice(toQt(refusal.what()));
        return false;
    }
}

}  // namespace b2scene::editor
