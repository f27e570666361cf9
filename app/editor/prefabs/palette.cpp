#include "app/editor/prefabs/palette.h"

#include <QDropEvent>

#include "app/editor/files/opening.h"
#include "app/editor/prefabs/palette_model.h"
#include "app/editor/prefabs/prefab_dialogs.h"
#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/empty_hint.h"

namespace b2scene::editor {

Palette::Palette(Workbench& bench, const ProjectCensus& census, PlaceTool& tool)
    : bench_(bench), model_(new PaletteModel(bench.workspace(), census, this)), tool_(tool) {
    describe(*this, "palette", tr("Prefabs"), tr("Click one and then the scene, or drag it there"));
    setModel(model_);
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setIconSize({PaletteModel::kThumbnailSize, PaletteModel::kThumbnailSize});
    setGridSize({PaletteModel::kThumbnailSize + 20, PaletteModel::kThumbnailSize + fontMetrics().height() + 10});
    setDragDropMode(DragOnly);
    setContextMenuPolicy(Qt::CustomContextMenu);
    hintWhenEmpty(*this, [] {
        return tr("The project's other scenes appear here. Select something, and choose Prefab > Make Prefab.");
    });

    connect(this, &QListView::clicked, this, &Palette::takeUp);
    connect(this, &QListView::activated, this, &Palette::takeUp);
    connect(this, &QWidget::customContextMenuRequested, this, &Palette::offerMenu);
    connect(&bench.workspace(), &Workspace::currentChanged, this, &Palette::refresh);
    connect(&bench.workspace(), &Workspace::libraryChanged, this, &Palette::refresh, Qt::QueuedConnection);
    connect(&bench.viewport(), &Viewport::statusChanged, this, [this] {
        if (&bench_.viewport().chosenTool() != &tool_ && !hasFocus()) clearSelection();
    });
    bench.viewport().installEventFilter(this);
}

void Palette::showEvent(QShowEvent* event) {
    QListView::showEvent(event);
    refresh();
}

bool Palette::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return QListView::eventFilter(watched, event);
    auto& drop = static_cast<QDropEvent&>(*event);
    const std::filesystem::path prefab = PaletteModel::pathIn(*drop.mimeData());
    if (prefab.empty()) return false;
    drop.setDropAction(Qt::CopyAction);
    drop.accept();
    if (event->type() != QEvent::Drop) return true;
    bench_.returnToSelecting();
    bench_.workspace().attempt(
        [&] { tool_.drop(prefab, bench_.viewport().pointerAt(drop.position(), drop.modifiers())); });
    bench_.viewport().setFocus();
    return true;
}

void Palette::refresh() {
    if (!isVisible()) return;
    model_->refresh();
    viewport()->update();
}

void Palette::takeUp(const QModelIndex& index) {
    bench_.workspace().attempt([&] { tool_.begin(model_->pathAt(index)); });
}

void Palette::offerMenu(QPoint at) {
    if (!indexAt(at).isValid()) return;
    const std::filesystem::path path = model_->pathAt(indexAt(at));
    QMenu menu;
    const QAction* open = menu.addAction(tr("&Open"));
    const QAction* rename = menu.addAction(tr("Rename &File…"));
    const QAction* chosen = menu.exec(viewport()->mapToGlobal(at));
    if (chosen == open) openOrExplain(bench_, path);
    if (chosen == rename) bench_.workspace().attempt([&] { askToRenameFile(bench_, path); });
}

}  // namespace b2scene::editor
