#pragma once

#include <span>

#include <box2d/b2_math.h>
#include <nlohmann/json.hpp>

#include "model/compile/compiled_scene.h"
#include "model/exchange/notes.h"

// The parts of an export as they are written.
namespace b2scene::exchange::rube {

using Json = nlohmann::ordered_json;

/// The place of each body in the export's list, by handle.
using BodyPlaces = std::unordered_map<BodyId, std::size_t>;

Json floatJson(float value);
Json vectorJson(const b2Vec2& vector);
Json verticesJson(std::span<const b2Vec2> points);
Json colorJson(Color color);

/// `label` names the item in notes.
void addProperties(Json& item, const Properties& properties, std::string_view label, Notes& notes);
void addMetadata(Json& item, const Metadata& metadata, std::string_view label, Notes& notes);

Json jointsJson(const Scene& scene, const CompiledScene& compiled, const BodyPlaces& places, Notes& notes);

}  // namespace b2scene::exchange::rube
