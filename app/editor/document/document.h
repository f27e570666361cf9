#pragma once

#include <QObject>
#include <QUndoStack>
#include <filesystem>
#include <functional>
#include <optional>

#include "model/advice/warnings.h"
#include "model/edit/selection.h"
#include "model/edit/spatial_index.h"
#include "model/scene/tally.h"
#include "render/camera.h"
#include "render/pictures.h"

namespace b2scene::editor {

/// What a file held at some moment.
struct FileVersion {
    std::size_t digest = 0;
    bool usesAnchors = false;
    bool operator==(const FileVersion&) const = default;
};

/// One open scene, with all that is derived from it, its selection and its history. Every change goes through here.
class Document : public QObject {
    Q_OBJECT

public:
    /// `path` is empty for a scene that has never been saved. Without a `baseFolder`, that of `path` is taken.
    /// Any thread may make one; it then belongs to the window's.
    Document(Scene scene, std::filesystem::path path, std::filesystem::path baseFolder = {},
             const Progress& progress = {});
    ~Document() override;

    const Scene& scene() const { return scene_; }
    const CompiledScene& compiled() const { return compiled_; }
    const Warnings& warnings() const { return warnings_; }
    const SpatialIndex& index() const { return index_; }
    render::Pictures& pictures() { return pictures_; }
    /// Takes up image files that other programs have changed.
    void reloadPictures();

    const Selection& selection() const { return selection_; }
    void select(Selection selection);

    /// One undo step, or none if nothing changes. Steps in a row with the same `series`, such as nudges, become one.
    void apply(const QString& text, Change change, const QString& series = {});
    void apply(const QString& text, Edited edited, const QString& series = {});
    void endSeries() { series_.clear(); }
    /// A change that was made elsewhere, such as to a shared matrix, and is no part of this history.
    void follow(const Change& change);
    QUndoStack& history() { return history_; }

    /// Shows an edit of the scene as it was before the gesture began, in place of the last preview. If `edit` throws,
    /// the last preview stays.
    void preview(const std::function<Change(const Scene&)>& edit);
    void commitPreview(const QString& text);
    void cancelPreview();

    /// Before work on so many items on the window's thread. If they are enough to hold it up, working() says so.
    /// Changes and selecting do this themselves.
    void expectWork(std::size_t items);

    const std::filesystem::path& path() const { return path_; }
    /// What the scene's relative paths start from. It stays the same after Save As, so that the history stays valid.
    const std::filesystem::path& baseFolder() const { return baseFolder_; }
    QString title() const;
    /// For a scene without a path, such as an import: its title, and the file in baseFolder() that Save proposes.
    const QString& suggestedName() const { return suggestedName_; }
    void suggestName(QString fileName);
    /// An edit of a shared matrix does not count: it is in that matrix's file, and not in this one.
    bool isModified() const;
    /// No state in the history is what the file holds.
    void markModified() { history_.resetClean(); }
    /// The scene as it is now is what that file holds.
    void markSaved(std::filesystem::path path, FileVersion stored);

    /// Of the file as it was last read or written.
    std::optional<FileVersion> version;
    /// What the import that made it changed or left out.
    Names importNotes;
    /// Tells apart the open scenes that have no name yet.
    int untitledNumber = 1;
    /// Unset until the scene is first shown.
    std::optional<render::Camera> camera;

Q_SIGNALS:
    void sceneChanged(const b2scene::Change& change);
    void selectionChanged();
    /// Once after either or both of those.
    void updated();
    /// The path, the modified mark, or whether the file is on disk.
    void fileChanged();
    /// The user's save has reached the disk.
    void saved();
    /// Work holds up the window until the event loop runs again, and is so far done. Only at 0 may the document be
    /// read.
    void working(double share);

private:
    class Step;

    /// Applies a change to the scene, and brings everything up to date with it.
    void perform(const Change& change, Selection selection);
    void followHistory();

    Scene scene_;
    Tally tally_{scene_};
    std::filesystem::path path_;
    std::filesystem::path baseFolder_;
    QString suggestedName_;
    render::Pictures pictures_;
    CompiledScene compiled_;
    Warnings warnings_;
    SpatialIndex index_;
    Selection selection_;
    Change previewed_;
    QString series_;
    QUndoStack history_{this};
    bool markedModified_ = false;  // as listeners last heard
};

}  // namespace b2scene::editor
