#pragma once

#include <QObject>

#include "model/edit/layering.h"
#include "model/project/open_document.h"
#include "render/camera.h"
#include "render/pictures.h"

namespace b2scene::editor {

/// An open document in a tab. It turns the model's changes into signals.
class Document : public QObject, public project::OpenDocument {
    Q_OBJECT

public:
    /// Any thread may make one; it then belongs to the window's.
    explicit Document(const std::shared_ptr<project::Document>& file, const Progress& progress = {});

    render::Pictures& pictures();

    /// Takes up image files that other programs have changed.
    void reloadPictures();

    /// False if the user has cancelled it.
    bool apply(const QString& text, Change change, const QString& series = {});
    bool apply(const QString& text, Edited edited, const QString& series = {});
    /// Puts what the edit adds on the current layer.
    Edited onCurrentLayer(Edited edited) const { return edit::withNewItemsOn(currentLayer(), std::move(edited)); }
    void commitPreview(const QString& text) { apply(text, Change()); }

    const std::filesystem::path& path() const { return file().path(); }
    const std::filesystem::path& baseFolder() const { return file().baseFolder(); }
    QString title() const;

    /// For a scene without a path, such as an import: its title, and the file in baseFolder() that Save proposes.
    const QString& suggestedName() const { return suggestedName_; }
    void suggestName(QString fileName);

    /// Whether it, its shared matrix or a prefab without a tab has unsaved changes.
    bool isModified() const;

    /// Signals fileChanged() if there is cause.
    void followFile();

    bool isAnnouncing() const { return announcing_; }

    /// What the import that made it changed or left out.
    Names importNotes;

    /// Tells apart the open scenes that have no name yet.
    int untitledNumber = 1;

    /// The one that was picked last, from whose sheet Add Sprite goes on.
    std::optional<Image> lastSprite;

    /// Unset until the scene is first shown.
    std::optional<render::Camera> camera;

Q_SIGNALS:
    void sceneChanged(const b2scene::Change& change);
    void selectionChanged();
    /// Once after either or both of those.
    void updated();
    /// The path, the modified mark, or whether the file is on disk.
    void fileChanged();

private:
    void changed(const Change& change, bool selectionDiffers) override;

    QString suggestedName_;
    bool announcing_ = false;
    std::tuple<std::filesystem::path, bool, std::optional<project::FileVersion>> announced_;
};

/// That of its tab, or else its file's name.
QString titleOf(const project::Document& document);

}  // namespace b2scene::editor
