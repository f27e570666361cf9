#include "model/exchange/dump/dump_reader.h"

#include <algorithm>
#include <map>
#include <utility>

#include "model/assets/quota.h"
#include "model/exchange/dump/definitions.h"
#include "model/physics/filter_table.h"

namespace b2scene::exchange {
namespace dump {
namespace {

constexpr std::string_view kFirstWords = "b2Vec2 g(";

/// Box2D numbers its items from the newest. In this order they are as the game made them, on which a run depends.
template <class Item>
using OldestFirst = std::map<std::int64_t, Item, std::greater<>>;

struct DumpedJoint {
    Joint joint;
    std::array<Statement, 2> ends;
};

SourceError brokenAt(const Statement& statement, std::string_view what) {
    return {ProblemCode::BadSyntax, statement.offset, concat(what, " The dump has lost or mixed up some lines.")};
}

void requireUsed(const Record& record) {
    if (!record.type().empty()) throw brokenAt(record.declaration(), "Nothing is made of this definition.");
}

/// What a game with more than 16 categories keeps in a b2Filter. The table that it refers to is not dumped.
bool hasFilterHandle(const Fixture& fixture) {
    using b2scene_filters_v1::kFirstHandle;
    const Bits mask = std::get<Bits>(*fixture.mask);
    return std::get<Bits>(*fixture.category) == 0 && mask >= kFirstHandle &&
           mask < kFirstHandle + b2scene_filters_v1::kMostHandles;
}

template <class Item>
OldestFirst<std::size_t> placesOf(const OldestFirst<Item>& items) {
    OldestFirst<std::size_t> places;
    for (const auto& entry : items) places.emplace_hint(places.end(), entry.first, places.size());
    return places;
}

std::size_t placeOf(const Statement& reference, const OldestFirst<std::size_t>& places) {
    const auto found = places.find(reference.integer());
    if (found == places.end()) throw brokenAt(reference, concat("There is no ", quote(reference.value), "."));
    return found->second;
}

class DumpReader {
public:
    void take(const Statement& statement) {
        const std::string_view target = statement.target;
        const std::string_view variable = target.substr(0, target.find_first_of(".["));
        if (Record* record = recordNamed(variable)) {
            if (target == variable && statement.value.starts_with("b2")) {
                requireUsed(*record);
                record->open(statement);
            } else {
                record->add(statement);
            }
        } else if (variable == "vs") {
            takeVertex(statement);
        } else if (target == "g") {
            draft_.settings.world.gravity = statement.vector();
        } else if (target == "bodies" || target == "joints") {
            if (statement.value.find("b2Alloc(") != std::string_view::npos) takeCount(statement);
        } else if (variable == "bodies") {
            createBody(statement);
        } else if (variable == "joints") {
            createJoint(statement);
        } else if (target == "CreateFixture") {
            createFixture(statement);
        } else if (target == "b2Free") {
            hasEnded_ = true;
        }
    }

    bool hasEnded() const { return hasEnded_; }

    Draft finish(std::size_t endOffset) {
        if (!hasEnded_ &&
            (bodies_.size() < statedBodies_ || joints_.size() < statedJoints_ || !fixture_.type().empty()))
            throw SourceError(ProblemCode::BadSyntax, endOffset, "The dump is cut short here.");
        for (const Record* record : {&body_, &fixture_, &shape_, &joint_}) requireUsed(*record);
        noteWhatIsMissing();
        const auto bodyPlaces = placesOf(bodies_);
        const auto jointPlaces = placesOf(joints_);
        for (auto& [index, body] : bodies_) {
            std::ranges::reverse(body.fixtures);
            if (std::ranges::any_of(body.fixtures, hasFilterHandle))
                draft_.notes.add(
                    "A dump cannot hold filters with bits above 15, so fixtures of these bodies touch nothing",
                    concat("body", draft_.bodies.size() + 1));
            draft_.bodies.push_back({std::move(body)});
        }
        for (auto& [index, dumped] : joints_) {
            const auto& places = typeOf(dumped.joint) == JointType::Gear ? jointPlaces : bodyPlaces;
            draft_.joints.push_back(
                {std::move(dumped.joint), {placeOf(dumped.ends[0], places), placeOf(dumped.ends[1], places)}});
        }
        return std::move(draft_);
    }

private:
    Record* recordNamed(std::string_view variable) {
        if (variable == "bd") return &body_;
        if (variable == "fd") return &fixture_;
        if (variable == "shape") return &shape_;
        return variable == "jd" ? &joint_ : nullptr;
    }

    /// From `b2Alloc(3 * sizeof(b2Body*))`.
    void takeCount(Statement statement) {
        statement.value = statement.value.substr(0, statement.value.find(" * sizeof"));
        (statement.target == "bodies" ? statedBodies_ : statedJoints_) =
            static_cast<std::size_t>(std::max<std::int64_t>(statement.integer(), 0));
    }

    void takeVertex(const Statement& statement) {
        if (statement.value == "b2Vec2") return;
        if (std::cmp_not_equal(statement.index(), vertices_.size()))
            throw brokenAt(statement, concat("vs[", vertices_.size(), "] should come here."));
        vertices_.push_back(statement.vector());
    }

    void createBody(const Statement& statement) {
        if (body_.type().empty()) throw brokenAt(statement, "This body has no definition.");
        quotas_.bodies.add(1, statement.offset);
        draft_.madeForBox2D23 = isBodyOfBox2D23(body_);
        const auto [entry, isNew] = bodies_.emplace(statement.index(), bodyOf(std::exchange(body_, {})));
        if (!isNew) throw brokenAt(statement, concat(quote(statement.target), " is made twice."));
        newestBody_ = &entry->second;
    }

    void createFixture(const Statement& statement) {
        if (!newestBody_ || !body_.type().empty()) throw brokenAt(statement, "This fixture has no body.");
        if (fixture_.type().empty() || shape_.type().empty())
            throw brokenAt(statement, "This fixture has no definition.");
        quotas_.fixtures.add(1, statement.offset);
        // From `shape.Set(vs, 4)` or `shape.CreateChain(vs, 4)`.
        if (const Statement* call = shape_.find("shape"); call && call->value != concat("vs, ", vertices_.size()))
            throw brokenAt(*call, concat("There are ", vertices_.size(), " points above."));
        if (shape_.type() == "b2ChainShape") {
            quotas_.addChain(vertices_.size(), statement.offset);
        } else {
            quotas_.addPolygon(vertices_.size(), statement.offset);
        }
        newestBody_->fixtures.push_back(
            fixtureOf(std::exchange(fixture_, {}), std::exchange(shape_, {}), std::exchange(vertices_, {})));
    }

    void createJoint(const Statement& statement) {
        const Record record = std::exchange(joint_, {});
        std::optional<JointKind> kind = kindOf(record);
        if (!kind) throw brokenAt(statement, "This joint has no definition of a known type.");
        quotas_.joints.add(1, statement.offset);
        const bool isGear = std::holds_alternative<GearJoint>(*kind);
        DumpedJoint dumped{{.kind = std::move(*kind), .collideConnected = record["jd.collideConnected"].flag()},
                           {record[isGear ? "jd.joint1" : "jd.bodyA"], record[isGear ? "jd.joint2" : "jd.bodyB"]}};
        if (!joints_.emplace(statement.index(), std::move(dumped)).second)
            throw brokenAt(statement, concat(quote(statement.target), " is made twice."));
    }

    void noteWhatIsMissing() {
        Notes& notes = draft_.notes;
        notes.add("A dump holds no step settings, mass overrides or wheel limits; set them again if the game has any");
        if (!hasEnded_) notes.add("The last lines of the dump are missing, and fixtures may be missing with them");
        if (bodies_.size() < statedBodies_)
            notes.add(concat("The dump holds only ", bodies_.size(), " of its ", statedBodies_, " bodies"));
        if (joints_.size() < statedJoints_) {
            notes.add(concat("The dump holds only ", joints_.size(), " of its ", statedJoints_,
                             " joints; Box2D leaves out mouse joints"));
        }
    }

    Draft draft_{.hasCenterVelocities = true};
    Record body_;
    Record fixture_;
    Record shape_;
    Record joint_;
    Points vertices_;
    OldestFirst<Body> bodies_;
    OldestFirst<DumpedJoint> joints_;
    Body* newestBody_ = nullptr;
    std::size_t statedBodies_ = 0;
    std::size_t statedJoints_ = 0;
    bool hasEnded_ = false;
    SceneQuotas quotas_;
};

}  // namespace
}  // namespace dump

bool looksLikeDump(std::string_view text) {
    const auto has = [text](std::string_view words) { return text.find(words) != std::string_view::npos; };
    return has("m_world->SetGravity(g);") || has("m_world->CreateBody(&bd);");
}

Draft readDump(std::string_view text, const Progress& progress) {
    const std::size_t start = text.rfind(dump::kFirstWords);
    if (start == std::string_view::npos) {
        throw SourceError(ProblemCode::NotAScene, 0,
                          "The first line of a dump, which starts with 'b2Vec2 g(' and gives the gravity, is missing.");
    }
    dump::DumpReader reader;
    dump::StatementScanner scanner(text, start);
    while (const auto statement = scanner.next()) {
        reader.take(*statement);
        progress.report(statement->offset, text.size());
        if (reader.hasEnded()) break;
    }
    Draft draft = reader.finish(text.size());
    if (text.find(dump::kFirstWords) != start) draft.notes.add("The file holds several dumps; this is the last");
    return draft;
}

}  // namespace b2scene::exchange
