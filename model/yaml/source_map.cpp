#include "model/yaml/source_map.h"

#include <algorithm>

namespace b2scene {

void SourceMap::add(const ItemRef& item, std::string_view key, Position position) {
    const auto mark = static_cast<std::uint32_t>(markKeys_.size());
    if (stretches_.empty() || stretches_.back().item != item || stretches_.back().end != mark)
        stretches_.push_back({item, mark});
    markKeys_.push_back(keys_.findOrAdd(key, static_cast<KeyNumber>(keys_.size())));
    markPositions_.push_back(position);
    stretches_.back().end = mark + 1;
}

Position SourceMap::find(const ItemRef& item, std::string_view key) const {
    if (sortedCount_ != stretches_.size()) std::ranges::stable_sort(stretches_, {}, &Stretch::item);
    sortedCount_ = stretches_.size();

    const auto isOf = [this](std::size_t mark, std::string_view some) {
        const KeyNumber* known = keys_.find(some);
        return known && *known == markKeys_[mark];
    };
    Position position;
    for (auto stretch = std::ranges::lower_bound(stretches_, item, {}, &Stretch::item);
         stretch != stretches_.end() && stretch->item == item; ++stretch) {
        for (std::size_t mark = stretch->first; mark < stretch->end; ++mark) {
            if (isOf(mark, key)) return markPositions_[mark];
            if (isOf(mark, "")) position = markPositions_[mark];
        }
    }
    return position;
}

}  // namespace b2scene
