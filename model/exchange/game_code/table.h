#pragma once

#include "model/exchange/game_code/findings.h"

// A table has a name, a category and a mask on each line, and may define constants between them.
namespace b2scene::exchange::code {

/// If the text of the file is a table, tokenizes it as one: its rows apart from the rest. Throws SourceOverLimit.
bool tokenizeAsTable(SourceFile& file);

void readRows(Evaluator& evaluator, const Scope& fileScope, Findings& findings);

}  // namespace b2scene::exchange::code
