#include "model/yaml/node.h"

#include <algorithm>
#include <map>
#include <utility>

#include "model/yaml/read_error.h"

namespace b2scene::yaml {
namespace {

std::vector<Node*> mergedMappings(Node& value) {
    std::vector<Node*> sources;
    if (value.kind == Node::Kind::Sequence) {
        for (Node& child : value.children) sources.push_back(&child.resolved());
    } else {
        sources.push_back(&value);
    }
    if (std::ranges::any_of(sources, [](const Node* source) { return source->kind != Node::Kind::Mapping; })) {
        throw ReadError(ProblemCode::WrongType, value.position,
                        "'<<' merges a mapping or a list of mappings, such as <<: *crate.");
    }
    return sources;
}

void moveComments(Node& node, Names& taken) {
    if (!std::exchange(node.mayHoldComments, false)) return;
    const std::unique_ptr<Node::Comments> own = std::move(node.comments);
    if (own) std::ranges::move(own->above, std::back_inserter(taken));
    if (node.target) moveComments(*node.target, taken);
    for (Node& child : node.children) moveComments(child, taken);
    if (own) std::ranges::move(own->after, std::back_inserter(taken));
}

/// Whether its keys are a few different texts, and none is `<<`. Nearly all are, and need no index.
bool isOrdinary(const Node& mapping) {
    constexpr std::size_t kMostKeys = 16;
    const std::vector<Node>& nodes = mapping.children;
    if (nodes.size() > 2 * kMostKeys) return false;
    for (std::size_t i = 0; i < nodes.size(); i += 2) {
        if (nodes[i].kind != Node::Kind::Scalar || nodes[i].is("<<")) return false;
        for (std::size_t earlier = 0; earlier < i; earlier += 2) {
            if (nodes[earlier].text == nodes[i].text) return false;
        }
    }
    return true;
}

}  // namespace

std::vector<Entry> entriesOf(Node& mapping) {
    std::vector<Entry> entries;
    entries.reserve(mapping.children.size() / 2);
    if (isOrdinary(mapping)) {
        for (std::size_t i = 0; i + 1 < mapping.children.size(); i += 2)
            entries.push_back({&mapping.children[i], &mapping.children[i + 1]});
        return entries;
    }

    std::map<std::string_view, int> lines;
    std::vector<Node*> merged;
    for (std::size_t i = 0; i + 1 < mapping.children.size(); i += 2) {
        Node& key = mapping.children[i].resolved();
        Node& value = mapping.children[i + 1];
        if (key.kind != Node::Kind::Scalar) {
            throw ReadError(ProblemCode::WrongType, key.position,
                            concat("A key must be text, not ", describe(key), "."));
        }
        if (const auto [earlier, isNew] = lines.emplace(key.text, key.position.line); !isNew) {
            throw ReadError(
                ProblemCode::RepeatedKey, key.position,
                concat("The key ", quote(key.text), " is repeated; line ", earlier->second, " has it already."));
        }
        if (key.is("<<") && !key.quoted) {
            merged = mergedMappings(value.resolved());
        } else {
            entries.push_back({&key, &value});
        }
    }
    for (Node* source : merged) {
        for (const Entry& entry : entriesOf(*source)) {
            if (lines.emplace(entry.key->text, 0).second) entries.push_back(entry);
        }
    }
    return entries;
}

Names takeComments(Node& node) {
    Names taken;
    moveComments(node, taken);
    return taken;
}

std::string describe(const Node& node) {
    switch (node.kind) {
        case Node::Kind::Empty: return "nothing";
        case Node::Kind::Scalar: return quote(node.text);
        case Node::Kind::Sequence: return concat("a list of ", node.children.size());
        case Node::Kind::Mapping: return "a mapping";
        case Node::Kind::Alias: return describe(*node.target);
    }
    return {};
}

}  // namespace b2scene::yaml
