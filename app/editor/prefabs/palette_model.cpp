#include "app/editor/prefabs/palette_model.h"

#include <QGuiApplication>
#include <QMimeData>

#include "app/editor/widgets/looks.h"
#include "app/editor/widgets/qt_text.h"
#include "app/editor/workbench/long_work.h"
#include "model/base/files.h"
#include "model/project/placement.h"
#include "render/theme.h"
#include "render/thumbnail.h"

namespace b2scene::editor {
namespace {

constexpr QLatin1StringView kPrefabMimeType("application/x-b2scene-prefab");
constexpr std::size_t kMostItemsOfThumbnail = 3000;

}  // namespace

PaletteModel::PaletteModel(Workspace& workspace, const ProjectCensus& census, QObject* parent)
    : QAbstractListModel(parent), workspace_(workspace), census_(census) {}

std::vector<std::filesystem::path> PaletteModel::placeableScenes() const {
    const project::Library& library = workspace_.library();
    const project::Document& current = workspace_.current().file();
    project::Documents scenes = census_.scenes();
    // By their names alone, which is enough for an order.
    std::set<std::filesystem::path> placed;
    scenes.push_back(&workspace_.current().file());
    for (const project::Document* scene : scenes) {
        for (const std::string& file : prefabFilesOf(scene->scene()))
            placed.insert(std::filesystem::path(file).filename());
    }
    std::ranges::copy(project::placedBy(library, current), std::back_inserter(scenes));

    const project::Documents placers = project::placersOf(library, current);
    std::set<std::pair<bool, std::filesystem::path>> sorted;
    for (const project::Document* document : scenes) {
        if (document != &current && !document->scene().isBare() && !document->path().empty() &&
            std::ranges::count(placers, document) == 0)
            sorted.emplace(!placed.contains(document->path().filename()), document->path());
    }
    std::vector<std::filesystem::path> paths;
    paths.reserve(sorted.size());
    for (const auto& entry : sorted) paths.push_back(entry.second);
    return paths;
}

void PaletteModel::refresh() {
    const std::vector<std::filesystem::path> paths = placeableScenes();
    if (!std::ranges::equal(paths, entries_, {}, {}, &Entry::path)) {
        beginResetModel();
        entries_.clear();
        for (const std::filesystem::path& path : paths) entries_.push_back({path});
        endResetModel();
    }
    for (Entry& entry : entries_) entry.isOutdated = true;
}

void PaletteModel::redraw(Entry& entry) const {
    const Document& document = workspace_.current();
    project::Library& library = workspace_.library();
    const auto known = library.find(entry.path);
    entry.isOutdated = false;
    if (entry.thumbnail.isNull()) entry.thumbnail = tintedIcon("instance", render::theme::kFaintText);
    if (!known || known->scene().bodies().size() > kMostItemsOfThumbnail) return;

    const std::string file = entry.path.string();
    const Prefabs earlier = std::exchange(entry.drawn, project::prefabFor(library, document.file(), file, entry.drawn));
    const project::Revision matrix = library.ownerOf(document.file()).revision();
    if (std::exchange(entry.matrix, matrix) == matrix && !entry.drawn.supersede(earlier)) return;
    const PrefabScene& prefab = *entry.drawn.find(file);
    if (prefab.size.tally.itemCount() > kMostItemsOfThumbnail) return;
    if (!prefab.expanded().scene) {
        entry.thumbnail = icon("error");
        return;
    }
    render::Pictures pictures(prefab.file->home.folder);
    QImage picture = render::thumbnailOf(*prefab.expanded().scene, document.compiled().matrix(), pictures,
                                         QSize(kThumbnailSize, kThumbnailSize) * qGuiApp->devicePixelRatio());
    picture.setDevicePixelRatio(qGuiApp->devicePixelRatio());
    entry.thumbnail = QPixmap::fromImage(picture);
}

std::filesystem::path PaletteModel::pathIn(const QMimeData& data) {
    return data.data(kPrefabMimeType).toStdString();
}

int PaletteModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(entries_.size());
}

QVariant PaletteModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    Entry& entry = entries_.at(static_cast<std::size_t>(index.row()));
    switch (role) {
        case Qt::DisplayRole: return pathToQt(entry.path.stem());
        case Qt::ToolTipRole: return plainTip(toQt(relativePath(entry.path, workspace_.current().baseFolder())));
        case Qt::DecorationRole:
            if (entry.isOutdated && !isLongWorkRunning()) redraw(entry);
            return entry.thumbnail;
        default: return {};
    }
}

Qt::ItemFlags PaletteModel::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index).setFlag(Qt::ItemIsDragEnabled, index.isValid());
}

QStringList PaletteModel::mimeTypes() const {
    return {kPrefabMimeType};
}

QMimeData* PaletteModel::mimeData(const QModelIndexList& indexes) const {
    auto* data = new QMimeData;
    data->setData(kPrefabMimeType, QByteArray::fromStdString(pathAt(indexes.front()).string()));
    return data;
}

}  // namespace b2scene::editor
