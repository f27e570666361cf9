#pragma once

#include <string>
#include <string_view>

#include "app/cli/commands.h"
#include "app/cli/json.h"

namespace b2scene::cli {

/// Writes a file unless it holds the content already. With --check it only compares, and says `whyStale` if they
/// differ. `details` joins the result that --json prints.
Status deliver(const Options& options, const std::string& path, std::string_view content, std::string_view whyStale,
               const Json& details = Json::object());

}  // namespace b2scene::cli
