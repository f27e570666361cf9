#pragma once

#include <QTreeView>

#include "app/editor/files/file_commands.h"
#include "tests/editor/editor_test.h"

namespace b2scene::test {

/// A copy of the platformer example, with level 1 open.
class PlatformerTest : public EditorTest {
protected:
    void SetUp() override {
        EditorTest::SetUp();
        std::filesystem::copy(sourcePath("scenes/platformer"), folder.path());
        ASSERT_TRUE(window->files().open(folder / "level1.yaml"));
        lookAt({0, 3}, 20);
    }

    InstanceId instanceId(const std::string& name) const { return scene().instances().find(name).value(); }
    const SceneInstance& instance(const std::string& name) const { return scene()[instanceId(name)]; }

    Names selectedInstances() const {
        Names names;
        for (const InstanceId id : selected<InstanceId>(document().selection())) names.push_back(scene()[id].name);
        return names;
    }

    /// The row of a list or of a tree's top that has this caption.
    static QModelIndex rowOf(const QAbstractItemView& view, const QString& caption) {
        return view.model()->match(view.model()->index(0, 0), Qt::DisplayRole, caption, 1, Qt::MatchExactly).value(0);
    }

    static void clickRow(QAbstractItemView& view, const QString& caption, int column = 0) {
        const QModelIndex row = rowOf(view, caption).siblingAtColumn(column);
        view.scrollTo(row);
        clickOn(view.viewport(), view.visualRect(row).center());
    }

    QTreeView& outline() const { return *find<QTreeView>("outlineTree"); }
};

}  // namespace b2scene::test
