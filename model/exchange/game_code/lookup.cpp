#include "model/exchange/game_code/lookup.h"

#include <algorithm>
#include <filesystem>

namespace b2scene::exchange::code {
namespace {

constexpr int kLongestChainOfNames = 8;  // of aliases, or of base classes

template <class Test>
Symbols those(Symbols symbols, Test passes) {
    std::erase_if(symbols, [&passes](const Symbol* symbol) { return !passes(*symbol); });
    return symbols;
}

/// Those that pass, or all if none does.
template <class Test>
Symbols preferring(const Symbols& symbols, Test passes) {
    Symbols preferred = those(symbols, passes);
    return preferred.empty() ? symbols : preferred;
}

Symbols declaredIn(const Scope& scope, std::string_view name, Place place) {
    if (scope.kind == Scope::Kind::Table) return {};
    const Language language = scope.file->language;
    return those(valuesAt(scope.symbols, name), [&](const Symbol& symbol) {
        const bool isOrdered =
            language == Language::Lua ? symbol.isPrivate : scope.runs() && language != Language::JavaScript;
        const bool hasValue = !symbol.value.empty() && symbol.kind != Symbol::Kind::Parameter;
        return !isOrdered || symbol.at == place.at ||
               (hasValue && symbol.ordinal < 0 ? &symbol.value.back() : symbol.at) < place.at;
    });
}

bool isMemberOf(const Symbol& symbol, std::string_view owner) {
    if (!symbol.owner.empty()) return symbol.owner == owner;
    for (const Scope* scope = symbol.scope; scope; scope = scope->isOpen ? scope->parent : nullptr) {
        if (scope->name == owner) return true;
    }
    return false;
}

bool liesWithin(const Scope* scope, std::string_view name) {
    return scope && (scope->name == name || liesWithin(scope->parent, name));
}

bool encloses(const Scope* outer, const Scope* inner) {
    return inner && (inner == outer || encloses(outer, inner->parent));
}

bool isInModule(const Symbol& symbol, std::string_view module) {
    const std::filesystem::path file = symbol.scope->file->name;
    const std::string stem = file.stem().string();
    return isAmong(stem, "index init") ? file.parent_path().filename() == module || stem == module : stem == module;
}

/// `extern const int WALL;` says nothing of the value.
bool isAnnouncement(const Symbol& symbol) {
    return symbol.value.empty() && symbol.scope->file->language == Language::C && !symbol.scope->runs() &&
           (holdsAny(symbol.type, "extern") ||
            (holdsAny(symbol.type, "static") && symbol.scope->kind == Scope::Kind::Class));
}

class Finder {
public:
    Finder(const Program& program, Place place, int depth) : program_(program), place_(place), depth_(depth) {}

    Symbols find(Path path) const {
        if (depth_ > kLongestChainOfNames) return {};
        if (path.size() > 1 && isAmong(path[0], "window globalThis _G")) return find(path.subspan(1));
        return path.size() == 1 ? findUnqualified(path[0]) : findQualified(path);
    }

private:
    /// Those that can be named from here at all.
    Symbols reachable(std::string_view name) const {
        return those(valuesAt(program_.members, name), [this](const Symbol& symbol) {
            const Scope* home = symbol.scope;
            while (home->parent && !home->runs()) home = home->parent;
            return shareNames(home->file->language, place_.file().language) && !isAnnouncement(symbol) &&
                   (home->runs() ? encloses(home, place_.scope) : !symbol.isPrivate || home->file == &place_.file());
        });
    }

    Symbols membersOf(std::string_view owner, const Symbols& candidates, int depth = 0) const {
        if (owner.empty() || depth > kLongestChainOfNames || candidates.empty()) return {};
        Symbols found = those(candidates, [owner](const Symbol& symbol) { return isMemberOf(symbol, owner); });
        if (!found.empty()) return found;
        std::set<std::string_view> bases;
        for (const Scope* scope : valuesAt(program_.classes, owner))
            bases.insert(scope->bases.begin(), scope->bases.end());
        for (const std::string_view base : bases) {
            if (!searched_.insert(base).second) continue;
            const Symbols inherited = membersOf(base, candidates, depth + 1);
            found.insert(found.end(), inherited.begin(), inherited.end());
        }
        return found;
    }

    /// Those of a scope itself, and those that its class has elsewhere.
    Symbols findIn(const Scope& scope, std::string_view name) const {
        Symbols found =
            those(declaredIn(scope, name, place_), [](const Symbol& symbol) { return !isAnnouncement(symbol); });
        if (!found.empty() || isScript(place_.file().language) || scope.name.empty()) return found;
        return membersOf(scope.name, reachable(name));
    }

    Symbols findUnqualified(std::string_view name) const {
        for (const Scope* scope = place_.scope; scope; scope = scope->parent) {
            // A script's methods reach their class through `this` alone.
            if (scope->kind == Scope::Kind::Class && place_.file().language == Language::JavaScript) continue;
            Symbols found = findIn(*scope, name);
            if (found.empty()) continue;
            if (found[0]->kind == Symbol::Kind::Import && !found[0]->value.empty()) return imported(*found[0]);
            // Any file can define a global of Lua again.
            if (place_.file().language != Language::Lua || found.back()->isPrivate || scope->parent) return found;
        }
        return those(reachable(name), [this](const Symbol& symbol) { return needsNoQualifier(symbol); });
    }

    Symbols imported(const Symbol& import) const {
        return those(reachable(import.value[0].text), [&import](const Symbol& symbol) {
            return isInModule(symbol, import.module) &&
                   isAmong(ownerOf(symbol).empty() ? "exports" : ownerOf(symbol), "exports");
        });
    }

    bool needsNoQualifier(const Symbol& symbol) const {
        const Scope* home = symbol.scope;
        while (home->isOpen && home->parent) home = home->parent;
        if (home->kind == Scope::Kind::File && symbol.owner.empty()) return true;
        if (isScript(place_.file().language)) return false;
        const std::string_view owner = symbol.owner.empty() ? home->name : symbol.owner;
        if (home->kind == Scope::Kind::Namespace && place_.file().language == Language::C) return true;
        // `import static Bits.*`, `import Bits.WALL`, `using static Bits`
        const Scope* file = place_.scope;
        while (file->parent) file = file->parent;
        for (const Token* at = file->extent.data(); at < endOf(file->extent); at = after(at)) {
            if (!at->is(owner)) continue;
            const Token* last = at[2].is("Companion") ? at + 4 : at + 2;
            if (at[1].is(";") || (at[1].is(".") && (last->is("*") || last->is(symbol.name())))) return true;
        }
        return false;
    }

    Symbols findQualified(Path path) const {
        const Path qualifiers = path.first(path.size() - 1);
        if (qualifiers.size() == 1 && isAmong(qualifiers[0], "this self")) return findInOwnClass(path[1]);
        if (qualifiers.back() == "Companion" && qualifiers.size() > 1)
            return findOwned(qualifiers.first(qualifiers.size() - 1), path.back());

        const Symbols holders = Finder(program_, place_, depth_ + 1).find(qualifiers);
        if (holders.empty()) return findOwned(qualifiers, path.back());
        Symbols found;
        for (const Symbol* holder : holders) {
            const Symbols members = findHeldBy(*holder, path.back());
            if (members.empty()) return {};
            found.insert(found.end(), members.begin(), members.end());
        }
        return found;
    }

    Symbols findInOwnClass(std::string_view name) const {
        if (place_.file().language == Language::Lua) return {};
        for (const Scope* scope = place_.scope; scope; scope = scope->parent) {
            if (scope->kind == Scope::Kind::Class || scope->kind == Scope::Kind::Enum) return findIn(*scope, name);
            if (scope->runs() && !scope->name.empty()) return membersOf(scope->name, reachable(name));
        }
        return {};
    }

    /// A member of a class, a namespace or an enum.
    Symbols findOwned(Path qualifiers, std::string_view name) const {
        Symbols found = membersOf(qualifiers.back(), reachable(name));
        for (const std::string_view outer : qualifiers.first(qualifiers.size() - 1))
            found = preferring(found, [outer](const Symbol& symbol) { return liesWithin(symbol.scope, outer); });
        if (qualifiers.size() > 1) return found;
        // A class of this name that is nested in one around the place hides the others.
        return preferring(found, [this](const Symbol& symbol) {
            return symbol.owner.empty() && encloses(symbol.scope->parent, place_.scope);
        });
    }

    /// A member of what a variable stands for.
    Symbols findHeldBy(const Symbol& holder, std::string_view name) const {
        const Symbols candidates = reachable(name);
        if (holder.kind == Symbol::Kind::Import) {
            return those(candidates, [&holder](const Symbol& symbol) {
                const bool isNested =
                    symbol.scope->kind == Scope::Kind::Table && symbol.scope->parent->kind == Scope::Kind::Table;
                return isInModule(symbol, holder.module) && !isNested && symbol.kind != Symbol::Kind::Import;
            });
        }
        if (std::vector<std::string_view> alias = pathOf(holder.value);
            !alias.empty() && holder.kind != Symbol::Kind::Parameter &&
            (isScript(holder.scope->file->language) || holder.type.empty() ||
             holder.type[0].isAny("using namespace"))) {
            alias.push_back(name);
            if (!mutationsOf(program_, holder).empty()) return {};
            return Finder(program_, {holder.scope, holder.value.data()}, depth_ + 1).find(alias);
        }
        if (!isScript(holder.scope->file->language)) {
            const auto typeName = std::find_if(holder.type.rbegin(), holder.type.rend(),
                                               [](const Token& token) { return token.isWord(); });
            return typeName == holder.type.rend() ? Symbols() : membersOf(typeName->text, candidates);
        }
        if (holder.kind == Symbol::Kind::Parameter || !holdsAny(holder.value, "{") ||
            !mutationsOf(program_, holder).empty())
            return {};
        return those(candidates, [&holder](const Symbol& symbol) {
            const bool isInSameFile = symbol.scope->file == holder.scope->file;
            if (!symbol.owner.empty()) return symbol.owner == holder.name() && (isInSameFile || !holder.isPrivate);
            return isInSameFile && symbol.scope->name == holder.name() && symbol.at > holder.at &&
                   symbol.at < endOf(holder.value);
        });
    }

    const Program& program_;
    Place place_;
    int depth_;
    mutable std::set<std::string_view> searched_;  // base classes; they may form a ring
};

/// Whether the way in which the name is written there fits the symbol.
bool mayMean(const Mutation& mutation, const Symbol& symbol) {
    const Scope& scope = *symbol.scope;
    const bool isQualified = mutation.at[-1].isMemberSign();
    if (!shareNames(mutation.file->language, scope.file->language)) return false;
    if (scope.runs())
        return !isQualified && mutation.file == scope.file && mutation.at > symbol.at &&
               mutation.at < endOf(scope.extent);
    if (symbol.isPrivate && mutation.file != scope.file) return false;
    if (!isScript(scope.file->language)) return true;
    const bool isMember = !symbol.owner.empty() || scope.kind == Scope::Kind::Table || scope.kind == Scope::Kind::Class;
    return isMember == isQualified || (isQualified && mutation.at[-2].isAny("window globalThis _G"));
}

}  // namespace

Symbols findLexically(std::string_view name, Place place) {
    for (const Scope* scope = place.scope; scope; scope = scope->parent) {
        if (Symbols found = declaredIn(*scope, name, place); !found.empty()) return found;
    }
    return {};
}

Symbols findSymbols(const Program& program, Path path, Place place) {
    return Finder(program, place, 0).find(path);
}

Symbols findMacros(const Program& program, std::string_view name, const SourceFile& file) {
    if (!shareNames(file.language, Language::C)) return {};
    return preferring(valuesAt(program.macros, name),
                      [&file](const Symbol& macro) { return macro.scope->file == &file; });
}

std::string_view ownerOf(const Symbol& symbol) {
    const Scope* scope = symbol.scope;
    while (scope->name.empty() && scope->isOpen) scope = scope->parent;
    return symbol.owner.empty() && !scope->runs() ? scope->name : symbol.owner;
}

std::string_view ownerOf(const Function& function) {
    const Scope* scope = function.body.scope;
    while (scope->name.empty() && scope->parent) scope = scope->parent;
    return scope->name;
}

std::vector<Mutation> mutationsOf(const Program& program, const Symbol& symbol) {
    if (symbol.kind == Symbol::Kind::Constant && !symbol.value.empty()) return {};
    std::vector<Mutation> mutations = valuesAt(program.mutations, symbol.name());
    std::erase_if(mutations, [&symbol](const Mutation& mutation) { return !mayMean(mutation, symbol); });
    return mutations;
}

}  // namespace b2scene::exchange::code
