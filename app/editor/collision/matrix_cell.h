#pragma once

#include <QAbstractItemView>

#include "app/editor/collision/matrix_model.h"

namespace b2scene::editor {

/// A box for a pair of categories, a bare tick or dot for a preset's verdict, and during play the count of contacts.
void paintCell(QPainter& painter, const QAbstractItemView& view, const MatrixModel& model, const QModelIndex& index);

}  // namespace b2scene::editor
