#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "model/base/text.h"

namespace b2scene::exchange {

/// What a conversion changed or could not carry over. All items that met the same fate share one line.
class Notes {
public:
    /// `fate` is a sentence without its full stop. `item` is the name of what met it; empty for the whole scene.
    void add(std::string_view fate, std::string_view item = {});

    /// "Mouse joints are left out: 'a', 'b', 'c' and 4 more."
    Names lines() const;

private:
    struct Note {
        std::string fate;
        Names examples;
        std::string latest;
        std::size_t count = 0;
    };

    std::vector<Note> notes_;
};

}  // namespace b2scene::exchange
