#include "model/exchange/notes.h"

#include <algorithm>

namespace b2scene::exchange {

void Notes::add(std::string_view fate, std::string_view item) {
    constexpr std::size_t kMostExamples = 3;
    const auto known = std::ranges::find(notes_, fate, &Note::fate);
    Note& note = known != notes_.end() ? *known : notes_.emplace_back(Note{std::string(fate)});
    if (item.empty() || item == note.latest) return;
    note.latest = item;
    if (++note.count <= kMostExamples) note.examples.push_back(quote(item));
}

Names Notes::lines() const {
    Names lines;
    for (const Note& note : notes_) {
        const std::size_t unnamed = note.count - note.examples.size();
        lines.push_back(concat(note.fate, note.count > 0 ? ": " : "", join(note.examples, ", "),
                               unnamed > 0 ? concat(" and ", unnamed, " more") : "", "."));
    }
    return lines;
}

}  // namespace b2scene::exchange
