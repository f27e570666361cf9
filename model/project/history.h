#pragma once

#include <list>

#include "model/edit/selection.h"
#include "model/project/document.h"

namespace b2scene::project {

/// What a step does to one document.
struct Part {
    Document* document = nullptr;
    Change change;
    Revision before{};
    Revision after = newRevision();
    bool onlyFollows = false;  // an edit of a prefab, so it can be made again
};

/// What a step in a prefab does to a scene that places it, given as it is by then. It adds a sentence for each loss.
using FollowUp = std::function<Change(const Document& placer, const Scene& scene, Names& losses)>;

/// One thing that the user did, in however many files.
struct Step {
    enum class Source { User, Disk };

    std::string label;
    Document* origin = nullptr;  // where it was made
    Document* owner = nullptr;   // of that one's matrix, then
    Source source = Source::User;
    std::vector<Part> parts;            // a change of a matrix comes first
    Rewrite rewrite;                    // for levels that turn up later
    std::vector<FollowUp> followUps;    // likewise
    std::set<const Document*> placers;  // of the prefabs that those are for; only to be compared
    Names losses;                       // in those
    std::optional<Replacement<std::filesystem::path>> renaming;  // of the file of its first part
    std::optional<Replacement<Selection>> selection;             // of the origin

    bool altersMatrix = false;
    bool altersEntries = false;     // a name, a bit or an index
    bool altersUses = false;        // which entries a level's fixtures have
    bool spansPrefabs = false;      // it changes a prefab together with scenes that place it
    bool hasFollowed = false;       // its parts hold its follow-ups
    bool isFollowedOnDisk = false;  // whether the files of its prefabs hold it
    bool isSaved = false;           // whether the file of its matrix holds it

    const Part* partOf(const Document& document) const;
    bool rewritesLevelsOf(const Document& holder) const {
        return rewrite && !isSaved && owner == &holder && partOf(holder);
    }
    /// What its follow-ups do to a scene that places one of its prefabs.
    Change followedUp(const Document& placer, const Scene& scene, Names& lost) const;
    bool awaitsPlacers() const { return !followUps.empty() && !isFollowedOnDisk; }
};

enum class Direction { Undo, Redo };

/// The steps of all documents. A level sees its own and those of its matrix, and can take one back out of turn unless a
/// later one, in another level, builds on it.
class History {
public:
    /// Adds a step that has been made. What it leaves impossible to redo is dropped.
    void push(Step step);

    /// Makes it a part of the last one, if both change only the same document.
    bool mergeIntoLast(const Step& step);

    /// The step that Undo or Redo means in this document, whose matrix `owner` holds. Null if there is none.
    Step* next(Direction direction, const Document& document, const Document& owner);

    /// The step that would have to be undone or redone before that one, or null.
    const Step* obstacleTo(Direction direction, const Step& step) const;

    /// Notes that the step has been undone or redone.
    void turn(Direction direction, const Step& step);

    /// How many steps the document could undo, or redo.
    int count(Direction direction, const Document& document, const Document& owner) const;

    /// The steps that lead from a revision of the document to its present one. Nothing if that takes an undo.
    std::optional<std::vector<Step*>> stepsSince(Revision revision, const Document& document);

    /// The steps that a file which is read now has yet to follow, the oldest first: those with a rewrite that the file
    /// of that matrix does not hold, and those with follow-ups that their prefab's does not.
    std::vector<Step*> stepsToFollow(const Document& owner);
    /// Notes that the document's file holds the steps that are done, and not the others.
    void markSaved(const Document& document);
    /// Takes the document's parts out of all steps. With `keepsMatrix`, the changes of its matrix stay.
    void forget(const Document& document, bool keepsMatrix = false);

    /// For a document that goes: the steps that were made in it count as made in their owner.
    void disown(const Document& origin);

    /// Drops the steps that this says yes to.
    void eraseIf(const std::function<bool(const Step&)>& unwanted);

    void forEach(const std::function<void(const Step&)>& visit) const;

private:
    using Stack = std::list<Step>;  // the newest last

    Stack& stackFor(Direction direction) { return direction == Direction::Undo ? done_ : undone_; }
    const Stack& stackFor(Direction direction) const { return direction == Direction::Undo ? done_ : undone_; }

    Stack done_;
    Stack undone_;
};

}  // namespace b2scene::project
