#include "app/editor/document/document.h"

#include <QCoreApplication>
#include <QScopeGuard>

#include "app/editor/support/qt_text.h"
#include "model/base/files.h"
#include "model/edit/collision/replay.h"
#include "model/edit/refusal.h"

namespace b2scene::editor {
namespace {

/// Its file would not open again.
void refuseOverLimit(const Tally& tally, const Change& change) {
    if (const Excess excess = tally.excessAfter(change)) throw edit::Refusal(*excess);
}

/// Changing so many takes about a fifth of a second.
constexpr std::size_t kFewestItemsOfLongWork = 20'000;
/// And so does decoding these.
constexpr double kFewestPixelsOfLongWork = 4096 * 2048;

std::size_t itemsTouchedBy(const Change& change, const Scene& scene) {
    const bool touchesEveryBody =
        change.collision || (change.settings && change.settings->before.world != change.settings->after.world);
    return change.bodies.size() + change.joints.size() + (touchesEveryBody ? scene.bodies().size() : 0);
}

void addImageFiles(render::Pictures::Files& files, const std::vector<Image>& images) {
    for (const Image& image : images) files.insert(image.file);
}

render::Pictures::Files imageFilesOf(const Scene& scene) {
    render::Pictures::Files files;
    addImageFiles(files, scene.settings.images);
    for (const BodyId id : scene.bodies().ids()) addImageFiles(files, scene[id].images);
    return files;
}

/// Of what it touches, as that is afterwards.
render::Pictures::Files imageFilesOf(const Change& change) {
    render::Pictures::Files files;
    if (change.settings) addImageFiles(files, change.settings->after.images);
    for (const BodyChange& body : change.bodies) {
        if (body.after.item) addImageFiles(files, body.after.item->images);
    }
    return files;
}

}  // namespace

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
        document_.perform(change, selection);
    }

    Document& document_;
    Change change_;
    Selection before_;
    Selection after_;
    Joins joins_;
    bool pushed_ = false;
};

Document::Document(Scene scene, std::filesystem::path path, std::filesystem::path baseFolder, const Progress& progress)
    : scene_(std::move(scene)),
      path_(std::move(path)),
      baseFolder_(baseFolder.empty() ? folderOf(path_.empty() ? "untitled" : path_) : std::move(baseFolder)),
      pictures_(baseFolder_, imageFilesOf(scene_), progress.stage(0, 0.1)),
      compiled_(scene_, progress.stage(0.1, 0.5)),
      warnings_(
          scene_, compiled_, [this](const std::string& file) { return pictures_.faultOf(file); },
          progress.stage(0.5, 0.7)),
      index_(
          scene_, [this](const Image& image) { return pictures_.sizeOf(image, scene_.settings.pixelsPerMeter); },
          progress.stage(0.7, 1)) {
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::followHistory);
    connect(&history_, &QUndoStack::indexChanged, this, &Document::followHistory);
    moveToThread(QCoreApplication::instance()->thread());
}

// A stack signals as it is destroyed.
Document::~Document() {
    history_.disconnect();
}

void Document::select(Selection selection) {
    std::erase_if(selection, [this](const ItemRef& item) { return !scene_.contains(item); });
    if (selection == selection_) return;
    expectWork(selection.size());
    selection_ = std::move(selection);
    endSeries();
    Q_EMIT selectionChanged();
    Q_EMIT updated();
}

void Document::apply(const QString& text, Change change, const QString& series) {
    apply(text, Edited{std::move(change), selection_}, series);
}

void Document::apply(const QString& text, Edited edited, const QString& series) {
    refuseOverLimit(tally_, edited.change);
    // The edit was made of the previewed scene, so it holds only on top of that.
    Change whole = combine(std::exchange(previewed_, {}), edited.change);
    if (edited.change.empty() && whole.empty()) return select(std::move(edited.selection));

    const auto joins = !series.isEmpty() && series == series_ ? Step::Joins::ThePrevious : Step::Joins::Nothing;
    Selection before = selection_;
    perform(edited.change, std::move(edited.selection));
    series_ = series;
    if (!whole.empty()) history_.push(new Step(*this, text, std::move(whole), std::move(before), joins));
}

void Document::follow(const Change& change) {
    cancelPreview();
    perform(change, selection_);
}

void Document::preview(const std::function<Change(const Scene&)>& edit) {
    const Change back = inverse(previewed_);
    Change next;
    {
        scene_.apply(back);
        const auto forward = qScopeGuard([this] { scene_.apply(previewed_); });
        next = edit(scene_);
    }
    const Change step = combine(back, next);
    refuseOverLimit(tally_, step);
    previewed_ = std::move(next);
    perform(step, selection_);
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
    perform(touched, selection_);
}

void Document::expectWork(std::size_t items) {
    if (items >= kFewestItemsOfLongWork) Q_EMIT working(0);
}

QString Document::title() const {
    if (!path_.empty()) return pathToQt(path_.filename());
    if (!suggestedName_.isEmpty()) return suggestedName_;
    return untitledNumber == 1 ? tr("Untitled") : tr("Untitled %1").arg(untitledNumber);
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

void Document::markSaved(std::filesystem::path path, FileVersion stored) {
    path_ = std::move(path);
    version = stored;
    history_.setClean();
    Q_EMIT fileChanged();
}

void Document::perform(const Change& change, Selection selection) {
    const render::Pictures::Files files = imageFilesOf(change);
    const bool takesLong = itemsTouchedBy(change, scene_) >= kFewestItemsOfLongWork ||
                           pictures_.unreadPixels(files) >= kFewestPixelsOfLongWork;
    const Progress progress = takesLong ? Progress([this](double share) { Q_EMIT working(share); }) : Progress();
    progress.report(0, 1);
    pictures_.read(files, progress.stage(0, 0.2));
    scene_.apply(change);
    tally_.apply(change);
    // First, so that no listener meets a selected item that has gone.
    std::erase_if(selection, [this](const ItemRef& item) { return !scene_.contains(item); });
    const bool selectionDiffers = selection != selection_;
    selection_ = std::move(selection);
    if (!change.empty()) {
        const Affected affected = compiled_.update(scene_, change, progress.stage(0.2, 0.5));
        warnings_.update(scene_, compiled_, change, affected, progress.stage(0.5, 0.65));
        index_.update(scene_, change, affected, progress.stage(0.65, 0.9));
        Q_EMIT sceneChanged(change);
    }
    if (selectionDiffers) Q_EMIT selectionChanged();
    if (selectionDiffers || !change.empty()) Q_EMIT updated();
}

void Document::followHistory() {
    const bool modified = isModified();
    if (std::exchange(markedModified_, modified) != modified) Q_EMIT fileChanged();
}

}  // namespace b2scene::editor
