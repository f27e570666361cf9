#include "model/exchange/game_code/program.h"

namespace b2scene::exchange::code {
namespace {

/// `[a, b] = ...` and `({a, b} = ...)`
bool opensPattern(const Token& token) {
    const Token* before = &token - 1;
    return token.isAny("[ {") && after(&token)->is("=") && (token.startsLine || !before->endsOperand()) &&
           !before->isAny("const let var");
}

bool isMutatedAt(const Token* at, const Program& program, Language language) {
    if (at[1].isAssignment() || at[1].isAny("++ --")) return !program.declarations.contains(at);
    if (isScript(language) && at[1].is("[") && after(at + 1)->isAssignment()) return true;
    const Token* start = at;
    while (start[-1].isMemberSign() && start[-2].isWord()) start -= 2;
    if (at[1].isMemberSign() || program.declarations.contains(at)) return false;
    if (start[-1].isAny("++ --") || (language == Language::CSharp && start[-1].isAny("ref out"))) return true;
    if (language != Language::C) return false;
    const bool initialisesMember = at[1].isAny("( {") && at[-1].isAny(": ,") && at[-2].isAny(") }");
    return initialisesMember || (start[-1].is("&") && !start[-2].endsOperand()) ||
           (start[-1].is(">>") && at[1].isAny("; >>") && start[-3].isAny("; { } >>"));
}

/// Those of a pattern, or the arguments of a function that takes references.
std::vector<Tokens> targetsListedAt(const Token& token, const Program& program, Language language) {
    if (language == Language::JavaScript && opensPattern(token)) return split(inside(&token));
    const bool takesReferences =
        language == Language::C && token.is("(") && program.takersOfReferences.contains((&token)[-1].text);
    std::vector<Tokens> arguments = takesReferences ? split(inside(&token)) : std::vector<Tokens>();
    std::erase_if(arguments, [](Tokens argument) { return pathOf(argument).empty(); });
    return arguments;
}

}  // namespace

void findMutations(Program& program) {
    for (const SourceFile& file : program.files) {
        const auto add = [&](const Token& name) { program.mutations.emplace(name.text, Mutation{&name, &file}); };
        for (const Token& token : contentOf(file.read.tokens)) {
            if (token.isWord() && isMutatedAt(&token, program, file.language)) add(token);
            for (const Tokens target : targetsListedAt(token, program, file.language)) {
                if (target.back().isWord() && !program.declarations.contains(&target.back())) add(target.back());
            }
        }
    }
}

}  // namespace b2scene::exchange::code
