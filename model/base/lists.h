#pragma once

#include <cstddef>
#include <vector>

namespace b2scene {

template <class Element>
void eraseAt(std::vector<Element>& list, std::size_t index) {
    list.erase(list.begin() + static_cast<std::ptrdiff_t>(index));
}

}  // namespace b2scene
