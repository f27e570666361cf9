#pragma once

#include "app/editor/workbench/workbench.h"
#include "model/edit/collision/pairs.h"

namespace b2scene::editor {

/// What can be done to a row of the current matrix, to a group or to a material. `filter` is a place in
/// Matrix::filters().
class MatrixCommands : public QObject {
    Q_OBJECT

public:
    explicit MatrixCommands(Workbench& bench) : QObject(&bench), bench_(bench) {}

    void assign(std::size_t filter, Qt::KeyboardModifiers modifiers);
    /// Renames a category, or opens a preset.
    void open(std::size_t filter);
    void reorder(std::size_t category, std::size_t place);
    void selectFixtures(const std::function<bool(const Matrix&, const Fixture&)>& wanted);
    void selectFixturesOf(std::size_t filter);

    void findUsesOf(std::size_t filter);

    void fillRowMenu(QMenu& menu, std::size_t filter);
    void fillMaterialMenu(QMenu& menu, std::size_t index);
    void fillGroupsMenu(QMenu& menu);
    /// The categories and presets, to give one to the selection.
    void fillAssignMenu(QMenu& menu);

private:
    const Matrix& matrix() const { return bench_.document().compiled().matrix(); }
    bool hasSelectedFixtures() const;
    /// An entry that is one undo step under its own text.
    QAction* addEdit(QMenu& menu, const QString& text, std::function<Change(const Scope&)> edit);
    void addCategoryEntries(QMenu& menu, std::size_t category);
    void addOldNamesEntry(QMenu& menu, MatrixRef entry);
    void fillGroupMenu(QMenu& menu, std::size_t index);

    Workbench& bench_;
};

}  // namespace b2scene::editor
