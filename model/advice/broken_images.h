#pragma once

#include <functional>
#include <map>
#include <vector>

#include "model/assets/picture_facts.h"
#include "model/compile/report.h"

namespace b2scene {

/// Of a file as a scene names it.
using PictureFinder = std::function<const PictureFacts&(const std::string& file)>;

/// The images whose files do not open, or lack the part that they show. Of those with one fault, the first bears the
/// warning.
class BrokenImages {
public:
    /// A body, or for the backdrops none.
    using Owner = std::optional<BodyId>;

    explicit BrokenImages(PictureFinder findPicture) : findPicture_(std::move(findPicture)) {}

    /// Looks again at an owner's images. Those that `counts` turns down can bear no warning.
    void note(const Scene& scene, Owner owner, const std::function<bool(ImageRef)>& counts);
    /// After all that has changed is noted. Returns the owners whose warnings may differ.
    std::vector<Owner> settle();

    void warn(const Scene& scene, Owner owner, Problems& problems) const;

private:
    struct Fault {
        std::string file;  // in its normal form
        std::string_view key;
        std::string words;  // that follow the file's name
        auto operator<=>(const Fault&) const = default;
    };
    struct Use {
        std::size_t index = 0;
        Fault fault;
        bool operator==(const Use&) const = default;
    };

    std::optional<Fault> faultOf(const Image& image) const;

    PictureFinder findPicture_;
    std::map<Owner, std::vector<Use>> uses_;
    std::map<Fault, ImageRef> bearers_;
    bool unsettled_ = false;
};

}  // namespace b2scene
