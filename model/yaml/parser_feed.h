#pragma once

#include <streambuf>
#include <string>
#include <string_view>

#include <yaml-cpp/mark.h>

namespace b2scene::yaml {

constexpr std::size_t kLongestLookahead = std::size_t{32} << 20;  // bytes
constexpr std::size_t kMostSignsAhead = 4'000'000;

/// Hands the source to yaml-cpp, and throws ReadError if that reads too far without an event. It keeps every token of
/// a collection in brackets, at about 100 bytes each, until it knows that the collection is not a key.
class ParserFeed : public std::streambuf {
public:
    explicit ParserFeed(std::string_view source);

    std::size_t offsetOf(const YAML::Mark& mark) const;
    /// The parser has come to an event at this offset.
    void noteProgress(std::size_t offset);

protected:
    int_type underflow() override;

private:
    void appendChunk();

    std::string_view source_;
    std::size_t start_ = 0;  // of what the parser gets
    std::string_view prefix_;
    std::string chunk_;
    std::size_t fed_ = 0;
    std::size_t lastEvent_ = 0;
    std::size_t signsAhead_ = 0;
    bool stalled_ = false;  // no event since the last chunk
};

}  // namespace b2scene::yaml
