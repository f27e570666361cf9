#include "model/project/open_document.h"

#include "model/base/refusal.h"
#include "model/edit/folding.h"
#include "model/project/placement.h"
#include "model/scene/layers.h"

namespace b2scene::project {
namespace {

/// Changing so many takes about a fifth of a second.
constexpr std::size_t kFewestItemsOfLongWork = 20'000;

/// Its file would not open again.
void refuseOverLimit(const Tally& tally, const Change& change) {
    if (const Excess excess = tally.excessAfter(change)) throw edit::Refusal(*excess);
}

std::size_t itemsTouchedBy(const Change& change, const Scene& scene, const CompiledScene& compiled) {
    const bool touchesEveryBody = (change.collision && compiled.isAffectedBy(*change.collision)) ||
                                  (change.settings && change.settings->before.world != change.settings->after.world);
    return change.bodies.size() + change.joints.size() + change.instances.size() +
           (touchesEveryBody ? scene.bodies().size() : 0);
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

NameSet imageFilesOf(const Scene& scene) {
    NameSet files;
    addImageFiles(files, scene.settings.images);
    for (const BodyId id : scene.bodies().ids()) addImageFiles(files, scene[id].images);
    return files;
}

/// From the disk, since the library belongs to the window's thread. Opening the document brings them up to date.
Prefabs storedPrefabsOf(const Document& document) {
    const Scene& scene = document.scene();
    return gatherPrefabs(document.homeAfter({}), prefabFilesOf(scene), scene.collision.groups,
                         prefabReaderFor(FileAccess::disk(), scene.collision));
}

}  // namespace

OpenDocument::OpenDocument(std::shared_ptr<Document> document, std::unique_ptr<Art> art, const Progress& progress)
    : document_(std::move(document)), art_(std::move(art)), tally_(document_->scene()), derived_(derive(progress)) {}

std::string OpenDocument::currentLayer() const {
    const auto layer = findLayer(scene().settings, chosenLayer_);
    return layer && !scene()[*layer].hidden && !scene()[*layer].locked ? chosenLayer_ : "";
}

void OpenDocument::select(Selection selection) {
    std::erase_if(selection, [this](const ItemRef& item) { return !scene().contains(item); });
    if (selection == selection_) return;
    endSeries();
    announce({}, std::move(selection));
}

void OpenDocument::apply(const std::string& label, Edited edited, const std::string& series) {
    edited = edit::foldIntoInstances(scene(), std::move(edited));
    refuseOverLimit(tally_, edited.change);
    if (!edited.change.instances.empty()) {
        const std::array parts{Part{document_.get(), combine(previewed_, edited.change)}};
        if (const Excess excess =
                derived_.expansion.excessAfter(edited.change, prefabsOf(*library_, *document_, prefabs(), parts)))
            throw edit::Refusal(*excess);
    }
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
    Expansion& expansion = derived_.expansion;
    const Change back = inverse(previewed_);
    const Change expandedBack = expansion.apply(back);
    tally_.apply(back);
    const auto show = [&] {
        tally_.apply(previewed_);
        follow(combine(expandedBack, expansion.apply(previewed_)), selection_);
    };
    try {
        Change next = edit::foldIntoInstances(scene(), {edit(scene())}).change;
        refuseOverLimit(tally_, next);
        if (const Excess excess = expansion.excessAfter(next, prefabs())) throw edit::Refusal(*excess);
        previewed_ = std::move(next);
    } catch (...) {
        show();
        throw;
    }
    show();
}

void OpenDocument::cancelPreview() {
    if (!previewed_.empty()) receive({}, std::nullopt);
}

void OpenDocument::recheckImages() {
    // No value differs, but whatever holds an image may have a new size or warning.
    Change touched{Replacement<Settings>{scene().settings, scene().settings}};
    for (const BodyId id : scene().bodies().ids()) {
        if (!scene()[id].images.empty())
            touched.bodies.push_back({id, scene().bodies().slot(id), scene().bodies().slot(id)});
    }
    std::ranges::sort(touched.bodies, {}, &BodyChange::id);
    follow(touched, selection_);
}

OpenDocument::Derived OpenDocument::derive(const Progress& progress) const {
    Expansion expansion(document_->scene(), storedPrefabsOf(*document_), progress.stage(0, 0.1));
    art_->read(imageFilesOf(expansion.scene()), progress.stage(0.1, 0.2));
    CompiledScene compiled(expansion.scene(), progress.stage(0.2, 0.55));
    Warnings warnings(expansion.scene(), compiled, std::bind_front(&Art::factsOf, art_.get()),
                      progress.stage(0.55, 0.75));
    Derived derived{std::move(expansion), std::move(compiled), std::move(warnings)};
    reindex(derived, progress.stage(0.75, 1));
    return derived;
}

void OpenDocument::reindex(Derived& derived, const Progress& progress) const {
    const Scene& scene = derived.expansion.scene();
    derived.pixelsPerMeter = std::make_shared<double>(scene.settings.pixelsPerMeter);
    const auto sizeOf = [this, scale = derived.pixelsPerMeter](const Image& image) {
        return art_->sizeOf(image, *scale);
    };
    derived.index = std::make_shared<SpatialIndex>(scene, sizeOf, progress);
}

OpenDocument::Update OpenDocument::updateFor(const Change& change, Prefabs prefabs) const {
    return {change, prefabs.supersede(this->prefabs()) ? std::optional(std::move(prefabs)) : std::nullopt};
}

OpenDocument::Update OpenDocument::prepare(const Change& change, Prefabs prefabs) const {
    Update update = updateFor(change, std::move(prefabs));
    if (update.empty()) return update;
    const Change net = pastThePreview(change);
    const Prefabs* newer = update.prefabs ? &*update.prefabs : nullptr;
    if (itemsTouchedBy(net, scene(), compiled()) + derived_.expansion.workFor(net, newer) < kFewestItemsOfLongWork &&
        !art_->takesLongToRead(imageFilesOf(net)))
        return update;

    library_->host.runJob([&](const Progress& progress) {
        update.results = std::make_unique<Results>(Results{document_->scene(), derived_});
        auto& [authored, derived, expanded] = *update.results;
        authored.apply(change);
        expanded = derived.expansion.apply(net, newer, progress.stage(0, 0.15));
        const Scene& next = derived.expansion.scene();
        art_->read(imageFilesOf(expanded), progress.stage(0.15, 0.3));
        const Affected affected = derived.compiled.update(next, expanded, progress.stage(0.3, 0.6));
        derived.warnings.update(next, derived.compiled, expanded, affected, progress.stage(0.6, 0.75));
        if (!expanded.bodies.empty() || !expanded.joints.empty() || !expanded.instances.empty() ||
            next.settings.pixelsPerMeter != *derived.pixelsPerMeter)
            reindex(derived, progress.stage(0.75, 1));
    });
    return update;
}

Change OpenDocument::pastThePreview(const Change& change) const {
    return previewed_.empty() ? change : combine(inverse(previewed_), change);
}

void OpenDocument::receive(Update update, std::optional<Selection> selection) {
    endSeries();
    const Change net = pastThePreview(update.change);
    previewed_ = {};
    tally_.apply(net);
    if (!selection) selection = selection_;
    if (update.results) {
        document_->apply(update.change, std::move(update.results->authored));
        derived_ = std::move(update.results->derived);
        return announce(update.results->expanded, std::move(*selection));
    }
    document_->apply(update.change);
    follow(derived_.expansion.apply(net, update.prefabs ? &*update.prefabs : nullptr), std::move(*selection));
}

void OpenDocument::follow(const Change& expanded, Selection selection) {
    if (!expanded.empty()) {
        *derived_.pixelsPerMeter = scene().settings.pixelsPerMeter;
        art_->read(imageFilesOf(expanded), {});
        const Affected affected = derived_.compiled.update(scene(), expanded);
        derived_.warnings.update(scene(), derived_.compiled, expanded, affected);
        derived_.index->update(scene(), expanded, affected);
    }
    announce(expanded, std::move(selection));
}

void OpenDocument::announce(const Change& expanded, Selection selection) {
    std::erase_if(selection, [this](const ItemRef& item) { return !scene().contains(item); });
    const bool selectionDiffers = selection != selection_;
    selection_ = std::move(selection);
    if (selection_.size() == 1 && hasSelected<LayerRef>(selection_))
        chosenLayer_ = scene()[std::get<LayerRef>(*selection_.begin())].name;
    if (selectionDiffers || !expanded.empty()) changed(expanded, selectionDiffers);
}

}  // namespace b2scene::project
