#include "model/yaml/node_parser.h"

#include <istream>
#include <map>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include "model/yaml/comment_scanner.h"
#include "model/yaml/escapes.h"
#include "model/yaml/parser_feed.h"
#include "model/yaml/read_error.h"
#include "model/yaml/source_text.h"
#include "model/yaml/syntax_hints.h"

namespace b2scene::yaml {
namespace {

/// Builds each node in its place in the tree. An open node never moves, since its parent gets no other child meanwhile.
class NodeBuilder : public YAML::EventHandler {
public:
    NodeBuilder(const std::string& source, bool hidesEscapes, ParserFeed& feed, const ElementSink& sink)
        : source_(source), hidesEscapes_(hidesEscapes), feed_(feed), scanner_(source), sink_(sink) {}

    ParsedDocument finish() {
        scanner_.advanceTo(source_.size());
        document_.closingComments = scanner_.takePending();
        return std::move(document_);
    }

    Span lastScalar() const { return lastScalar_; }

    void OnDocumentStart(const YAML::Mark& mark) override {
        if (!std::exchange(started_, true)) return;
        const bool separated = std::string_view(source_).substr(offsetOf(mark)).starts_with("---");
        throw ReadError(ProblemCode::BadSyntax, scanner_.positionOf(offsetOf(mark)),
                        separated
                            ? "A second YAML document starts here. A scene file holds one."
                            : "This text is outside the document. Check its indentation and the brackets before it.");
    }

    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const Node* parent = open_.empty() ? nullptr : open_.back().node;
        const bool isKey = parent && parent->kind == Node::Kind::Mapping && parent->children.size() % 2 == 0;
        const Part part = begin(Node::Kind::Empty, mark, anchor);
        // yaml-cpp keeps no text for null, but `Null` is also a name.
        const std::string_view word = scanner_.skipNullWord(isKey);
        if (word.size() > 1) {
            part.node->kind = Node::Kind::Scalar;
            part.node->text = word;
        }
        if (!word.empty()) attachComments(*part.node);
        complete(part);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        Node& alias = *begin(Node::Kind::Alias, mark, YAML::NullAnchor).node;
        const auto found = anchors_.find(anchor);
        if (found == anchors_.end())
            throw ReadError(ProblemCode::BadSyntax, alias.position, "This alias refers to something that holds it.");
        const Part part{.node = &alias, .values = found->second.values, .depth = found->second.depth};
        alias.target = found->second.node;
        alias.mayHoldComments = alias.target->mayHoldComments;
        countAliased(part);
        checkDepth(part);
        scanner_.advanceTo(offsetOf(mark) + 1);
        attachComments(alias);
        complete(part);
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        Part part = begin(Node::Kind::Scalar, mark, anchor);
        Node& node = *part.node;
        checkTag(tag, node);
        node.text = value;
        node.quoted = tag.starts_with('!') || tag.ends_with(":str");
        part.values += value.size() / 16;
        const Quoting quoting = scanner_.skipScalar(value);
        if (hidesEscapes_) node.text = revealed(node, quoting);
        lastScalar_ = {offsetOf(mark), scanner_.offset()};
        attachComments(node);
        complete(part);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override {
        open(begin(Node::Kind::Sequence, mark, anchor), tag);
    }

    void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        open(begin(Node::Kind::Mapping, mark, anchor), tag);
    }

    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    /// A node, and how large it is with its aliases expanded.
    struct Part {
        Node* node = nullptr;
        YAML::anchor_t anchor = YAML::NullAnchor;
        std::size_t values = 1;
        std::size_t depth = 1;
    };

    std::size_t offsetOf(const YAML::Mark& mark) const { return feed_.offsetOf(mark); }

    Part begin(Node::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
        const std::size_t offset = offsetOf(mark);
        feed_.noteProgress(offset);
        scanner_.advanceTo(offset);
        Node& node = open_.empty() ? document_.root : open_.back().node->children.emplace_back();
        node.kind = kind;
        node.position = scanner_.positionOf(offset);
        return {&node, anchor};
    }

    static std::string revealed(const Node& scalar, Quoting quoting) {
        if (auto text = revealEscapes(scalar.text, quoting)) return std::move(*text);
        throw ReadError(ProblemCode::BadSyntax, scalar.position,
                        R"(This text has half of a pair of escapes such as \ud83d\ude80, which is no character.)");
    }

    void attachComments(Node& leaf) {
        leaf.comments = scanner_.takeAround();
        if (leaf.comments) leaf.mayHoldComments = true;
    }

    /// yaml-cpp gives a plain node the tag `?`, and a quoted one `!`.
    static void checkTag(std::string_view tag, const Node& node) {
        if (tag == "?" || tag == "!" || tag.starts_with("tag:yaml.org,")) return;
        throw ReadError(ProblemCode::WrongType, node.position,
                        concat("YAML takes ", quote(tag),
                               " as a tag, which scenes do not use. Put text that starts with ! in quotes."));
    }

    void checkDepth(const Part& part) const {
        if (open_.size() + part.depth <= kDeepestNesting) return;
        throw ReadError(ProblemCode::OverLimit, part.node->position,
                        concat("The nesting is deeper than the limit of ", kDeepestNesting, " levels."));
    }

    void countAliased(const Part& part) {
        aliasedValues_ += part.values;
        if (aliasedValues_ <= kMostAliasedValues) return;
        throw ReadError(
            ProblemCode::OverLimit, part.node->position,
            concat("The anchors and aliases expand to more than the limit of ", kMostAliasedValues, " values."));
    }

    void open(const Part& part, std::string_view tag) {
        checkTag(tag, *part.node);
        checkDepth(part);
        // Most lists are points, and most mappings have up to five keys.
        part.node->children.reserve(part.node->kind == Node::Kind::Mapping ? 10 : 2);
        open_.push_back(part);
    }

    void close() {
        const Part part = open_.back();
        open_.pop_back();
        heldValues_ -= part.values - 1;
        if (part.depth == 1) {
            scanner_.advanceTo(scanner_.offset() + 1);  // the opening bracket of [] or {}
            attachComments(*part.node);
        }
        complete(part);
    }

    void complete(const Part& part) {
        if (part.anchor != YAML::NullAnchor) replaceWithAlias(part);
        if (open_.empty()) return;
        Part& parent = open_.back();
        parent.depth = std::max(parent.depth, part.depth + 1);
        if (const Node* key = keyOfTopLevelList(); key && sink_(key->text, *part.node)) {
            parent.node->children.pop_back();
        } else {
            keep(part, parent);
        }
    }

    void replaceWithAlias(const Part& part) {
        countAliased(part);
        Node& target = document_.anchored.emplace_back(std::move(*part.node));
        *part.node = {.kind = Node::Kind::Alias,
                      .mayHoldComments = target.mayHoldComments,
                      .position = target.position,
                      .target = &target};
        anchors_[part.anchor] = {.node = &target, .values = part.values, .depth = part.depth};
    }

    void keep(const Part& part, Part& parent) {
        if (parent.node->children.size() > kLongestList * (parent.node->kind == Node::Kind::Mapping ? 2 : 1)) {
            throw ReadError(ProblemCode::OverLimit, parent.node->position,
                            concat("This has more than the limit of ", kLongestList, " entries."));
        }
        heldValues_ += part.values;
        if (heldValues_ > kMostHeldValues) {
            throw ReadError(
                ProblemCode::OverLimit, part.node->position,
                concat("The item that holds this has more than the limit of ", kMostHeldValues, " values."));
        }
        parent.values += part.values;
        if (part.node->mayHoldComments) parent.node->mayHoldComments = true;
    }

    /// Null unless the innermost open node is the list of a top-level key.
    const Node* keyOfTopLevelList() const {
        if (open_.size() != 2 || open_[1].node->kind != Node::Kind::Sequence || open_[1].anchor != YAML::NullAnchor)
            return nullptr;
        const Node& root = document_.root;
        const bool isValue = root.kind == Node::Kind::Mapping && root.children.size() % 2 == 0;
        return isValue ? &root.children[root.children.size() - 2].resolved() : nullptr;
    }

    const std::string& source_;
    bool hidesEscapes_;
    ParserFeed& feed_;
    CommentScanner scanner_;
    const ElementSink& sink_;
    ParsedDocument document_;
    std::vector<Part> open_;
    std::map<YAML::anchor_t, Part> anchors_;
    std::size_t aliasedValues_ = 0;
    std::size_t heldValues_ = 0;  // in all of open_
    Span lastScalar_;
    bool started_ = false;
};

std::string explainParserError(const std::string& message) {
    if (message == YAML::ErrorMsg::MAP_VALUE)
        return "This colon is not expected. Check the indentation, and put text that holds ': ' in quotes.";
    if (message == YAML::ErrorMsg::END_OF_MAP || message == YAML::ErrorMsg::END_OF_SEQ)
        return "This does not line up with the lines above. Check its indentation.";
    if (message == YAML::ErrorMsg::END_OF_MAP_FLOW) return "A comma or a closing } is missing here.";
    if (message == YAML::ErrorMsg::END_OF_SEQ_FLOW) return "A comma or a closing ] is missing here.";
    if (message == YAML::ErrorMsg::UNKNOWN_TOKEN)
        return "YAML keeps this character for itself. Put the text in quotes.";
    if (message.starts_with(YAML::ErrorMsg::UNKNOWN_ANCHOR))
        return "No anchor above has this name. Mark one with &, or put text that starts with * in quotes.";
    return concat("This is not valid YAML: ", message, ".");
}

}  // namespace

ParsedDocument parseDocument(const std::string& source, const ElementSink& sink) {
    const std::optional<std::string> hidden = hideEscapes(source);
    ParserFeed feed(hidden ? *hidden : source);
    NodeBuilder builder(source, hidden.has_value(), feed, sink);
    try {
        std::istream stream(&feed);
        YAML::Parser parser(stream);
        // The second call finds text after the document. A loop would never end on a lone comma.
        if (parser.HandleNextDocument(builder)) parser.HandleNextDocument(builder);
    } catch (const YAML::Exception& error) {
        const std::size_t offset = feed.offsetOf(error.mark);
        throw findLikelyCause(source, builder.lastScalar(), offset)
            .value_or(ReadError(ProblemCode::BadSyntax, positionAt(source, offset), explainParserError(error.msg)));
    }
    return builder.finish();
}

}  // namespace b2scene::yaml
