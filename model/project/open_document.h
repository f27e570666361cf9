#pragma once

#include "model/advice/warnings.h"
#include "model/compile/compiled_scene.h"
#include "model/expand/expansion.h"
#include "model/pointing/spatial_index.h"
#include "model/project/library.h"
#include "model/scene/references.h"
#include "model/scene/tally.h"

namespace b2scene::project {

/// What only a program that decodes pictures knows of a scene's images. Two threads may use it at once.
class Art {
public:
    virtual ~Art() = default;

    /// Before the two below are asked about these files.
    virtual void read(const NameSet& files, const Progress& progress) = 0;
    virtual bool takesLongToRead(const NameSet& files) const = 0;

    virtual const PictureFacts& factsOf(const std::string& file) = 0;
    /// In metres.
    virtual Vec2 sizeOf(const Image& image, double pixelsPerMeter) = 0;
};

/// A document that is being worked on: with all that is derived from it, its selection, and a gesture's preview.
class OpenDocument {
public:
    /// Any thread may make one. It is edited once a Library has opened it.
    OpenDocument(std::shared_ptr<Document> document, std::unique_ptr<Art> art, const Progress& progress = {});
    OpenDocument(const OpenDocument&) = delete;
    OpenDocument& operator=(const OpenDocument&) = delete;
    virtual ~OpenDocument() = default;

    const std::shared_ptr<Document>& shared() const { return document_; }
    Document& file() const { return *document_; }
    Library& library() const { return *library_; }

    /// With what its instances place, and with the preview. Edits are made of this, and folded into the authored one.
    const Scene& scene() const { return derived_.expansion.scene(); }
    const Prefabs& prefabs() const { return derived_.expansion.prefabs(); }
    Scope scope() const { return library_->scopeOf(*document_, scene()); }
    const CompiledScene& compiled() const { return derived_.compiled; }
    const Warnings& warnings() const { return derived_.warnings; }
    const SpatialIndex& index() const { return *derived_.index; }

    const Selection& selection() const { return selection_; }
    void select(Selection selection);

    /// The layer that new items get: the last that was chosen or selected, unless that is hidden or locked. May be
    /// empty.
    std::string currentLayer() const;
    void chooseLayer(std::string name) { chosenLayer_ = std::move(name); }

    /// One undo step, or none if nothing changes. Steps in a row with the same `series`, such as nudges, become one.
    /// Throws as Library::apply does.
    void apply(const std::string& label, Edited edited, const std::string& series = {});
    void endSeries() { series_.clear(); }

    /// Shows an edit of the scene as it was before the gesture began, in place of the last preview. If `edit` throws,
    /// the last preview stays.
    void preview(const std::function<Change(const Scene&)>& edit);
    void cancelPreview();
    bool isPreviewing() const { return !previewed_.empty(); }

protected:
    Art& art() const { return *art_; }

    /// For when the files of images have changed.
    void recheckImages();

    /// Each is called when all is up to date. The change is that of scene(), and empty if only the selection differs.
    virtual void changed(const Change& change, bool selectionDiffers) = 0;

private:
    friend Library;

    /// All that follows from the scene.
    struct Derived {
        Expansion expansion;
        CompiledScene compiled;
        Warnings warnings;
        std::shared_ptr<double> pixelsPerMeter;  // by which the index sizes images
        std::shared_ptr<SpatialIndex> index;     // a copy of this struct shares it
    };

    struct Results {
        Scene authored;
        Derived derived;
        Change expanded;
    };

    /// A change of the authored scene on its way. A large one brings its results along.
    struct Update {
        Change change;
        std::optional<Prefabs> prefabs;  // none if they are the same
        std::unique_ptr<Results> results;

        bool empty() const { return change.empty() && !prefabs; }
    };

    Derived derive(const Progress& progress) const;
    void reindex(Derived& derived, const Progress& progress) const;

    /// For a change from the history, which knows nothing of the preview. A large one is worked out on copies, as a job
    /// of the library's host, so this may throw Cancelled.
    Update prepare(const Change& change, Prefabs prefabs) const;
    /// The same without a job.
    Update updateFor(const Change& change, Prefabs prefabs) const;
    Change pastThePreview(const Change& change) const;
    void receive(Update update, std::optional<Selection> selection);
    /// For a change that scene() has already.
    void follow(const Change& expanded, Selection selection);
    void announce(const Change& expanded, Selection selection);

    std::shared_ptr<Document> document_;
    Library* library_ = nullptr;
    std::unique_ptr<Art> art_;
    Tally tally_;  // of the authored scene, with the preview
    Derived derived_;
    std::string chosenLayer_;
    Selection selection_;
    Change previewed_;  // of the authored scene, which does not get it
    std::string series_;
};

}  // namespace b2scene::project
