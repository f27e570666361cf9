#pragma once

#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "model/base/text.h"

namespace b2scene::exchange {

/// One kind of change or loss in a conversion.
struct Note {
    std::string message;  // "Mouse joints are left out: 'a', 'b', 'c' and 4 more."
    Names items;          // all that it concerns, each once; none if it is about the whole scene
    std::string fate;     // "Mouse joints are left out"
};

/// For people: the messages, and then once more each that leaves items unnamed, with all of them below it.
Names paragraphsOf(std::span<const Note> report);

/// Gathers what a conversion changed or could not carry over. All items that met the same fate share one note.
class Notes {
public:
    /// `fate` is a sentence without its full stop. `item` is the name of what met it; empty for the whole scene.
    void add(std::string_view fate, std::string_view item = {});

    /// How often add() was called.
    std::size_t count() const { return count_; }
    std::vector<Note> report() const;

private:
    struct Fate {
        std::string words;
        Names items;
        std::unordered_set<std::string> listed;
    };

    std::vector<Fate> fates_;
    std::size_t count_ = 0;
};

}  // namespace b2scene::exchange
