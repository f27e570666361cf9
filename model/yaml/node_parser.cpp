#include "model/yaml/node_parser.h"

#include <istream>
#include <map>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include "model/yaml/comment_scanner.h"
#include "model/yaml/parser_feed.h"
#include "model/yaml/read_error.h"
#include "model/yaml/source_text.h"
#include "model/yaml/syntax_hints.h"

namespace b2scene::yaml {
namespace {

class NodeBuilder : public YAML::EventHandler {
public:
    NodeBuilder(const std::string& source, ParserFeed& feed, const ElementSink& sink)
        : source_(source), feed_(feed), scanner_(source), sink_(sink) {}

    ParsedDocument finish() {
        scanner_.advanceTo(source_.size());
        return {std::move(root_), scanner_.takePending(), !anchors_.empty()};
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
        Part part = begin(Node::Kind::Empty, mark, anchor);
        const bool isKey = !open_.empty() && open_.back().node.kind == Node::Kind::Mapping &&
                           open_.back().node.children.size() % 2 == 0;
        // yaml-cpp keeps no text for null, but `Null` is also a name.
        const std::string_view word = scanner_.skipNullWord(isKey);
        if (word.size() > 1) {
            part.node.kind = Node::Kind::Scalar;
            part.node.text = word;
        }
        if (!word.empty()) attachComments(part.node);
        complete(std::move(part));
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        Part part = begin(Node::Kind::Alias, mark, YAML::NullAnchor);
        const Position position = part.node.position;
        const auto found = anchors_.find(anchor);
        if (found == anchors_.end())
            throw ReadError(ProblemCode::BadSyntax, position, "This alias refers to something that holds it.");
        part = found->second;
        part.node.position = position;
        countAliased(part);
        checkDepth(part);
        scanner_.advanceTo(offsetOf(mark) + 1);
        attachComments(part.node);
        complete(std::move(part));
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        Part part = begin(Node::Kind::Scalar, mark, anchor);
        checkTag(tag, part.node);
        part.node.text = value;
        part.node.quoted = tag == "!" || tag.ends_with(":str");
        part.values += value.size() / 16;
        // yaml-cpp writes the escapes \_ and \N as single bytes.
        if (part.node.quoted && validUtf8Length(value) < value.size()) {
            throw ReadError(ProblemCode::BadSyntax, part.node.position,
                            R"(This text has an escape that cannot be read. Use the form \u00A0.)");
        }
        scanner_.skipScalar(value);
        lastScalar_ = {offsetOf(mark), scanner_.offset()};
        attachComments(part.node);
        complete(std::move(part));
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
        Node node;
        YAML::anchor_t anchor = YAML::NullAnchor;
        std::size_t values = 1;
        std::size_t depth = 1;
        bool isEmpty = true;
    };

    std::size_t offsetOf(const YAML::Mark& mark) const { return feed_.offsetOf(mark); }

    Part begin(Node::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
        feed_.noteProgress(offsetOf(mark));
        scanner_.advanceTo(offsetOf(mark));
        return {{.kind = kind, .position = scanner_.positionOf(offsetOf(mark))}, anchor};
    }

    void attachComments(Node& leaf) {
        leaf.commentsAbove = scanner_.takePending();
        leaf.commentsAfter = scanner_.takeTrailing();
    }

    static void checkTag(const std::string& tag, const Node& node) {
        if (tag == "?" || tag == "!" || tag.starts_with("tag:yaml.org,")) return;
        throw ReadError(ProblemCode::WrongType, node.position,
                        concat("YAML takes ", quote(tag),
                               " as a tag, which scenes do not use. Put text that starts with ! in quotes."));
    }

    void checkDepth(const Part& part) const {
        if (open_.size() + part.depth <= kDeepestNesting) return;
        throw ReadError(ProblemCode::OverLimit, part.node.position,
                        concat("The nesting is deeper than the limit of ", kDeepestNesting, " levels."));
    }

    void countAliased(const Part& part) {
        aliasedValues_ += part.values;
        if (aliasedValues_ <= kMostAliasedValues) return;
        throw ReadError(
            ProblemCode::OverLimit, part.node.position,
            concat("The anchors and aliases expand to more than the limit of ", kMostAliasedValues, " values."));
    }

    void open(Part&& part, const std::string& tag) {
        checkTag(tag, part.node);
        checkDepth(part);
        // Most lists are points, and most mappings have up to four keys.
        part.node.children.reserve(part.node.kind == Node::Kind::Mapping ? 8 : 2);
        open_.push_back(std::move(part));
    }

    void close() {
        Part part = std::move(open_.back());
        open_.pop_back();
        heldValues_ -= part.values - 1;
        if (part.isEmpty) {
            scanner_.advanceTo(scanner_.offset() + 1);  // the opening bracket of [] or {}
            attachComments(part.node);
        }
        complete(std::move(part));
    }

    void complete(Part&& part) {
        if (part.anchor != YAML::NullAnchor) {
            countAliased(part);
            const Position position = part.node.position;
            part.node = {.kind = Node::Kind::Alias,
                         .position = position,
                         .target = std::make_shared<Node>(std::move(part.node))};
            const YAML::anchor_t anchor = std::exchange(part.anchor, YAML::NullAnchor);
            anchors_[anchor] = part;
        }
        if (open_.empty()) {
            root_ = std::move(part.node);
            return;
        }
        Part& parent = open_.back();
        parent.isEmpty = false;
        parent.depth = std::max(parent.depth, part.depth + 1);
        if (!isInTopLevelList() || !sink_(open_[0].node.children.back().resolved().text, part.node))
            keep(std::move(part), parent);
    }

    void keep(Part&& part, Part& parent) {
        if (parent.node.children.size() == kLongestList * (parent.node.kind == Node::Kind::Mapping ? 2 : 1)) {
            throw ReadError(ProblemCode::OverLimit, parent.node.position,
                            concat("This has more than the limit of ", kLongestList, " entries."));
        }
        heldValues_ += part.values;
        if (heldValues_ > kMostHeldValues) {
            throw ReadError(
                ProblemCode::OverLimit, part.node.position,
                concat("The item that holds this has more than the limit of ", kMostHeldValues, " values."));
        }
        parent.values += part.values;
        parent.node.children.push_back(std::move(part.node));
    }

    bool isInTopLevelList() const {
        return open_.size() == 2 && open_[0].node.kind == Node::Kind::Mapping &&
               open_[0].node.children.size() % 2 == 1 && open_[1].node.kind == Node::Kind::Sequence &&
               open_[1].anchor == YAML::NullAnchor;
    }

    const std::string& source_;
    ParserFeed& feed_;
    CommentScanner scanner_;
    const ElementSink& sink_;
    std::vector<Part> open_;
    std::map<YAML::anchor_t, Part> anchors_;
    std::size_t aliasedValues_ = 0;
    std::size_t heldValues_ = 0;  // in all of open_
    Span lastScalar_;
    bool started_ = false;
    Node root_;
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
    ParserFeed feed(source);
    NodeBuilder builder(source, feed, sink);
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
