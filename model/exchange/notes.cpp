#include "model/exchange/notes.h"

#include <algorithm>

namespace b2scene::exchange {

Names messagesOf(std::span<const Note> report) {
    Names messages;
    for (const Note& note : report) messages.push_back(note.message);
    return messages;
}

void Notes::add(std::string_view fate, std::string_view item) {
    const auto known = std::ranges::find(fates_, fate, &Fate::words);
    Fate& met = known != fates_.end() ? *known : fates_.emplace_back(Fate{std::string(fate)});
    if (!item.empty() && met.listed.emplace(item).second) met.items.emplace_back(item);
}

std::vector<Note> Notes::report() const {
    constexpr std::size_t kMostExamples = 3;
    std::vector<Note> report;
    for (const Fate& fate : fates_) {
        Names examples(std::min(fate.items.size(), kMostExamples));
        for (std::size_t index = 0; index < examples.size(); ++index) examples[index] = quote(fate.items[index]);
        const std::size_t unnamed = fate.items.size() - examples.size();
        report.push_back({concat(fate.words, examples.empty() ? "" : ": ", join(examples, ", "),
                                 unnamed > 0 ? concat(" and ", unnamed, " more") : "", "."),
                          fate.items});
    }
    return report;
}

}  // namespace b2scene::exchange
