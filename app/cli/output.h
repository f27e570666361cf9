#pragma once

#include <span>
#include <string>
#include <string_view>

#include "app/cli/commands.h"
#include "app/cli/json.h"
#include "model/exchange/notes.h"

namespace b2scene::cli {

/// Which files a command replaces without --force, besides empty ones.
enum class Replaces { Scenes, Exports };

/// Writes a file unless it holds the content already or --check is given, and says whether it held it. Throws if the
/// file must not be replaced or cannot be written.
bool bringUpToDate(const Options& options, const std::string& path, std::string_view content, Replaces replaces);

/// The same as the whole result of a command. With --check it says `whyStale` of a file that differs. `details` joins
/// what --json prints.
Status deliver(const Options& options, const std::string& path, std::string_view content, Replaces replaces,
               std::string_view whyStale, const Json& details = Json::object());

Json notesAsJson(std::span<const exchange::Note> notes);

}  // namespace b2scene::cli
