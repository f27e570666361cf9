#pragma once

#include <stdexcept>

namespace b2scene::edit {

/// Thrown by an edit that cannot be done. Its message is for the user.
class Refusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace b2scene::edit
