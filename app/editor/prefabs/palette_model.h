#pragma once

#include <QAbstractListModel>
#include <QIcon>

#include "app/editor/files/project_census.h"

namespace b2scene::editor {

/// The prefabs of the current scene and the other scenes of its project: first those that some scene places.
class PaletteModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr int kThumbnailSize = 44;  // logical pixels

    PaletteModel(Workspace& workspace, const ProjectCensus& census, QObject* parent);

    void refresh();
    std::filesystem::path pathAt(const QModelIndex& index) const {
        return entries_.at(static_cast<std::size_t>(index.row())).path;
    }
    /// Empty unless one of these is being dragged.
    static std::filesystem::path pathIn(const QMimeData& data);

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;

private:
    struct Entry {
        std::filesystem::path path;
        // The rest is made when the entry is first seen, since a project may have hundreds of large levels.
        bool isOutdated = true;
        Prefabs drawn;
        project::Revision matrix{};
        QIcon thumbnail;
    };

    std::vector<std::filesystem::path> placeableScenes() const;
    void redraw(Entry& entry) const;

    Workspace& workspace_;
    const ProjectCensus& census_;
    mutable std::vector<Entry> entries_;
};

}  // namespace b2scene::editor
