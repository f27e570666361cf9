#include "app/editor/document/document.h"

#include "app/editor/support/qt_text.h"
#include "model/base/files.h"
#include "model/edit/collision/replay.h"

namespace b2scene::editor {

/// The only undo command. The change is in the scene already when it is pushed.
class Document::Step : public QUndoCommand {
public:
    enum class Joins { Nothing, ThePrevious };

    Step(Document& document, const QString& text, Change change, Selection before, Joins joins)
        : QUndoCommand(text),
          document_(document),
          change_(std::move(change)),
          before_(std::move(before)),
          after_(document.selection_),
          joins_(joins) {}

    void undo() override { restore(inverse(change_), before_); }

    void redo() override {
        if (std::exchange(pushed_, true)) restore(change_, after_);
    }

    int id() const override { return 0; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = static_cast<const Step&>(*other);
        if (next.joins_ == Joins::Nothing) return false;
        change_ = combine(change_, next.change_);
        after_ = next.after_;
        setObsolete(change_.empty());
        if (change_.empty()) document_.endSeries();
        return true;
    }

    bool altersOnlyASharedMatrix() const {
        const auto& matrix = change_.collision;
        return matrix && matrix->after.link && matrix->after.link == matrix->before.link && !change_.settings &&
               change_.bodies.empty() && change_.joints.empty();
    }

private:
    void restore(Change change, const Selection& selection) {
        document_.cancelPreview();
        document_.endSeries();
        if (change.collision) {
            // Another level may have edited the matrix since.
            const Collision& current = document_.scene_.collision;
            const bool relinks = change.collision->before.link != change.collision->after.link;
            change.collision = {current, relinks ? change.collision->after : edit::replay(*change.collision, current)};
        }
        document_.scene_.apply(change);
        document_.announce(change, selection);
    }

    Document& document_;
    Change change_;
    Selection before_;
    Selection after_;
    Joins joins_;
    bool pushed_ = false;
};

Document::Document(Scene scene, std::filesystem::path path, std::filesystem::path baseFolder)
    : scene_(std::move(scene)),
      path_(std::move(path)),
      baseFolder_(baseFolder.empty() ? folderOf(path_.empty() ? "untitled" : path_) : std::move(baseFolder)),
      pictures_(baseFolder_),
      compiled_(scene_),
      warnings_(scene_, compiled_, baseFolder_),
      index_(scene_, [this](const Image& image) { return pictures_.sizeOf(image, scene_.settings.pixelsPerMeter); }) {
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::fileChanged);
    connect(&history_, &QUndoStack::indexChanged, this, &Document::fileChanged);
}

// A stack signals as it is destroyed.
Document::~Document() {
    history_.disconnect();
}

void Document::select(Selection selection) {
    std::erase_if(selection, [this](const ItemRef& item) { return !scene_.contains(item); });
    if (selection == selection_) return;
    selection_ = std::move(selection);
    endSeries();
    Q_EMIT selectionChanged();
}

void Document::apply(const QString& text, Change change, const QString& series) {
    apply(text, Edited{std::move(change), selection_}, series);
}

void Document::apply(const QString& text, Edited edited, const QString& series) {
    // The edit was made of the previewed scene, so it holds only on top of that.
    Change whole = combine(std::exchange(previewed_, {}), edited.change);
    if (edited.change.empty() && whole.empty()) return select(std::move(edited.selection));

    const auto joins = !series.isEmpty() && series == series_ ? Step::Joins::ThePrevious : Step::Joins::Nothing;
    Selection before = selection_;
    scene_.apply(edited.change);
    announce(edited.change, std::move(edited.selection));
    series_ = series;
    if (!whole.empty()) history_.push(new Step(*this, text, std::move(whole), std::move(before), joins));
}

void Document::follow(const Change& change) {
    cancelPreview();
    scene_.apply(change);
    announce(change, selection_);
}

void Document::preview(const std::function<Change(const Scene&)>& edit) {
    const Change back = inverse(previewed_);
    scene_.apply(back);
    try {
        previewed_ = edit(scene_);
    } catch (...) {
        scene_.apply(previewed_);
        throw;
    }
    scene_.apply(previewed_);
    announce(combine(back, previewed_), selection_);
}

void Document::commitPreview(const QString& text) {
    apply(text, Change());
}

void Document::cancelPreview() {
    if (!previewed_.empty()) preview([](const Scene& /*original*/) { return Change(); });
}

void Document::reloadPictures() {
    if (!pictures_.dropStale()) return;
    // No value differs, but whatever holds an image may have a new size or warning.
    Change touched{Replacement<Settings>{scene_.settings, scene_.settings}};
    for (const BodyId id : scene_.bodies().ids()) {
        if (!scene_[id].images.empty())
            touched.bodies.push_back({id, scene_.bodies().slot(id), scene_.bodies().slot(id)});
    }
    std::ranges::sort(touched.bodies, {}, &BodyChange::id);
    announce(touched, selection_);
}

QString Document::title() const {
    if (!path_.empty()) return pathToQt(path_.filename());
    return suggestedName_.isEmpty() ? tr("Untitled") : suggestedName_;
}

void Document::suggestName(QString fileName) {
    suggestedName_ = std::move(fileName);
    Q_EMIT fileChanged();
}

bool Document::isModified() const {
    if (history_.cleanIndex() < 0) return true;
    for (int index = std::min(history_.index(), history_.cleanIndex());
         index < std::max(history_.index(), history_.cleanIndex()); ++index) {
        if (!static_cast<const Step*>(history_.command(index))->altersOnlyASharedMatrix()) return true;
    }
    return false;
}

void Document::markSaved(std::filesystem::path path, FileVersion saved) {
    path_ = std::move(path);
    version = saved;
    history_.setClean();
    Q_EMIT fileChanged();
}

void Document::announce(const Change& change, Selection selection) {
    // First, so that no listener meets a selected item that has gone.
    std::erase_if(selection, [this](const ItemRef& item) { return !scene_.contains(item); });
    const bool selectionDiffers = selection != selection_;
    selection_ = std::move(selection);
    if (!change.empty()) {
        const Affected affected = compiled_.update(scene_, change);
        warnings_.update(scene_, compiled_, change, affected);
        index_.update(scene_, change, affected);
        Q_EMIT sceneChanged(change);
    }
    if (selectionDiffers) Q_EMIT selectionChanged();
}

}  // namespace b2scene::editor
