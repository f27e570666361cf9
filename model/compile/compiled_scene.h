#pragma once

#include <optional>
#include <vector>

#include "model/base/progress.h"
#include "model/collision/matrix.h"
#include "model/compile/blueprint.h"
#include "model/compile/problem_ledger.h"
#include "model/compile/world_load.h"
#include "model/scene/scene.h"

namespace b2scene {

/// The items whose meaning a change may have altered, including those that it removed. Sorted.
struct Affected {
    std::vector<BodyId> bodies;
    std::vector<JointId> joints;
    std::vector<InstanceId> instances;
};

/// An expanded scene's definitions and errors, kept item by item so that an edit rechecks only what it touched.
class CompiledScene {
public:
    explicit CompiledScene(const Scene& scene, const Progress& progress = {});

    /// The scene has the change applied already. If this is cancelled, the object is of no more use.
    Affected update(const Scene& scene, const Change& change, const Progress& progress = {});

    /// False for a change of the matrix that only toggles pairs of categories which no fixture has.
    bool isAffectedBy(const Replacement<Collision>& matrix) const;

    const Matrix& matrix() const { return matrix_; }
    const ProblemLedger& errors() const { return errors_; }

    const std::shared_ptr<const BodyDefinition>& body(BodyId id) const { return bodies_[static_cast<std::size_t>(id)]; }
    /// Null if the joint has errors.
    const std::shared_ptr<const JointDefinition>& joint(JointId id) const {
        return joints_[static_cast<std::size_t>(id)];
    }

    /// Nothing if the scene has errors.
    std::optional<Blueprint> blueprint(const Scene& scene) const;

private:
    void recompileMatrix(const Scene& scene);
    void recompile(const Scene& scene, const Affected& affected, const Progress& progress);
    /// Gives every fixture the bits of the present matrix, for a change of it that can bring no error and mend none.
    void refilter(const Scene& scene, const Progress& progress);
    void replaceBody(BodyId id, std::shared_ptr<const BodyDefinition> definition);
    void recheckLoad(const Scene& scene);
    void recheckSettings(const Scene& scene);
    void recheckPlaying(const Scene& scene);

    Matrix matrix_;
    std::vector<std::shared_ptr<const BodyDefinition>> bodies_;   // by handle
    std::vector<std::shared_ptr<const JointDefinition>> joints_;  // by handle
    std::map<Bits, std::size_t> fixtureCounts_;                   // by their category bits
    WorldLoad load_;
    ProblemLedger errors_;
};

}  // namespace b2scene
