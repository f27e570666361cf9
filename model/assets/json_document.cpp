#include "model/assets/json_document.h"

#include <cmath>
#include <istream>
#include <streambuf>
#include <utility>

#include <nlohmann/json.hpp>

#include "model/assets/quota.h"

namespace b2scene {
namespace {

constexpr std::size_t kDeepestJson = 64;             // a R.U.B.E. export is 8 deep, and a group of a map takes 2
constexpr std::size_t kMostJsonValues = 20'000'000;  // a body with a box has about 40

/// Without the library's error number, its own count of lines, and its echo of the input, which may be long.
std::string causeOf(const nlohmann::json::exception& error) {
    std::string_view message = error.what();
    const std::size_t dash = message.find(" - ");
    if (dash == std::string_view::npos) return "a number is too large";
    message.remove_prefix(dash + 3);
    return std::string(message.substr(0, message.find("; last read")));
}

}  // namespace

/// Lets the parser read text in place, and tells how far it has come.
class JsonDocument::TextBuffer : public std::streambuf {
public:
    explicit TextBuffer(std::string_view text) {
        char* start = const_cast<char*>(text.data());  // never written to
        setg(start, start, start + text.size());
    }

    std::size_t size() const { return static_cast<std::size_t>(egptr() - eback()); }
    std::size_t consumed() const { return static_cast<std::size_t>(gptr() - eback()); }
};

class JsonDocument::Builder : public nlohmann::json::json_sax_t {
public:
    Builder(JsonDocument& document, const TextBuffer& source, const Progress& progress)
        : document_(document), source_(source), progress_(progress) {}

    bool null() override { return add({}); }
    bool boolean(bool flag) override { return add({.number = flag ? 1.0 : 0.0, .kind = JsonKind::Flag}); }
    bool number_integer(std::int64_t number) override { return number_float(static_cast<double>(number), {}); }
    bool number_unsigned(std::uint64_t number) override { return number_float(static_cast<double>(number), {}); }
    bool number_float(double number, const std::string& /*digits*/) override {
        return add({.number = number, .kind = JsonKind::Number});
    }
    bool string(std::string& text) override { return add({.text = store(text), .kind = JsonKind::Text}); }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool key(std::string& text) override {
        key_ = store(text);
        return true;
    }
    bool start_object(std::size_t /*size*/) override { return open(JsonKind::Object); }
    bool start_array(std::size_t /*size*/) override { return open(JsonKind::Array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        throw SourceError(ProblemCode::BadSyntax, offset(), concat("This is not valid JSON: ", causeOf(error), "."));
    }

private:
    std::uint32_t offset() const {
        return static_cast<std::uint32_t>(std::max<std::size_t>(source_.consumed(), 1) - 1);
    }
    std::uint32_t nodeCount() const { return static_cast<std::uint32_t>(document_.nodes_.size()); }

    Slice store(const std::string& text) {
        const Slice slice{static_cast<std::uint32_t>(document_.strings_.size()),
                          static_cast<std::uint32_t>(text.size())};
        document_.strings_ += text;
        return slice;
    }

    bool add(Node node) {
        node.key = std::exchange(key_, {});
        node.offset = offset();
        node.next = nodeCount() + 1;
        values_.add(1, node.offset);
        if (node.next % 1024 == 0) progress_.report(source_.consumed(), source_.size());
        document_.nodes_.push_back(node);
        return true;
    }

    bool open(JsonKind kind) {
        Quota(kDeepestJson, "levels of nesting").add(open_.size() + 1, offset());
        open_.push_back(nodeCount());
        return add({.kind = kind});
    }

    bool close() {
        document_.nodes_[open_.back()].next = nodeCount();
        open_.pop_back();
        return true;
    }

    JsonDocument& document_;
    const TextBuffer& source_;
    const Progress& progress_;
    std::vector<std::uint32_t> open_;
    Slice key_;
    Quota values_{kMostJsonValues, "values"};
};

JsonDocument::JsonDocument(std::string_view text, const Progress& progress) {
    TextBuffer source(text);
    std::istream stream(&source);
    Builder builder(*this, source, progress);
    nlohmann::json::sax_parse(stream, &builder, nlohmann::json::input_format_t::json, /*strict=*/true,
                              /*ignore_comments=*/true);
}

JsonValue JsonDocument::root() const {
    return {*this, 0};
}

JsonValue JsonValue::operator[](std::string_view key) const {
    if (!missingKey_.empty()) return *this;
    if (!isNull() && kind() != JsonKind::Object) throw mustBe("an object");
    JsonValue member(*document_, index_, key);
    const std::uint32_t end = node().next;
    for (std::uint32_t child = index_ + 1; child < end;) {
        const JsonDocument::Node& candidate = document_->nodes_[child];
        if (candidate.key.size == key.size() && document_->textOf(candidate.key) == key) member = {*document_, child};
        child = candidate.next;
    }
    return member;
}

std::vector<JsonValue> JsonValue::elements() const {
    if (!isNull() && kind() != JsonKind::Array) throw mustBe("an array");
    return children();
}

std::vector<JsonValue> JsonValue::members() const {
    if (!isNull() && kind() != JsonKind::Object) throw mustBe("an object");
    return children();
}

std::vector<JsonValue> JsonValue::children() const {
    if (isNull()) return {};
    std::vector<JsonValue> children;
    for (std::uint32_t child = index_ + 1; child < node().next; child = document_->nodes_[child].next)
        children.push_back({*document_, child});
    return children;
}

bool JsonValue::flag(bool fallback) const {
    if (isNull()) return fallback;
    if (kind() != JsonKind::Flag && kind() != JsonKind::Number) throw mustBe("true or false");
    return node().number != 0;
}

std::string_view JsonValue::text() const {
    if (isNull()) return {};
    if (kind() != JsonKind::Text) throw mustBe("a string");
    return document_->textOf(node().text);
}

double JsonValue::number() const {
    if (kind() != JsonKind::Number) throw mustBe("a number");
    return node().number;
}

std::int64_t JsonValue::integer(std::optional<std::int64_t> fallback) const {
    constexpr double kLargestExact = 0x1p53;
    if (isNull() && fallback) return *fallback;
    const double value = node().number;
    if (kind() != JsonKind::Number || value != std::trunc(value) || std::abs(value) > kLargestExact)
        throw mustBe("a whole number");
    return static_cast<std::int64_t>(value);
}

SourceError JsonValue::mustBe(std::string_view expected, ProblemCode code) const {
    if (!missingKey_.empty())
        return {ProblemCode::MissingKey, offset(), concat(path(), " is missing. It must be ", expected, ".")};
    return {code, offset(), concat(path(), " must be ", expected, ", not ", description(), ".")};
}

std::string JsonValue::path() const {
    const auto& nodes = document_->nodes_;
    std::string path;
    for (std::uint32_t parent = 0; parent != index_;) {
        std::uint32_t child = parent + 1;
        std::size_t place = 0;
        for (; nodes[child].next <= index_; child = nodes[child].next) ++place;
        path += nodes[parent].kind == JsonKind::Array ? concat("[", place, "]")
                                                      : concat(".", document_->textOf(nodes[child].key));
        parent = child;
    }
    if (!missingKey_.empty()) path += concat(".", missingKey_);
    return path.empty() ? "The file" : path.substr(1);
}

std::string JsonValue::description() const {
    switch (kind()) {
        case JsonKind::Null: return "null";
        case JsonKind::Flag: return flag() ? "true" : "false";
        case JsonKind::Number: return formatNumber(number());
        case JsonKind::Text: return quote(text());
        case JsonKind::Array: return concat("an array of ", elements().size());
        case JsonKind::Object: return "an object";
    }
    return {};
}

}  // namespace b2scene
