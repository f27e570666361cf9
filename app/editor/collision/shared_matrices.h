#pragma once

#include <QFileSystemWatcher>

#include "app/editor/window/workbench.h"

namespace b2scene::editor {

/// Keeps the open levels that share a matrix in step with each other and with its file. A level's edit of the matrix,
/// or its undo, goes into the file at once. While the file is itself open in a tab, the levels show what that tab does.
class SharedMatrices : public QObject {
    Q_OBJECT

public:
    explicit SharedMatrices(Workbench& bench);

    void askToMoveOut();
    void askToLink();

private:
    void watch(Document& document);
    void passOn(Document& source, const Change& change);
    void save(Document& source, Replacement<Collision> step);
    /// Gives every level but `except` its file's matrix.
    void synchronize(const Document* except);
    void synchronizeLater();
    Collision matrixFor(const Document& level) const;
    void follow(Document& document, const Collision& matrix);
    Document* holderOf(const std::filesystem::path& file) const;
    void relink(const QString& text, const QString& file,
                Change (*edit)(const Scene&, const std::filesystem::path&, const std::filesystem::path&));

    Workbench& bench_;
    QFileSystemWatcher files_;
    bool following_ = false;
};

}  // namespace b2scene::editor
