#pragma once

#include <deque>
#include <map>
#include <set>

#include "model/exchange/game_code/tokens.h"

// As much of a game's structure as its filters depend on: what a name means where, and in which order statements run.
namespace b2scene::exchange::code {

struct Symbol;

struct SourceFile {
    std::string name;
    std::string text;
    Language language = Language::Plain;
    TokenizedText read;
    std::vector<std::vector<Token>> rows;  // the lines of a table, which `read` is without
};

struct Scope {
    enum class Kind { File, Namespace, Class, Enum, Table, Function, Block };

    Kind kind = Kind::File;
    const SourceFile* file = nullptr;
    Scope* parent = nullptr;
    Tokens extent;
    std::string_view name;                // of a function's scope, the class that the function belongs to
    std::vector<std::string_view> bases;  // the classes whose members it has too
    bool isOpen = false;                  // its members are also those of its parent, as with an enum in C
    std::multimap<std::string_view, const Symbol*> symbols;

    bool runs() const { return kind == Kind::Function || kind == Kind::Block; }
    /// Whether it is a function or lies within one.
    bool isLocal() const { return runs() || (parent && parent->isLocal()); }
};

struct Symbol {
    enum class Kind {
        Constant,
        Variable,  // as good as a constant if nothing changes it
        Parameter,
        Macro,
        Entry,   // of an enum in Java or Kotlin; `value` holds its arguments
        Import,  // `value` is its name in the module, or empty for the whole module
    };

    Kind kind = Kind::Variable;
    const Token* at = nullptr;
    const Scope* scope = nullptr;
    Tokens type;  // with its modifiers
    Tokens value;
    std::string_view owner;   // where the definition names one: `Bits.WALL = 1`
    std::string_view module;  // of an import
    int ordinal = -1;         // in an enum, the steps from `value`, from 0 if that is empty; -1 if `value` is its own
    bool isPrivate = false;   // to its file
    const Token* parameters = nullptr;  // the bracket of a macro that has some

    std::string_view name() const { return at->text; }
};

struct Statement {
    enum class Kind {
        Simple,  // its children are Kotlin lambdas that run at once
        Block,
        Choice,  // one of its children runs, or perhaps none unless it is complete
        Switch,  // as a choice, but a child runs on into the next
        Loop,
    };

    Kind kind = Kind::Simple;
    Tokens tokens;
    const Scope* scope = nullptr;
    std::vector<Statement> children;
    bool isComplete = false;
};

/// Also a lambda, and the statements that stand directly in a file or a class; those have no name.
struct Function {
    std::string_view name;
    Tokens resultType;
    std::vector<const Symbol*> parameters;
    Statement body;
};

/// Where a variable is given a new value.
struct Mutation {
    const Token* at = nullptr;
    const SourceFile* file = nullptr;
};

struct Program {
    std::deque<SourceFile> files;
    std::deque<Scope> scopes;
    std::deque<Symbol> symbols;
    std::deque<Function> functions;

    std::multimap<std::string_view, const Symbol*> members;  // all but the locals of functions
    std::multimap<std::string_view, const Symbol*> macros;
    std::multimap<std::string_view, const Scope*> classes;  // and enums
    std::multimap<std::string_view, const Function*> functionsByName;
    std::multimap<std::string_view, Mutation> mutations;
    std::map<const Token*, const Symbol*> declarations;
    std::map<const Token*, const Token*> bodies;  // where each function within a statement starts and ends
    std::set<std::string_view> takersOfReferences{"swap", "exchange"};
};

/// Adds the scopes, symbols and functions of a file. Throws SourceOverLimit.
void parse(Program& program, const SourceFile& file);

/// Once all files are parsed.
void findMutations(Program& program);

/// The values that a multimap has for a key.
template <class Value>
std::vector<Value> valuesAt(const std::multimap<std::string_view, Value>& map, std::string_view key) {
    std::vector<Value> values;
    for (auto [at, end] = map.equal_range(key); at != end; ++at) values.push_back(at->second);
    return values;
}

}  // namespace b2scene::exchange::code
