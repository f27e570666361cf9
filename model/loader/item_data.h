#pragma once

#include <b2scene/item_info.h>

#include "model/compile/blueprint.h"

namespace b2scene::detail {

struct ItemData {
    ItemLabel label;
    std::string material;
};

inline Rgba toRgba(Color color) {
    return {color.red, color.green, color.blue, color.alpha};
}

}  // namespace b2scene::detail
