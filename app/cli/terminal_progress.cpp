#include "app/cli/terminal_progress.h"

#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace b2scene::cli {
namespace {

constexpr std::chrono::milliseconds kUnshownWork(500);
constexpr std::chrono::milliseconds kRefreshInterval(100);
constexpr const char* kWipeLine = "\r\x1B[K";

}  // namespace

TerminalProgress::TerminalProgress(std::string label)
    : label_(std::move(label)), due_(std::chrono::steady_clock::now() + kUnshownWork) {
    if (isatty(fileno(stderr)) != 0) progress_ = Progress([this](double share) { show(share); });
}

TerminalProgress::~TerminalProgress() {
    if (isShown_) std::fputs(kWipeLine, stderr);
}

void TerminalProgress::show(double share) {
    const auto now = std::chrono::steady_clock::now();
    if (now < due_) return;
    due_ = now + kRefreshInterval;
    isShown_ = true;
    std::fprintf(stderr, "%s%s: %d%%", kWipeLine, label_.c_str(), static_cast<int>(100 * share));
}

}  // namespace b2scene::cli
