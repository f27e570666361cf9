#include "model/exchange/notes.h"

#include <algorithm>

namespace b2scene::exchange {
namespace {

constexpr std::size_t kMostExamples = 3;

}  // namespace

Names paragraphsOf(std::span<const Note> report) {
    Names paragraphs;
    for (const Note& note : report) paragraphs.push_back(note.message);
    for (const Note& note : report) {
        if (note.items.size() <= kMostExamples) continue;
        std::string& list = paragraphs.emplace_back(note.message + " In full:");
        for (const std::string& item : note.items) list += concat("\n    ", quote(item));
    }
    return paragraphs;
}

void Notes::add(std::string_view fate, std::string_view item) {
    ++count_;
    const auto known = std::ranges::find(fates_, fate, &Fate::words);
    Fate& met = known != fates_.end() ? *known : fates_.emplace_back(Fate{std::string(fate)});
    if (!item.empty() && met.listed.emplace(item).second) met.items.emplace_back(item);
}

std::vector<Note> Notes::report() const {
    std::vector<Note> report;
    for (const Fate& fate : fates_) {
        Names examples(std::min(fate.items.size(), kMostExamples));
        for (std::size_t index = 0; index < examples.size(); ++index) examples[index] = quote(fate.items[index]);
        const std::size_t unnamed = fate.items.size() - examples.size();
        report.push_back({concat(fate.words, examples.empty() ? "" : ": ", join(examples, ", "),
                                 unnamed > 0 ? concat(" and ", unnamed, " more") : "", "."),
                          fate.items, fate.words});
    }
    return report;
}

}  // namespace b2scene::exchange
