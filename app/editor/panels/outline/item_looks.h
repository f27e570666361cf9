#pragma once

#include <QIcon>

#include "app/editor/document/document.h"

// How an item of the scene appears in a list.
namespace b2scene::editor {

/// Empty if it has none.
std::string ownNameOf(const Scene& scene, const ItemRef& item);
QString captionOf(const Scene& scene, const ItemRef& item);
/// Its shape in its category's colour, or the mark of its worst problem.
QIcon iconOf(const Document& document, const ItemRef& item);
QString tipOf(const Document& document, const ItemRef& item);

/// By its caption, kind, tags, categories or file, or those of its parts, in any case.
bool matchesSearch(const Scene& scene, const ItemRef& item, const QString& text);

}  // namespace b2scene::editor
