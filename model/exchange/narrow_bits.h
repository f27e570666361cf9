#pragma once

#include <array>

#include "model/compile/compiled_scene.h"
#include "model/exchange/notes.h"

namespace b2scene::exchange {

/// Fits a scene's filters into Box2D's 16 bits, for a game that has no contact filter of ours. Categories above bit 15
/// that fixtures have move to free bits. If there are too few, categories that every mask treats alike share a bit,
/// which changes no verdict, and only then some that differ.
class NarrowBits {
public:
    NarrowBits(const Scene& scene, const CompiledScene& compiled, Notes& notes);

    Filter narrowed(const Filter& filter) const;
    /// By bit; empty for one that has no category.
    const Names& names() const { return names_; }

private:
    void repack(Bits used, const std::vector<Bits>& masks, const Matrix& matrix, Notes& notes);
    void keepOtherBits(const Matrix& matrix, Notes& notes);

    std::array<Bits, kCategoryLimit> newBits_{};  // by old bit; 0 for one that is dropped
    Names names_;
};

}  // namespace b2scene::exchange
