#pragma once

#include <compare>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/base/handles.h"
#include "model/base/vec2.h"

namespace b2scene {

enum class Severity { Error, Warning };

/// Scripts and `ignore_warnings` use the names of these, so a name never changes.
enum class ProblemCode {
    // The file does not open.
    UnreadableFile,
    BadSyntax,
    NotAScene,
    NewerFormat,
    UnknownKey,
    RepeatedKey,
    MissingKey,
    WrongType,
    OverLimit,
    // The scene opens but does not play.
    OutOfRange,
    BadName,
    RepeatedName,
    UnknownName,
    ConflictingKeys,
    BadShape,
    BadMass,
    BadJoint,
    RepeatedBit,
    BadInstance,
    NotInEngine,
    MissingMatrix,
    // Warnings: nothing is blocked.
    NoMass,
    SensorMass,
    MovingLine,
    GroundFacesDown,
    NoCategory,
    TouchesNothing,
    BlindSensor,
    FastSensor,
    TooFast,
    TinyShape,
    HugeShape,
    FarFromOrigin,
    CoincidentBodies,
    FarAnchor,
    IdleJoint,
    MissingImage,
    UnknownWarning,
    OutsideProject,
    AnchorsApart,
    OutsideLimit,
    OverlapAtStart,
    StackedCopies,
    MassRatio,
    PixelUnits,
    OneSidedMask,
    TileSeam,
    Tunnelling,
    InsideOutLoop,
    SlowBounce,
    EngineDiffers,
    NeverActs,
    StaleMap,
};

std::string_view nameOf(Severity severity);
std::string_view nameOf(ProblemCode code);

/// Both count from 1, the column in characters.
struct Position {
    int line = 1;
    int column = 1;
    auto operator<=>(const Position&) const = default;
};

struct Problem {
    ProblemCode code = ProblemCode::BadSyntax;
    std::string message;
    ItemRef item;
    std::string_view key;      // the item's field at fault, from its table; empty for the whole item
    std::optional<Vec2> spot;  // where to mark it, in its body's frame
    std::string file;
    Position position;

    Severity severity() const;
    bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

bool hasErrors(std::span<const Problem> problems);
/// file:line:column: severity: message
std::string formatProblem(const Problem& problem);

}  // namespace b2scene
