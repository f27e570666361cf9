#pragma once

#include <QIcon>

#include "app/editor/document/document.h"
#include "model/pointing/search.h"

// How an item of the scene appears in a list.
namespace b2scene::editor {

/// Empty if it has none.
std::string ownNameOf(const Scene& scene, const ItemRef& item);
QString captionOf(const Scene& scene, const ItemRef& item);
/// Its shape in its category's colour, or the mark of its worst problem.
QIcon iconOf(const Document& document, const ItemRef& item);
QString tipOf(const Document& document, const ItemRef& item);

/// A plain word is looked for in the caption, kind, tags, categories and file of the item and of its parts, in any
/// case.
bool matchesSearch(const Document& document, const ItemRef& item, const Query& query);

}  // namespace b2scene::editor
