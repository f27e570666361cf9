#pragma once

#include "model/project/history.h"
#include "model/project/survey.h"
#include "model/scene/scene_edit.h"

namespace b2scene::project {

/// All documents in memory, and their one history. A project is the document that owns a matrix together with the
/// levels that link to it, open or closed. A level only shows that matrix: an edit of it goes to the owner, and what
/// must change with it changes in every level, as one step. The scenes that place a prefab follow its edits likewise.
/// Nothing here writes a file.
class Library {
public:
    /// What the program around it decides. Those that take time or ask may throw Cancelled, and then nothing has
    /// changed.
    struct Host {
        std::function<void(Survey&)> takeSurvey = [](Survey& survey) { survey.take({}); };
        /// Runs long work that changes nothing but its own copies.
        std::function<void(const std::function<void(const Progress&)>&)> runJob = [](const auto& job) { job({}); };
        /// Before a step that changes closed levels, or has losses.
        std::function<void(const Step&)> approve = [](const Step& /*step*/) {};
        /// After documents have come, gone, changed or been saved.
        std::function<void()> changed = [] {};
        /// Whether a file belongs to the program. Its document can be edited, but no save writes it.
        std::function<bool(const std::filesystem::path&)> isReadOnly = [](const auto& /*file*/) { return false; };
    };
    Host host;

    const std::vector<std::shared_ptr<Document>>& documents() const { return documents_; }

    /// Null if it is not in memory.
    std::shared_ptr<Document> find(const std::filesystem::path& path) const;

    /// Takes unsaved work from a recovery copy, as a closed document.
    void restore(std::shared_ptr<Document> document);

    /// Takes a document, in place of a closed one of the same file, and reads its matrix's file if that is new.
    Document& add(std::shared_ptr<Document> document);

    /// The document of a file, which is read if it is not in memory.
    Document& load(const std::filesystem::path& path);

    // Projects.

    /// The document that holds its matrix, which may be itself.
    Document& ownerOf(const Document& document) const;

    /// Those that link to it, by their paths.
    Documents levelsOf(const Document& owner) const;
    /// The owner, and then those.
    Documents projectOf(Document& owner) const;

    /// For edits that depend on the whole project. It looks at the disk again when it is first asked.
    Scope scopeOf(Document& document);
    /// The same for the expanded scene of an open one.
    Scope scopeOf(Document& document, const Scene& scene);

    /// Finds what other programs have changed or added. Unsaved edits of the matrix are made in those levels too.
    void lookAgain(Document& owner);

    /// The two ends of that, for a survey that is taken in the background. One that a save or another survey has
    /// overtaken is ignored.
    Survey surveyFor(const Document& owner) const;
    void adopt(Survey survey);
    bool isSurveyed(const Document& owner) const { return outsiders_.contains(owner.path()); }

    // Changes. Each may throw edit::Refusal, and then nothing has changed.

    enum class Joins { Nothing, ThePrevious };

    /// One step, or none if nothing changes. An open document gets the selection.
    void apply(Document& document, std::string label, Change change, std::optional<Selection> selection = std::nullopt,
               Joins joins = Joins::Nothing);

    /// One step with the given parts, of which one changes a prefab. It may rename the first one's file.
    void applyAcrossPrefabs(Document& origin, std::string label, std::vector<Part> parts,
                            std::optional<Selection> selection = std::nullopt,
                            const std::filesystem::path& newPath = {});

    /// Looks at the disk again for the scenes that may place a document: in its project, and in those of its placers.
    void lookForPlacers(const Document& prefab);

    /// Whether it is a prefab with unsaved edits that the scenes which place it have followed or shared in.
    bool isTiedToPlacers(const Document& document);

    /// Whether its file uses what unsaved edits of a prefab have renamed or removed, even if it no longer does itself.
    bool fileMustFollow(const Document& placer);

    /// Links a document, and the levels that share its own matrix, to the matrix of another file.
    void relinkLevels(Document& owner, std::string label, const std::filesystem::path& file);

    /// Makes the document what its file now holds, as a step.
    void reload(Document& document, std::string label, StoredScene stored, Step::Source source);

    /// For a closed owner whose file has gone or no longer reads. It keeps its matrix, and its levels do not play.
    void setFault(Document& document, std::string fault);

    /// Null if there is nothing to undo or redo in this document.
    const Step* nextStep(Direction direction, const Document& document);
    int stepCount(Direction direction, const Document& document) const;
    void turn(Direction direction, Document& document);
    /// What has been done to it can no longer be undone.
    void forgetSteps(const Document& document) { history_.forget(document); }

    // Tabs.

    /// Brings the matrix that a closed level shows up to date, before it is opened.
    void showMatrix(Document& closed);

    /// Adds its document too.
    void open(OpenDocument& open);

    /// The documents whose unsaved work closing that one would lose.
    Documents unsavedWithout(const Document& document);

    /// Drops its unsaved work, and the documents that no open one needs.
    void close(Document& document);

    /// The documents now hold those bytes, the first under that path.
    void markSaved(const Documents& documents, const std::filesystem::path& firstPath,
                   std::span<const StoredScene> written);

private:
    void addRewrites(Step& step, const Document* except);
    void findFollowUps(Step& step);
    void addFollowUps(Step& step);
    void lookForNewPlacers(const Step& step);
    Names harmOfUndoing(const Step& step);
    void dropWorkInPrefabs(const Document& level);
    Change following(const Step& step, const Document& document, const Scene& scene);
    void record(Step step, Joins joins);
    std::vector<Part> partsToPerform(const Step& step, Direction direction);
    void perform(const Step& step, Direction direction);
    Change showingMatrix(const Document& document, Change change, const std::vector<Part>& alongside = {});
    void give(Document& document, const Change& change);
    /// Has the open documents show the present state of their matrices and their prefabs.
    void showShared();

    void replace(Document& document, StoredScene stored);
    void catchUp(Document& document);
    bool hasOwnWork(const Document& document);
    void dropOwnWork(Document& document);
    std::set<const Document*> neededWithout(const Document* closing) const;
    void remove(const std::function<bool(const Document&)>& unwanted);

    std::vector<std::shared_ptr<Document>> documents_;
    History history_;
    std::uint64_t generation_ = 0;                                // grows with what is known of the disk
    std::map<std::filesystem::path, Survey::Digests> outsiders_;  // by the matrix's file
};

Territory territoryOf(const Document& owner);

/// How many fixtures a step's part changes.
std::size_t countChangedFixtures(const Change& change);

}  // namespace b2scene::project
