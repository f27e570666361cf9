#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "model/assets/source_error.h"
#include "model/base/vec2.h"

// The little C++ that b2World::Dump() writes.
namespace b2scene::exchange::dump {

/// `bd.angle = 1;` has the target "bd.angle" and the value "1", and `vs[0].Set(1, 2);` has "vs[0]" and "1, 2".
/// `b2BodyDef bd;` has the target "bd" and the value "b2BodyDef". Any other call has only its target.
struct Statement {
    std::string_view target;
    std::string_view value;
    std::size_t offset = 0;

    /// Each throws SourceError. Numbers may have a decimal comma, as Box2D prints them in the game's locale.
    double number() const;
    double degrees() const;
    Vec2 vector() const;
    /// The whole number in `bool(4)`, `uint16(3)` or `bodies[2]`.
    std::int64_t integer() const;
    bool flag() const { return integer() != 0; }

    /// The whole number in the target's brackets.
    std::int64_t index() const;
};

/// Finds the statements in a dump, past whatever a log has put before or between its lines.
class StatementScanner {
public:
    StatementScanner(std::string_view text, std::size_t start) : text_(text), offset_(start) {}

    std::optional<Statement> next();

private:
    std::string_view text_;
    std::size_t offset_;
};

/// The statements that fill in one definition.
class Record {
public:
    /// Starts again, at a declaration.
    void open(const Statement& declaration);
    void add(const Statement& statement);

    const Statement& declaration() const { return declaration_; }
    /// Empty until it is opened.
    std::string_view type() const { return declaration_.value; }
    const Statement* find(std::string_view target) const;
    /// Throws SourceError, because a line that a log has lost or broken must not pass for a default.
    const Statement& operator[](std::string_view target) const;

private:
    Statement declaration_;
    std::vector<Statement> statements_;
};

}  // namespace b2scene::exchange::dump
