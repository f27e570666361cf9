#include "model/assets/tiled/reading.h"

#include "model/assets/tiled/map_error.h"
#include "model/base/files.h"
#include "model/base/overloaded.h"
#include "model/yaml/read_error.h"
#include "model/yaml/source_text.h"

namespace b2scene::tiled {
namespace {

void parseXmlOrJson(const std::string& text, const std::function<void(const Element&)>& read) {
    const std::size_t first = text.find_first_not_of(" \t\n");
    if (first == std::string::npos) throw SourceError(ProblemCode::NotAScene, 0, "The file is empty.");
    if (text[first] != '<') return read(Element(JsonDocument(text, {}).root()));

    Quota(kMostTags, "XML tags").add(static_cast<std::size_t>(std::ranges::count(text, '<')), 0);
    pugi::xml_document document;
    const pugi::xml_parse_result result =
        document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (result.status != pugi::status_ok) {
        throw SourceError(ProblemCode::BadSyntax, static_cast<std::size_t>(result.offset),
                          concat("This is not valid XML: ", lowercase(result.description()), "."));
    }
    read(Element(document.document_element()));
}

/// The markers are text to XML, so both sides would be read as one map.
void refuseMergeConflict(const std::string& text) {
    if (const std::size_t marker = text.find("\n<<<<<<< "); marker != std::string::npos)
        throw SourceError(ProblemCode::BadSyntax, marker + 1, "The file has an unresolved merge conflict.");
}

std::size_t bytesOf(const PropertyValue& value) {
    return sizeof(Property) + std::visit(Overloaded{
                                             [](const std::string& text) { return text.size(); },
                                             [](const PropertyList& list) {
                                                 std::size_t sum = 0;
                                                 for (const ListedValue& one : list) sum += bytesOf(asProperty(one));
                                                 return sum;
                                             },
                                             [](const auto& /*small*/) { return std::size_t{0}; },
                                         },
                                         value);
}

}  // namespace

void Reading::open(const std::filesystem::path& file, const std::function<void(const Element&)>& read) {
    std::string text;
    Problem problem;
    const std::size_t depth = open_.size();
    try {
        files.push_back(file);
        Quota(kMostMapFiles, "tilesets and templates").add(files.size(), 0);
        Quota(kDeepestFile, "files that each name the next").add(depth, 0);
        std::string bytes = source_(file);
        bytes_.add(bytes.size(), 0);
        text = yaml::decodeSource(std::move(bytes));
        refuseMergeConflict(text);
        open_.push_back({file, text.size()});
        parseXmlOrJson(text, read);
        open_.pop_back();
        return;
    } catch (const FileError& error) {
        problem = {.code = ProblemCode::UnreadableFile, .message = error.what()};
    } catch (const yaml::ReadError& error) {
        problem = error.problem();
    } catch (const SourceError& error) {
        problem = {.code = error.code,
                   .message = error.what(),
                   .position = yaml::positionAt(text, std::min(error.offset, text.size()))};
    }
    open_.resize(depth);
    problem.file = utf8Of(file);
    throw MapError(std::move(problem));
}

std::filesystem::path Reading::resolve(const std::string& path) const {
    return (open_.back().path.parent_path() / pathFrom(withForwardSlashes(path))).lexically_normal();
}

void Reading::reportAt(const Element& element) const {
    progress_.report(element.offset(), open_.front().size);
}

void Reading::inherit(PropertyMap& own, const PropertyMap& from, const Element& at) {
    for (const auto& [name, value] : from) {
        propertyBytes.add(name.size() + bytesOf(value), at.offset());
        own.try_emplace(name, value);
    }
}

void Reading::inheritFromClass(PropertyMap& own, const std::string& name, const Element& at) {
    if (const auto defaults = classes.find(name); defaults != classes.end()) inherit(own, defaults->second, at);
}

}  // namespace b2scene::tiled
