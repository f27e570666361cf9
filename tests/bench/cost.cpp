#include "tests/bench/cost.h"

#include <ctime>
#include <fstream>
#include <stdexcept>

#include <fcntl.h>
#include <malloc.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace b2scene::bench {
namespace {

constexpr double kKibibyte = 1024;

double peakMemory() {
    constexpr std::string_view kLabel = "VmHWM:";
    std::ifstream status("/proc/self/status");
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with(kLabel)) return std::stod(line.substr(kLabel.size())) * kKibibyte;
    }
    throw std::runtime_error("Cannot read the peak memory from /proc/self/status.");
}

/// Lowers the peak to what is in use.
void resetPeakMemory() {
    malloc_trim(0);
    if (!(std::ofstream("/proc/self/clear_refs") << "5" << std::flush))
        throw std::runtime_error("Cannot reset the peak memory through /proc/self/clear_refs.");
}

double secondsOf(const timeval& time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

}  // namespace

Cost timeOf(const std::function<void()>& work) {
    const std::clock_t start = std::clock();
    work();
    return {static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC};
}

Cost timeAndMemoryOf(const std::function<void()>& work) {
    resetPeakMemory();
    const double before = peakMemory();
    return {timeOf(work).seconds, peakMemory() - before};
}

Cost costOfProgram(const Names& command) {
    Names words = command;
    std::vector<char*> arguments;
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t silence;
    posix_spawn_file_actions_init(&silence);
    posix_spawn_file_actions_addopen(&silence, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    resetPeakMemory();  // the child inherits it
    pid_t child = 0;
    const int failure = posix_spawn(&child, arguments[0], &silence, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&silence);

    int status = 0;
    rusage usage{};
    if (failure != 0 || wait4(child, &status, 0, &usage) != child || status != 0)
        throw std::runtime_error(concat("This failed: ", join(command, " ")));
    return {secondsOf(usage.ru_utime) + secondsOf(usage.ru_stime), static_cast<double>(usage.ru_maxrss) * kKibibyte};
}

}  // namespace b2scene::bench
