#include "model/yaml/source_map.h"

#include <algorithm>

namespace b2scene {

void SourceMap::add(const ItemRef& item, std::string_view key, Position position) {
    const auto mark = static_cast<std::uint32_t>(marks_.size());
    if (stretches_.empty() || stretches_.back().item != item || stretches_.back().end != mark)
        stretches_.push_back({item, mark});
    marks_.push_back({keys_.findOrAdd(key, static_cast<KeyNumber>(keys_.size())), position});
    stretches_.back().end = mark + 1;
}

Position SourceMap::find(const ItemRef& item, std::string_view key) const {
    if (sortedCount_ != stretches_.size()) std::ranges::stable_sort(stretches_, {}, &Stretch::item);
    sortedCount_ = stretches_.size();

    const auto isOf = [this](const Mark& mark, std::string_view some) {
        const KeyNumber* known = keys_.find(some);
        return known && *known == mark.key;
    };
    Position position;
    for (auto stretch = std::ranges::lower_bound(stretches_, item, {}, &Stretch::item);
         stretch != stretches_.end() && stretch->item == item; ++stretch) {
        for (std::size_t index = stretch->first; index < stretch->end; ++index) {
            const Mark& mark = marks_[index];
            if (isOf(mark, key)) return mark.position;
            if (isOf(mark, "")) position = mark.position;
        }
    }
    return position;
}

}  // namespace b2scene
