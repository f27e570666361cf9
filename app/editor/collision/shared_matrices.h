#pragma once

#include "app/editor/files/file_watcher.h"
#include "app/editor/window/workbench.h"

namespace b2scene::editor {

/// Keeps the open levels that share a matrix in step with each other and with its file. A level's edit of the matrix,
/// or its undo, goes into the file at once. While the file is itself open in a tab, the levels show what that tab does.
class SharedMatrices : public QObject {
    Q_OBJECT

public:
    explicit SharedMatrices(Workbench& bench);

    void askToMoveOut();
    void askToLink();

private:
    /// A name that an edit takes away although the file of an open level still uses it.
    struct NeededName {
        std::string name;
        const Document* level = nullptr;
    };

    void watch(Document& document);
    void passOn(Document& source, const Change& change);
    void save(Document& source, const Change& change);
    std::optional<NeededName> findNeededName(const Document& source, const Replacement<Collision>& step,
                                             bool sourceDiffersFromItsFile) const;
    void saveWithheld();
    /// What the file should hold after the step.
    Collision replayed(const Document& source, const Replacement<Collision>& step, const Collision& onto) const;
    void write(const Document& source, const Replacement<Collision>& step);
    /// Once the source has finished its step, undoes that and calls `then` with a way to redo it.
    void takeBack(Document& source, std::function<void(const std::function<void()>& redo)> then);
    void copyFromExamples(Document& source);
    /// Gives every level but `except` its file's matrix.
    void synchronize(const Document* except);
    void synchronizeLater();
    Collision matrixFor(const Document& level) const;
    void follow(Document& document, const Collision& matrix);
    Document* holderOf(const std::filesystem::path& file) const;
    void relink(const QString& text, const QString& file,
                Change (*edit)(const Scene&, const std::filesystem::path&, const std::filesystem::path&));

    Workbench& bench_;
    FileWatcher files_;
    /// By the level that made them: edits that wait until no such name stands in their way.
    std::map<const Document*, std::vector<Replacement<Collision>>> withheld_;
    bool following_ = false;
    bool expandingAnchors_ = false;
};

}  // namespace b2scene::editor
