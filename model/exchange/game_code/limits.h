#pragma once

#include <cstddef>
#include <stdexcept>

// The most of a game's source that is read at once. They bound the time and the memory that any input can take.
namespace b2scene::exchange {

constexpr std::size_t kMostSourceFiles = 20'000;
constexpr std::size_t kMostSourceBytes = std::size_t{64} << 20;  // of all files together
constexpr std::size_t kMostSourceTokens = 8'000'000;
constexpr int kDeepestSource = 200;                   // brackets and statements within each other
constexpr std::size_t kMostSourceSteps = 50'000'000;  // tokens visited while filters are followed

/// The source is past a limit, which the message names.
class SourceOverLimit : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace b2scene::exchange
