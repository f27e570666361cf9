#pragma once

#include <b2scene/item_info.h>

#include "model/scene/metadata.h"

namespace b2scene::detail {

/// A view of an item. The pointer to it keeps that item alive.
struct ItemData {
    const std::string& name;
    const Names& tags;
    const Properties& properties;
};

/// `item` is a body, fixture, joint or image that `owner` holds.
template <class Item>
ItemInfo infoOf(const Item& item, std::shared_ptr<const void> owner) {
    const auto held = std::make_shared<std::pair<ItemData, std::shared_ptr<const void>>>(
        ItemData{item.name, item.metadata.tags, item.metadata.properties}, std::move(owner));
    return ItemInfo({held, &held->first});
}

inline Rgba toRgba(Color color) {
    return {color.red, color.green, color.blue, color.alpha};
}

}  // namespace b2scene::detail
