#pragma once

#include <QTimer>
#include <memory>
#include <vector>

#include "app/editor/document/document.h"
#include "model/base/refusal.h"
#include "model/play/contact_counts.h"

namespace b2scene::editor {

using NameTaker = std::function<void(const std::string&)>;

/// The open documents, of which one is current. It passes on the current one's signals, so a panel connects once.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// It starts with a new scene, and is never without one.
    Workspace();

    Document& current() const { return *current_; }
    const std::vector<std::unique_ptr<Document>>& documents() const { return documents_; }
    project::Library& library() { return library_; }
    Document* find(const std::filesystem::path& path) const;

    /// Each makes the document current. An untouched new scene gives way to a file.
    Document& add(std::unique_ptr<Document> document);
    /// A scene without a file, whose relative paths start from `baseFolder`.
    Document& add(Scene scene, const std::filesystem::path& baseFolder = {});
    Document& addNew();
    void makeCurrent(Document& document);
    /// Without asking. Its unsaved work is dropped.
    void close(Document& document);

    /// Whether updated() has yet to reach all who listen, so that some still hold items of the scene as it was.
    bool isAnnouncing() const { return announcing_ || current_->isAnnouncing(); }

    /// Has what is half typed or half drawn put into the current document. Whatever saves, closes, plays or leaves that
    /// document calls this first.
    void finishInput() { Q_EMIT inputWanted(); }

    /// Applies what `edit(scope)` returns to the current document, or tells the user why it was refused. An edit that
    /// needs only the scene can take that.
    template <class Edit>
    bool edit(const QString& text, Edit&& edit, const QString& series = {}) {
        bool applied = false;
        attempt([&] { applied = propose(text, withSelection(edit(current_->scope())), {}, series); });
        return applied;
    }

    /// Applies an edit to the current document. If it takes more than `givenUp` (see edit::lossesOf), the user is asked
    /// first; false if they decline.
    bool propose(const QString& text, Edited edited, const Selection& givenUp = {}, const QString& series = {});

    /// Undo or Redo in the current document.
    void turn(project::Direction direction);

    /// How that is asked. It is given the edit's name and its losses.
    std::function<bool(const QString&, const Names&)> askToLose;

    /// Runs something that may throw edit::Refusal or Cancelled, and says whether it went through.
    bool attempt(const std::function<void()>& action);

    /// Qt composes the whole window anew for any panel that repaints, which without a GPU costs more than the
    /// viewport's frame. So what changes with every frame asks for beat(), and all such panels repaint together and
    /// seldom.
    void askForBeat();

    /// Of the current document's run; empty when there is none.
    const ContactCounts& contactCounts() const { return contactCounts_; }
    void setContactCounts(ContactCounts counts);

Q_SIGNALS:
    void documentAdded(b2scene::editor::Document* document);
    /// It is no longer listed or current, and is about to be destroyed.
    void documentClosed(b2scene::editor::Document* document);
    /// Any document's Document::fileChanged().
    void fileChanged();
    /// After any step, save or survey, in any document, open or closed.
    void libraryChanged();

    void currentChanged();
    void sceneChanged(const b2scene::Change& change);
    void selectionChanged();
    /// After any of the three above.
    void updated();
    /// The same, but during a gesture only on the beat.
    void updatedForPanels();
    void beat();
    void contactCountsChanged();

    /// See finishInput().
    void inputWanted();
    /// A panel is done with the keys.
    void viewportWanted();
    /// A field wants the name of the body that the user clicks next.
    void bodyWanted(const b2scene::editor::NameTaker& take);
    /// The user wants to draw the selected body's path.
    void pathWanted();
    /// The user wants to pick the selected image's part of its sheet.
    void spriteWanted();
    /// The user wants to see a part of the matrix, which is never selected.
    void matrixEntryWanted(b2scene::MatrixRef entry);

    /// A line of plain text for the user, such as why an edit was refused. An empty one ends the last.
    void notice(const QString& text);
    /// The same for what went well.
    void news(const QString& text);

private:
    static Edited withSelection(Edited edited) { return edited; }
    Edited withSelection(Change change) const { return {std::move(change), current_->selection()}; }

    project::Library library_;
    std::vector<std::unique_ptr<Document>> documents_;
    Document* current_ = nullptr;
    bool announcing_ = false;
    QTimer beat_;
    bool panelsAreBehind_ = false;
    ContactCounts contactCounts_;
};

}  // namespace b2scene::editor
