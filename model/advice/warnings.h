#pragma once

#include <filesystem>
#include <utility>

#include "model/advice/broken_images.h"
#include "model/advice/filter_census.h"
#include "model/advice/piles.h"
#include "model/advice/scale_census.h"
#include "model/advice/surroundings.h"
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
    Warnings(const Scene& scene, const CompiledScene& compiled, PictureFinder findPicture, const Progress& progress);

    /// The scene and the compiled scene have the change applied already. If this is cancelled, the object is of no more
    /// use.
    void update(const Scene& scene, const CompiledScene& compiled, const Change& change, const Affected& affected,
                const Progress& progress = {});

    /// Filed under the body or the joint, as errors are.
    const ProblemLedger& ledger() const { return ledger_; }

    /// The edits that would mend one of them, if there are any. They hold until the next update.
    Fixes fixesFor(const Scene& scene, const CompiledScene& compiled, const Problem& warning) const;

private:
    /// Each brings the indexes up to date, and adds the bodies for which that may matter.
    void track(const Scene& scene, const CompiledScene& compiled, std::span<const BodyId> bodies,
               std::vector<BodyId>& concerned, const Progress& progress);
    void track(const Scene& scene, const CompiledScene& compiled, JointId id, std::vector<BodyId>& rejoined);

    void advise(BodyId id, Adviser& adviser) const;
    static void advise(JointId id, Adviser& adviser);
    template <class Id>
    void recheck(const Scene& scene, const CompiledScene& compiled, std::vector<Id> ids, const Progress& progress);
    void recheckSettings(const Scene& scene);
    void recheckRules(const Scene& scene, const CompiledScene& compiled);
    void noteImages(const Scene& scene, const CompiledScene& compiled, BrokenImages::Owner owner);

    BrokenImages images_;
    ProblemLedger ledger_;
    std::vector<RankedBody> bodies_;  // by handle, as the indexes have them
    std::vector<std::shared_ptr<const JointDefinition>> joints_;
    FilterCensus filters_;
    ScaleCensus scale_;
    Piles piles_;
    Surroundings surroundings_;
};

}  // namespace b2scene
