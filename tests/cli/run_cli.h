#pragma once

#include "tests/support/scratch_folder.h"

namespace b2scene::test {

inline Outcome runCli(const ScratchFolder& folder, Names arguments) {
    arguments.insert(arguments.begin(), B2SCENE_CLI);
    return folder.run(arguments);
}

}  // namespace b2scene::test
