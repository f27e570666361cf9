#include "model/yaml/source_map.h"

#include <algorithm>

namespace b2scene {

Position SourceMap::find(const ItemRef& item, std::string_view key) const {
    if (sortedCount_ != marks_.size()) std::ranges::stable_sort(marks_, {}, &Mark::item);
    sortedCount_ = marks_.size();

    Position position;
    for (auto mark = std::ranges::lower_bound(marks_, item, {}, &Mark::item);
         mark != marks_.end() && mark->item == item; ++mark) {
        if (mark->key == key) return mark->position;
        if (mark->key.empty()) position = mark->position;
    }
    return position;
}

}  // namespace b2scene
