#include "model/advice/broken_images.h"

#include <filesystem>
#include <utility>

namespace b2scene {

void BrokenImages::note(const Scene& scene, Owner owner, const std::function<bool(ImageRef)>& counts) {
    if (!findFault_) return;
    std::vector<Use> broken;
    for (ImageRef image{owner}; scene.contains(image); ++image.index) {
        const std::string& file = scene[image].file;
        if (auto fault = counts(image) ? findFault_(file) : std::nullopt)
            broken.push_back({image.index, std::filesystem::path(file).lexically_normal().string(), std::move(*fault)});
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
    for (const auto& [file, image] : std::exchange(bearers_, {})) concerned.push_back(image.body);
    for (const auto& [owner, uses] : uses_) {
        for (const Use& use : uses) {
            if (bearers_.try_emplace(use.file, ImageRef{owner, use.index}).second) concerned.push_back(owner);
        }
    }
    return concerned;
}

void BrokenImages::warn(const Scene& scene, Owner owner, Problems& problems) const {
    const auto known = uses_.find(owner);
    if (known == uses_.end()) return;
    for (const Use& use : known->second) {
        const ImageRef image{owner, use.index};
        if (bearers_.at(use.file) != image) continue;
        Report(scene, image, problems)
            .add(ProblemCode::MissingImage, "file",
                 concat(quote(scene[image].file), " does not open: ", use.fault, "."));
    }
}

}  // namespace b2scene
