#pragma once

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace b2scene::cli {

using Json = nlohmann::ordered_json;

/// A file's name may hold bytes that are not UTF-8; those are replaced.
inline void printJson(const Json& json) {
    fmt::print("{}\n", json.dump(2, ' ', false, Json::error_handler_t::replace));
}

}  // namespace b2scene::cli
