#pragma once

#include <memory>
#include <vector>

#include "app/editor/document/document.h"
#include "model/edit/refusal.h"
#include "model/play/contact_counts.h"

namespace b2scene::editor {

/// The open documents, of which one is current. It passes on the current one's signals, so a panel connects once.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// It starts with a new scene, and is never without one.
    Workspace();

    Document& current() const { return *current_; }
    const std::vector<std::unique_ptr<Document>>& documents() const { return documents_; }
    Document* find(const std::filesystem::path& path) const;

    /// Each makes the document current. An untouched new scene gives way to a file.
    Document& add(std::unique_ptr<Document> document);
    Document& addNew();
    void makeCurrent(Document& document);
    /// Without asking.
    void close(Document& document);

    /// Applies what `edit(scene)` returns to the current document, or tells the user why it was refused.
    template <class Edit>
    bool edit(const QString& text, Edit&& edit, const QString& series = {}) {
        current_->expectWork(current_->selection().size());
        return attempt([&] { current_->apply(text, edit(current_->scene()), series); });
    }

    /// Runs something that may throw edit::Refusal, and says whether it went through.
    bool attempt(const std::function<void()>& action);

    /// Of the current document's run; empty when there is none.
    const ContactCounts& contactCounts() const { return contactCounts_; }
    void setContactCounts(ContactCounts counts);

Q_SIGNALS:
    void documentAdded(b2scene::editor::Document* document);
    /// It is no longer listed or current, and is about to be destroyed.
    void documentClosed(b2scene::editor::Document* document);
    /// Any document's Document::fileChanged().
    void fileChanged();
    /// As Document::working(), of the current document or of its view.
    void working(double share);

    void currentChanged();
    void sceneChanged(const b2scene::Change& change);
    void selectionChanged();
    /// After any of the three above.
    void updated();
    void contactCountsChanged();

    /// The user wants to see a part of the matrix, which is never selected.
    void matrixEntryWanted(b2scene::MatrixRef entry);

    /// A line of plain text for the user, such as why an edit was refused.
    void notice(const QString& text);

private:
    std::vector<std::unique_ptr<Document>> documents_;
    Document* current_ = nullptr;
    ContactCounts contactCounts_;
};

}  // namespace b2scene::editor
