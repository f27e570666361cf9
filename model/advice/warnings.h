#pragma once

#include <filesystem>
#include <set>
#include <unordered_map>
#include <utility>

#include "model/advice/broken_images.h"
#include "model/advice/filter_census.h"
#include "model/compile/compiled_scene.h"

namespace b2scene {

/// What Box2D would accept and then do silently wrong, kept item by item so that an edit rechecks only what it touched.
/// An item with errors has no warnings, and `ignore_warnings` on a body covers its fixtures.
class Warnings {
public:
    /// Image files are looked for only if there is a folder to start from, and each only once.
    Warnings(const Scene& scene, const CompiledScene& compiled,
             const std::optional<std::filesystem::path>& folder = std::nullopt, const Progress& progress = {});
    /// For a caller that decodes the images, and so knows better. It is asked for each use of a file.
    Warnings(const Scene& scene, const CompiledScene& compiled, ImageFaultFinder findImageFault,
             const Progress& progress);

    /// The scene and the compiled scene have the change applied already. If this is cancelled, the object is of no more
    /// use.
    void update(const Scene& scene, const CompiledScene& compiled, const Change& change, const Affected& affected,
                const Progress& progress = {});

    /// Filed under the body or the joint, as errors are.
    const ProblemLedger& ledger() const { return ledger_; }

private:
    using Place = std::pair<float, float>;
    struct PlaceHash {
        std::size_t operator()(Place place) const noexcept {
            return std::hash<float>()(place.first) * 31 + std::hash<float>()(place.second);
        }
    };

    void recheckAll(const Scene& scene, const CompiledScene& compiled, const Progress& progress);
    /// Brings the indexes up to date, and adds the bodies for which that may matter.
    void track(BodyId id, std::shared_ptr<const BodyDefinition> definition, std::vector<BodyId>& concerned);
    void recheck(const Scene& scene, const CompiledScene& compiled, BodyId id);
    void recheck(const Scene& scene, const CompiledScene& compiled, JointId id);

    void recheckBackdrops(const Scene& scene);
    void noteImages(const Scene& scene, const CompiledScene& compiled, BrokenImages::Owner owner);

    BrokenImages images_;
    ProblemLedger ledger_;
    std::vector<std::shared_ptr<const BodyDefinition>> tracked_;  // by handle
    FilterCensus census_;
    std::set<BodyId> stillSensors_;                                 // bodies that are not dynamic and have a sensor
    std::unordered_map<Place, std::set<BodyId>, PlaceHash> piles_;  // dynamic bodies by their centre of mass
    std::size_t highestPile_ = 0;  // that there has ever been, which spares most scenes a look-up for each body
};

}  // namespace b2scene
