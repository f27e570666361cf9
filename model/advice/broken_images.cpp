#include "model/advice/broken_images.h"

#include <filesystem>
#include <utility>

namespace b2scene {

std::optional<BrokenImages::Fault> BrokenImages::faultOf(const Image& image) const {
    const PictureFacts& facts = findPicture_(image.file);
    const auto fault = [&image](std::string_view key, std::string words) {
        return Fault{std::filesystem::path(image.file).lexically_normal().string(), key, std::move(words)};
    };
    const bool isMap = !facts.mapLayers.empty();
    if (facts.fault && !isMap) return fault("file", concat("does not open: ", *facts.fault, "."));
    if (!image.mapLayer.empty() && std::ranges::count(facts.mapLayers, image.mapLayer) == 0)
        return fault("map_layer", concat("has no layer named ", quote(image.mapLayer), ".",
                                         suggestion(image.mapLayer, facts.mapLayers)));
    if (image.source && isMap) return fault("source", "is a map, and so is drawn whole. Remove the source.");
    if (facts.fault) return fault("file", concat("is drawn with gaps: ", *facts.fault, "."));
    if (image.source && !facts.holds(*image.source))
        return fault("source", concat("has ", facts.pixels.x, " by ", facts.pixels.y, " pixels, and the source at ",
                                      image.source->x, ", ", image.source->y, " reaches beyond them."));
    return std::nullopt;
}

void BrokenImages::note(const Scene& scene, Owner owner, const std::function<bool(ImageRef)>& counts) {
    if (!findPicture_) return;
    std::vector<Use> broken;
    for (ImageRef image{owner}; scene.contains(image); ++image.index) {
        if (auto fault = counts(image) ? faultOf(scene[image]) : std::nullopt)
            broken.push_back({image.index, std::move(*fault)});
    }
    const auto known = uses_.find(owner);
    if (known == uses_.end() ? broken.empty() : known->second == broken) return;
    unsettled_ = true;
    if (broken.empty()) {
        uses_.erase(known);
    } else {
        uses_[owner] = std::move(broken);
    }
}

std::vector<BrokenImages::Owner> BrokenImages::settle() {
    if (!std::exchange(unsettled_, false)) return {};
    std::vector<Owner> concerned;
    for (const auto& [fault, image] : std::exchange(bearers_, {})) concerned.push_back(image.body);
    for (const auto& [owner, uses] : uses_) {
        for (const Use& use : uses) {
            if (bearers_.try_emplace(use.fault, ImageRef{owner, use.index}).second) concerned.push_back(owner);
        }
    }
    return concerned;
}

void BrokenImages::warn(const Scene& scene, Owner owner, Problems& problems) const {
    const auto known = uses_.find(owner);
    if (known == uses_.end()) return;
    for (const Use& use : known->second) {
        const ImageRef image{owner, use.index};
        if (bearers_.at(use.fault) != image) continue;
        Report(scene, image, problems)
            .add(ProblemCode::MissingImage, use.fault.key, concat(quote(scene[image].file), " ", use.fault.words));
    }
}

}  // namespace b2scene
