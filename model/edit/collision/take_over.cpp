#include "model/edit/collision/take_over.h"

#include <utility>

#include "model/edit/collision/bit_expression.h"
#include "model/edit/collision/categories.h"
#include "model/edit/refusal.h"

namespace b2scene::edit {
namespace {

/// What a line says of one name: one value for a constant, two for a type.
struct TableEntry {
    Names words;
    std::vector<Bits> values;
    bool maskComesFirst = false;
};

class TableReader {
public:
    void readLine(std::string_view line) {
        BitExpression tokens(line, constants_);
        TableEntry entry;
        while (!tokens.atEnd()) {
            // A type may have the name of a constant: "WALL WALL PLAYER".
            if (!entry.words.empty() && tokens.atValue()) {
                entry.values.push_back(tokens.takeValue());
            } else {
                takeWord(tokens.take(), entry);
            }
        }
        const bool opensBlock = entry.values.empty() && line.find_first_of("{}") != std::string_view::npos;
        if (!opensBlock) finish(entry);
    }

    std::vector<Preset> presets;

private:
    void takeWord(const std::string& token, TableEntry& entry) {
        const std::string word = concat(" ", lowercase(token), " ");
        constexpr std::string_view kMaskLabels = " mask maskbits mask_bits ";
        constexpr std::string_view kFiller =
            " , ; : = | { } ( ) [ ] \" ' # . name category categorybits category_bits define const constexpr static "
            "final public private export local let var val unsigned short int uint16 uint16_t ";
        if (kMaskLabels.find(word) != std::string_view::npos) {
            entry.maskComesFirst = entry.values.empty();
        } else if (kFiller.find(word) == std::string_view::npos) {
            if (!entry.values.empty()) finish(std::exchange(entry, {}));
            entry.words.push_back(token);
        }
    }

    void finish(TableEntry entry) {
        if (entry.words.empty()) return;
        const std::string name = join(entry.words, " ");
        if (entry.values.size() == 1) {
            constants_[entry.words.back()] = entry.values[0];
            if (entry.words.size() == 1) return;
        }
        if (entry.values.size() != 2) throw Refusal(concat(quote(name), " needs two numbers, a category and a mask."));
        if (std::ranges::find(presets, name, &Preset::name) != presets.end())
            throw Refusal(concat(quote(name), " is listed twice."));
        if (entry.maskComesFirst) std::swap(entry.values[0], entry.values[1]);
        presets.push_back({name, narrowed(entry.values[0]), narrowed(entry.values[1])});
    }

    /// -1 and ~WALL are meant as Box2D's 16 bits.
    static Bits narrowed(Bits bits) { return (bits | kPlainBits) == kAllBits ? bits & kPlainBits : bits; }

    Constants constants_;
};

}  // namespace

std::vector<Preset> readFilterTable(std::string_view text) {
    TableReader reader;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        const std::size_t remark = line.find("#define") == std::string_view::npos ? line.find('#') : line.size();
        try {
            reader.readLine(line.substr(0, std::min({remark, line.find("//"), line.find("/*"), line.find("--")})));
        } catch (const Refusal& refusal) {
            throw Refusal(concat("Line ", number, ": ", refusal.what()));
        }
    }
    return reader.presets;
}

Change takeOver(const Scene& scene, std::span<const Preset> presets) {
    SceneEdit edit(scene);
    Collision& collision = edit.collision();
    // The game has its own use for bit 0.
    if (scene.bodies().empty() && collision == newScene().collision && !presets.empty()) collision = {};
    for (const Preset& preset : presets) {
        const auto known = std::ranges::find(collision.presets, preset.name, &Preset::name);
        if (known != collision.presets.end()) {
            known->category = preset.category;
            known->mask = preset.mask;
        } else {
            claimName(edit, MatrixList::Presets, preset.name);
            collision.presets.push_back(preset);
        }
    }
    return edit.finish();
}

}  // namespace b2scene::edit
