#pragma once

#include <cstdio>
#include <filesystem>

// What a safe write needs beyond the standard library. Nothing else in the core depends on the system.
namespace b2scene::disk {

/// Whether the system would let this process write the file.
bool mayWrite(const std::filesystem::path& file);

/// As far as allowed: only root may give a file away.
void copyOwner(const std::filesystem::path& from, std::FILE* to);

/// Waits until what has been flushed is on the disk. On failure, errno has the cause.
bool sync(std::FILE* file);

/// Makes a rename outlast a power cut. The file is in place by then, so a folder that cannot be synced is no failure.
void syncFolder(const std::filesystem::path& folder);

/// For a program, not a library: a write past `ulimit -f` then fails with an error, and does not end the process.
void surviveSizeLimit();

}  // namespace b2scene::disk
