#pragma once

#include <functional>
#include <map>
#include <vector>

#include "model/compile/report.h"

namespace b2scene {

/// Why a file, as a scene names it, does not open as an image, or nothing.
using ImageFaultFinder = std::function<std::optional<std::string>(const std::string& file)>;

/// The images whose files do not open. Of those that share a file, the first bears the warning.
class BrokenImages {
public:
    /// A body, or for the backdrops none.
    using Owner = std::optional<BodyId>;

    explicit BrokenImages(ImageFaultFinder findFault) : findFault_(std::move(findFault)) {}

    /// Looks again at an owner's images. Those that `counts` turns down can bear no warning.
    void note(const Scene& scene, Owner owner, const std::function<bool(ImageRef)>& counts);
    /// After all that has changed is noted. Returns the owners whose warnings may differ.
    std::vector<Owner> settle();

    void warn(const Scene& scene, Owner owner, Problems& problems) const;

private:
    struct Use {
        std::size_t index = 0;
        std::string file;  // in its normal form
        std::string fault;
        bool operator==(const Use&) const = default;
    };

    ImageFaultFinder findFault_;
    std::map<Owner, std::vector<Use>> uses_;
    std::map<std::string, ImageRef> bearers_;  // by file
    bool unsettled_ = false;
};

}  // namespace b2scene
