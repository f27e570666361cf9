#pragma once

#include "model/exchange/draft.h"

namespace b2scene::exchange {

/// Makes names unique and valid, and lets joints name their ends. An item whose name was changed or shared has it as a
/// tag, so that a game still finds the same items by it.
void nameItems(Draft& draft);

}  // namespace b2scene::exchange
