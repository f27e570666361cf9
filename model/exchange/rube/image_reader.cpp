#include <algorithm>
#include <utility>

#include "model/exchange/exact_numbers.h"
#include "model/exchange/rube/rube_parts.h"
#include "model/exchange/rube/rube_values.h"

namespace b2scene::exchange::rube {
namespace {

/// R.U.B.E.'s render order is a float. Whole numbers are kept; otherwise each becomes its rank.
class RenderOrders {
public:
    RenderOrders(const std::vector<JsonValue>& images, Notes& notes) {
        for (const JsonValue& image : images) sorted_.push_back(floatOf(image["renderOrder"]));
        std::ranges::sort(sorted_);
        sorted_.erase(std::unique(sorted_.begin(), sorted_.end()), sorted_.end());
        areWhole_ = std::ranges::all_of(
            sorted_, [](float order) { return order == std::trunc(order) && std::abs(order) < 1e9F; });
        if (!areWhole_) notes.add("Render orders become whole numbers, in the same order");
    }

    int of(const JsonValue& image) const {
        const float order = floatOf(image["renderOrder"]);
        return areWhole_ ? static_cast<int>(order)
                         : static_cast<int>(std::ranges::lower_bound(sorted_, order) - sorted_.begin());
    }

private:
    std::vector<float> sorted_;
    bool areWhole_ = true;
};

/// `scale` is the height. The width depends on the picture, so only the corners tell it.
Vec2 sizeOfImage(const JsonValue& value, const std::string& label, Notes& notes) {
    constexpr int kTrustedDigits = 6;  // of a difference of floats
    const double height = std::abs(numberOf(value["scale"], 1));
    const Points corners = pointsOf(value["corners"]);
    if (corners.size() != 4) notes.add("Images without corners are sized as if their pictures were square", label);
    const double width =
        corners.size() == 4 ? distance(corners[0], corners[1]) : height * std::abs(numberOf(value["aspectScale"], 1));
    return {std::abs(width - height) < 1e-5 * height ? height : withDigits(width, kTrustedDigits), height};
}

Image imageOf(const JsonValue& value, const std::string& label, Notes& notes) {
    Image image{.name = std::string(value["name"].text()),
                .file = std::string(value["file"].text()),
                .center = vectorOf(value["center"]),
                .angle = degreesOf(value["angle"]),
                .size = sizeOfImage(value, label, notes),
                .flip = value["flip"].flag() != (floatOf(value["aspectScale"], 1) < 0),
                .opacity = numberOf(value["opacity"], 1),
                .tint = colorOf(value["colorTint"]),
                .metadata = metadataOf(value, notes)};
    std::ranges::replace(image.file, '\\', '/');
    // A negative scale reverses both axes, which is half a turn.
    if (floatOf(value["scale"], 1) < 0) image.angle = withDigits(image.angle + (image.angle > 0 ? -180 : 180), 8);
    image.smooth = value["filter"].integer(1) != 0;
    return image;
}

}  // namespace

void readImages(const JsonValue& world, Draft& draft, const Progress& progress) {
    Quota quota = SceneQuotas().images;
    const std::vector<JsonValue> images = itemsOf(world["image"], quota);
    const RenderOrders orders(images, draft.notes);
    for (std::size_t index = 0; index < images.size(); ++index) {
        const std::string label = labelOf(images[index], "image", index);
        Image image = imageOf(images[index], label, draft.notes);
        image.order = orders.of(images[index]);

        constexpr std::int64_t kNoBody = -1;
        const std::int64_t body = images[index]["body"].integer(kNoBody);
        if (body >= 0 && std::cmp_less(body, draft.bodies.size())) {
            draft.bodies[static_cast<std::size_t>(body)].body.images.push_back(std::move(image));
        } else {
            if (body != kNoBody) draft.notes.add("Images on a body that is not in the file become backdrops", label);
            draft.settings.images.push_back(std::move(image));
        }
        progress.report(index, images.size());
    }
}

}  // namespace b2scene::exchange::rube
