#include "model/project/open_document.h"

#include "model/base/refusal.h"

namespace b2scene::project {
namespace {

/// Changing so many takes about a fifth of a second.
constexpr std::size_t kFewestItemsOfLongWork = 20'000;

/// Its file would not open again.
void refuseOverLimit(const Tally& tally, const Change& change) {
    if (const Excess excess = tally.excessAfter(change)) throw edit::Refusal(*excess);
}

std::size_t itemsTouchedBy(const Change& change, const Scene& scene) {
    const bool touchesEveryBody =
        change.collision || (change.settings && change.settings->before.world != change.settings->after.world);
    return change.bodies.size() + change.joints.size() + (touchesEveryBody ? scene.bodies().size() : 0);
}

void addImageFiles(NameSet& files, const std::vector<Image>& images) {
    for (const Image& image : images) files.insert(image.file);
}

/// Of what it touches, as that is afterwards.
NameSet imageFilesOf(const Change& change) {
    NameSet files;
    if (change.settings) addImageFiles(files, change.settings->after.images);
    for (const BodyChange& body : change.bodies) {
        if (body.after.item) addImageFiles(files, body.after.item->images);
    }
    return files;
}

std::unique_ptr<Art> withImagesOf(const Scene& scene, std::unique_ptr<Art> art, const Progress& progress) {
    NameSet files;
    addImageFiles(files, scene.settings.images);
    for (const BodyId id : scene.bodies().ids()) addImageFiles(files, scene[id].images);
    art->read(files, progress);
    return art;
}

}  // namespace

OpenDocument::OpenDocument(std::shared_ptr<Document> document, std::unique_ptr<Art> art, const Progress& progress)
    : document_(std::move(document)),
      art_(withImagesOf(scene(), std::move(art), progress.stage(0, 0.1))),
      tally_(scene()),
      derived_(derive(progress.stage(0.1, 1))) {}

void OpenDocument::select(Selection selection) {
    std::erase_if(selection, [this](const ItemRef& item) { return !scene().contains(item); });
    if (selection == selection_) return;
    selection_ = std::move(selection);
    endSeries();
    changed({}, true);
}

void OpenDocument::apply(const std::string& label, Edited edited, const std::string& series) {
    refuseOverLimit(tally_, edited.change);
    // The edit was made of the previewed scene, so it holds only on top of that.
    Change whole = previewed_.empty() ? std::move(edited.change) : combine(previewed_, edited.change);
    if (whole.empty() && !whole.inOtherScenes) {
        cancelPreview();
        return select(std::move(edited.selection));
    }
    const auto joins = !series.empty() && series == series_ ? Library::Joins::ThePrevious : Library::Joins::Nothing;
    library_->apply(*document_, label, std::move(whole), std::move(edited.selection), joins);
    series_ = series;
}

void OpenDocument::preview(const std::function<Change(const Scene&)>& edit) {
    const Change back = inverse(previewed_);
    Change next;
    document_->apply(back);
    try {
        next = edit(scene());
    } catch (...) {
        document_->apply(previewed_);
        throw;
    }
    document_->apply(previewed_);

    const Change step = combine(back, next);
    refuseOverLimit(tally_, step);
    previewed_ = std::move(next);
    perform({step}, selection_);
}

void OpenDocument::cancelPreview() {
    if (!previewed_.empty()) receive({pastThePreview({})}, std::nullopt);
}

void OpenDocument::recheckImages() {
    // No value differs, but whatever holds an image may have a new size or warning.
    Change touched{Replacement<Settings>{scene().settings, scene().settings}};
    for (const BodyId id : scene().bodies().ids()) {
        if (!scene()[id].images.empty())
            touched.bodies.push_back({id, scene().bodies().slot(id), scene().bodies().slot(id)});
    }
    std::ranges::sort(touched.bodies, {}, &BodyChange::id);
    perform({touched}, selection_);
}

OpenDocument::Derived OpenDocument::derive(const Progress& progress) const {
    CompiledScene compiled(scene(), progress.stage(0, 0.45));
    Warnings warnings(
        scene(), compiled, [this](const std::string& file) { return art_->faultOf(file); }, progress.stage(0.45, 0.7));
    Derived derived{std::move(compiled), std::move(warnings)};
    reindex(derived, scene(), progress.stage(0.7, 1));
    return derived;
}

void OpenDocument::reindex(Derived& derived, const Scene& scene, const Progress& progress) const {
    derived.pixelsPerMeter = std::make_shared<double>(scene.settings.pixelsPerMeter);
    const auto sizeOf = [this, scale = derived.pixelsPerMeter](const Image& image) {
        return art_->sizeOf(image, *scale);
    };
    derived.index = std::make_shared<SpatialIndex>(scene, sizeOf, progress);
}

OpenDocument::Update OpenDocument::prepare(const Change& change) const {
    Update update{pastThePreview(change)};
    const Change& net = update.change;
    const NameSet files = imageFilesOf(net);
    if (itemsTouchedBy(net, scene()) < kFewestItemsOfLongWork && !art_->takesLongToRead(files)) return update;

    library_->host.runJob([&](const Progress& progress) {
        art_->read(files, progress.stage(0, 0.2));
        update.results = std::make_unique<std::pair<Scene, Derived>>(scene(), derived_);
        auto& [next, derived] = *update.results;
        next.apply(net);
        const Affected affected = derived.compiled.update(next, net, progress.stage(0.2, 0.55));
        derived.warnings.update(next, derived.compiled, net, affected, progress.stage(0.55, 0.7));
        if (!net.bodies.empty() || !net.joints.empty() || next.settings.pixelsPerMeter != *derived.pixelsPerMeter)
            reindex(derived, next, progress.stage(0.7, 1));
    });
    return update;
}

Change OpenDocument::pastThePreview(const Change& change) const {
    return previewed_.empty() ? change : combine(inverse(previewed_), change);
}

void OpenDocument::receive(Update update, std::optional<Selection> selection) {
    endSeries();
    previewed_ = {};
    perform(std::move(update), selection ? std::move(*selection) : selection_);
}

void OpenDocument::perform(Update update, Selection selection) {
    const Change& change = update.change;
    if (update.results) {
        document_->apply(change, std::move(update.results->first));
        derived_ = std::move(update.results->second);
    } else if (!change.empty()) {
        document_->apply(change);
        *derived_.pixelsPerMeter = scene().settings.pixelsPerMeter;
        art_->read(imageFilesOf(change), {});
        const Affected affected = derived_.compiled.update(scene(), change);
        derived_.warnings.update(scene(), derived_.compiled, change, affected);
        derived_.index->update(scene(), change, affected);
    }
    tally_.apply(change);
    std::erase_if(selection, [this](const ItemRef& item) { return !scene().contains(item); });
    const bool selectionDiffers = selection != selection_;
    selection_ = std::move(selection);
    if (selectionDiffers || !change.empty()) changed(change, selectionDiffers);
}

}  // namespace b2scene::project
