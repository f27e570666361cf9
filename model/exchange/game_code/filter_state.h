#pragma once

#include "model/exchange/game_code/findings.h"

// What is known, at one point of a function, of the filters that it is filling in.
namespace b2scene::exchange::code {

struct PartState {
    enum class Kind {
        Foreign,  // whatever it was when the function began
        Default,
        Known,
        Unknown,
    };

    Kind kind = Kind::Foreign;
    Value value;
    std::string reason;                // why it is unknown; empty if its line is reported already
    std::vector<const Token*> writes;  // the places that it comes from

    bool operator==(const PartState& other) const {
        return kind == other.kind && value.number.value == other.value.number.value && writes == other.writes;
    }
};

struct FilterState {
    enum class Holder { Definition, Literal, Fixture, Query };

    std::array<PartState, kParts.size()> parts;
    Holder holder = Holder::Definition;
    bool isUnused = false;  // since it was last changed

    PartState& operator[](Part part) { return parts.at(static_cast<std::size_t>(part)); }
    const PartState& operator[](Part part) const { return parts.at(static_cast<std::size_t>(part)); }
    bool operator==(const FilterState&) const = default;

    /// With Box2D's defaults.
    static FilterState fresh(Holder holder);
    /// Whether it says itself what its category and its mask are.
    bool isExplicit() const;
    /// Other code may have set what this has left at its default.
    void doubtDefaults();
    void forget(const std::string& reason);
};

/// The variable that holds a filter: `def` for `def.filter.maskBits`.
struct Holding {
    const Symbol* root = nullptr;  // null if it is not declared within the function's sight
    std::string path;

    auto operator<=>(const Holding&) const = default;
};

/// One for each way through the function that makes a difference.
using Alternatives = std::vector<FilterState>;

struct FlowState {
    std::map<Holding, Alternatives> filters;
    bool isReached = true;

    bool operator==(const FlowState&) const = default;

    /// Adds the alternatives of another way that leads here.
    void join(const FlowState& other);
    /// Leaves one alternative each, in which what differed is unknown. Which branch of one condition goes with which
    /// of the next is not known, so alternatives must not be multiplied.
    void collapse();
};

}  // namespace b2scene::exchange::code
