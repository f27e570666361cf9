#include "model/base/problem.h"

#include <algorithm>

#include "model/base/text.h"

namespace b2scene {

std::string_view nameOf(Severity severity) {
    return severity == Severity::Error ? "error" : "warning";
}

std::string_view nameOf(ProblemCode code) {
    switch (code) {
        case ProblemCode::UnreadableFile: return "unreadable_file";
        case ProblemCode::BadSyntax: return "bad_syntax";
        case ProblemCode::NotAScene: return "not_a_scene";
        case ProblemCode::NewerFormat: return "newer_format";
        case ProblemCode::UnknownKey: return "unknown_key";
        case ProblemCode::RepeatedKey: return "repeated_key";
        case ProblemCode::MissingKey: return "missing_key";
        case ProblemCode::WrongType: return "wrong_type";
        case ProblemCode::OverLimit: return "over_limit";
        case ProblemCode::OutOfRange: return "out_of_range";
        case ProblemCode::BadName: return "bad_name";
        case ProblemCode::RepeatedName: return "repeated_name";
        case ProblemCode::UnknownName: return "unknown_name";
        case ProblemCode::ConflictingKeys: return "conflicting_keys";
        case ProblemCode::BadShape: return "bad_shape";
        case ProblemCode::BadMass: return "bad_mass";
        case ProblemCode::BadJoint: return "bad_joint";
        case ProblemCode::RepeatedBit: return "repeated_bit";
        case ProblemCode::BadInstance: return "bad_instance";
        case ProblemCode::NotInEngine: return "not_in_engine";
        case ProblemCode::MissingMatrix: return "missing_matrix";
        case ProblemCode::NoMass: return "no_mass";
        case ProblemCode::SensorMass: return "sensor_mass";
        case ProblemCode::MovingLine: return "moving_line";
        case ProblemCode::GroundFacesDown: return "ground_faces_down";
        case ProblemCode::NoCategory: return "no_category";
        case ProblemCode::TouchesNothing: return "touches_nothing";
        case ProblemCode::BlindSensor: return "blind_sensor";
        case ProblemCode::FastSensor: return "fast_sensor";
        case ProblemCode::TooFast: return "too_fast";
        case ProblemCode::TinyShape: return "tiny_shape";
        case ProblemCode::HugeShape: return "huge_shape";
        case ProblemCode::FarFromOrigin: return "far_from_origin";
        case ProblemCode::CoincidentBodies: return "coincident_bodies";
        case ProblemCode::FarAnchor: return "far_anchor";
        case ProblemCode::IdleJoint: return "idle_joint";
        case ProblemCode::MissingImage: return "missing_image";
        case ProblemCode::UnknownWarning: return "unknown_warning";
        case ProblemCode::OutsideProject: return "outside_project";
        case ProblemCode::StaleMap: return "stale_map";
        case ProblemCode::AnchorsApart: return "anchors_apart";
        case ProblemCode::OutsideLimit: return "outside_limit";
        case ProblemCode::OverlapAtStart: return "overlap_at_start";
        case ProblemCode::StackedCopies: return "stacked_copies";
        case ProblemCode::MassRatio: return "mass_ratio";
        case ProblemCode::PixelUnits: return "pixel_units";
        case ProblemCode::OneSidedMask: return "one_sided_mask";
        case ProblemCode::TileSeam: return "tile_seam";
        case ProblemCode::Tunnelling: return "tunnelling";
        case ProblemCode::InsideOutLoop: return "inside_out_loop";
        case ProblemCode::SlowBounce: return "slow_bounce";
        case ProblemCode::EngineDiffers: return "engine_differs";
        case ProblemCode::NeverActs: return "never_acts";
    }
    return {};
}

Severity Problem::severity() const {
    return code > ProblemCode::MissingMatrix ? Severity::Warning : Severity::Error;
}

bool hasErrors(std::span<const Problem> problems) {
    return std::ranges::any_of(problems, [](const Problem& problem) { return problem.severity() == Severity::Error; });
}

std::string formatProblem(const Problem& problem) {
    return concat(problem.file, ":", problem.position.line, ":", problem.position.column, ": ",
                  nameOf(problem.severity()), ": ", problem.message);
}

}  // namespace b2scene
