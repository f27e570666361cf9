#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/assets/source_error.h"
#include "model/base/progress.h"

namespace b2scene {

enum class JsonKind : std::uint8_t { Null, Flag, Number, Text, Array, Object };

class JsonValue;

/// JSON, with comments allowed, as one flat list of values in file order. Unlike nlohmann::json's tree it knows where
/// each value stands, and it is a third of the size.
class JsonDocument {
public:
    /// Throws SourceError.
    JsonDocument(std::string_view text, const Progress& progress);

    JsonValue root() const;

private:
    friend JsonValue;
    class Builder;
    class TextBuffer;

    struct Slice {
        std::uint32_t start = 0;  // in strings_
        std::uint32_t size = 0;
    };
    struct Node {
        double number = 0;
        Slice key;
        Slice text;
        std::uint32_t offset = 0;  // in the source
        std::uint32_t next = 0;    // the node after this one and all that it holds
        JsonKind kind = JsonKind::Null;
    };

    std::string_view textOf(Slice slice) const { return std::string_view(strings_).substr(slice.start, slice.size); }

    std::deque<Node> nodes_;
    std::string strings_;
};

/// A value in a document, or a member that an object lacks, which is null.
class JsonValue {
public:
    JsonKind kind() const { return missingKey_.empty() ? node().kind : JsonKind::Null; }
    bool isNull() const { return kind() == JsonKind::Null; }
    /// Under which its object has it.
    std::string_view key() const { return document_->textOf(node().key); }
    std::size_t offset() const { return node().offset; }

    /// Each throws SourceError for a value of another kind. Null gives no members, no elements or the fallback.
    JsonValue operator[](std::string_view key) const;
    std::vector<JsonValue> elements() const;
    std::vector<JsonValue> members() const;
    bool flag(bool fallback = false) const;
    std::string_view text() const;
    double number() const;
    std::int64_t integer(std::optional<std::int64_t> fallback = std::nullopt) const;

    /// "body[3].angle must be a number, not 'up'."
    SourceError mustBe(std::string_view expected, ProblemCode code = ProblemCode::WrongType) const;

private:
    friend JsonDocument;
    JsonValue(const JsonDocument& document, std::uint32_t index, std::string_view missingKey = {})
        : document_(&document), index_(index), missingKey_(missingKey) {}

    const JsonDocument::Node& node() const { return document_->nodes_[index_]; }
    std::vector<JsonValue> children() const;
    std::string path() const;
    std::string description() const;

    const JsonDocument* document_;
    std::uint32_t index_;  // for a missing member, that of its object
    std::string_view missingKey_;
};

}  // namespace b2scene
