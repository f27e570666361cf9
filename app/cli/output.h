#pragma once

#include <span>
#include <string>
#include <string_view>

#include "app/cli/commands.h"
#include "app/cli/json.h"
#include "model/exchange/notes.h"
#include "model/scene/scene.h"

namespace b2scene::cli {

/// Which files a command replaces without --force, besides empty ones.
enum class Replaces { Scenes, Exports, Nothing };

/// Writes a file unless it holds the content already or --check is given, and says whether it held it. Throws if the
/// file must not be replaced or cannot be written.
bool bringUpToDate(const Options& options, const std::string& path, std::string_view content, Replaces replaces);

/// The same as the whole result of a command. With --check it says `whyStale` of a file that differs. `details` joins
/// what --json prints.
Status deliver(const Options& options, const std::string& path, std::string_view content, Replaces replaces,
               std::string_view whyStale, const Json& details = Json::object());

/// The same, or without -o to standard output.
Status handOver(const Options& options, const std::string& code, std::string_view whyStale, const Json& details);

/// Brings several files up to date, and goes on after one that fails.
class Deliveries {
public:
    Deliveries(const Options& options, Replaces replaces, std::string_view whyStale)
        : options_(options), replaces_(replaces), whyStale_(whyStale) {}

    /// What `make` throws is printed as an error of `source`, or without one of the file.
    void add(const std::string& file, const std::function<std::string()>& make, const std::string& source = {});
    /// --json lists the files under that key, beside the details.
    Status finish(const std::string& key, const Json& details = Json::object()) const;

private:
    const Options& options_;
    Replaces replaces_;
    std::string_view whyStale_;
    Json results_ = Json::array();
    Status status_ = Status::Success;
};

/// `details` joins what --json prints.
void reportImport(const Options& options, const std::string& file, std::string_view format, const Scene& scene,
                  std::span<const exchange::Note> notes, const Json& details = Json::object());

/// For a scene with YAML anchors that is about to be written.
void warnOfAnchors(const std::string& file);

Json notesAsJson(std::span<const exchange::Note> notes);

}  // namespace b2scene::cli
