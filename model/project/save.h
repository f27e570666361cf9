#pragma once

#include "model/base/files.h"
#include "model/project/library.h"
#include "model/scene/scene_snapshot.h"

namespace b2scene::project {

/// The file is not what was last read or written.
class ChangedByAnother : public FileError {
public:
    explicit ChangedByAnother(const std::filesystem::path& changed);

    std::filesystem::path file;
};

/// Whether it is a matrix or a prefab whose unsaved edits other scenes have followed. Those name its file, so it cannot
/// be saved to another.
bool isBoundToItsFile(Library& library, const Document& document);

/// The saving of a document together with every file that must go with it: its matrix and its prefabs, if those are
/// modified, and the levels that would not hold beside the new ones.
class Save {
public:
    /// `path` is the document's own, or a new one. It looks at the project's other files again if names, bits or
    /// indexes have changed. Throws edit::Refusal, and what Library::Host does.
    Save(Library& library, Document& document, const std::filesystem::path& path);

    /// The one that was asked for comes first, unless only its matrix has changes.
    const Documents& documents() const { return documents_; }

    /// A sentence for each level that the new matrix would break or change, and that could not be rewritten.
    const Names& dangers() const { return dangers_; }

    /// Those whose YAML anchors would be written out in full.
    Documents withAnchors() const;

    /// Lets write() replace what another program has put into that file.
    void overrule(const ChangedByAnother& change);

    /// All or nothing. It touches no document, so any thread may call it. Throws FileError and Cancelled.
    void write(const Progress& progress = {});

    /// Tells the library, once write() has succeeded.
    void finish();

private:
    struct File {
        std::filesystem::path path;
        std::filesystem::path baseFolder;
        SceneSnapshot scene;
        std::optional<FileVersion> expected;
        std::shared_ptr<const std::string> bytes;  // null until they are made
        bool isNew = false;                        // a prefab that has just been made or renamed
        std::filesystem::path renamedFrom;         // goes once this is written; empty for most
        std::optional<FileVersion> lastSeen;       // of that
    };

    void include(Document& document, const std::filesystem::path& path);
    Documents companionsIn(Document& owner);
    void includePrefabsAndPlacers(const Document& asked);
    void findDangers(Document& owner, const Collision& before, const Survey& survey);
    void checkUnchanged() const;

    Library& library_;
    std::filesystem::path journalFolder_;
    Documents documents_;
    std::vector<File> files_;  // in the same order
    Names dangers_;
};

}  // namespace b2scene::project
