#pragma once

#include <QKeyEvent>
#include <optional>

// Keys are named as on a US keyboard. These find them on a layout that has other signs there.
namespace b2scene::editor {

/// What a US keyboard has at the place of the pressed key. Nothing if the key types a Latin letter, which then is its
/// name wherever it lies, or if it is not in the four rows of the main block.
std::optional<Qt::Key> usKeyAtPlaceOf(const QKeyEvent& event);

/// The same, but only where it cannot be mistaken: for a digit, or in place of a sign that ASCII lacks.
std::optional<Qt::Key> standInFor(const QKeyEvent& event);

}  // namespace b2scene::editor
