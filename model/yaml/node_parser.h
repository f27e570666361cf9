#pragma once

#include <deque>
#include <functional>
#include <string>

#include "model/yaml/node.h"

namespace b2scene::yaml {

constexpr std::size_t kDeepestNesting = 64;
constexpr std::size_t kLongestList = 500'000;        // or mapping, unless the sink takes its elements
constexpr std::size_t kMostHeldValues = 10'000'000;  // at one time, at about 90 bytes each
constexpr std::size_t kMostAliasedValues = 10'000'000;

struct ParsedDocument {
    Node root;
    Names closingComments;
    std::deque<Node> anchored;  // what aliases point to
};

/// Is offered each element of a top-level key's list as soon as it is complete. One that it takes is not kept.
using ElementSink = std::function<bool(std::string_view key, Node& element)>;

/// Parses one document with yaml-cpp's event parser. Throws ReadError.
ParsedDocument parseDocument(const std::string& source, const ElementSink& sink);

}  // namespace b2scene::yaml
