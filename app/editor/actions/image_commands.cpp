#include "app/editor/actions/image_commands.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>

#include "app/editor/actions/selection_commands.h"
#include "app/editor/actions/sprite_dialog.h"
#include "app/editor/actions/trace_dialog.h"
#include "app/editor/exchange/importing.h"
#include "app/editor/files/opening.h"
#include "app/editor/widgets/qt_text.h"
#include "app/editor/workbench/when_idle.h"
#include "model/assets/image_file.h"
#include "model/base/files.h"
#include "model/edit/creation.h"
#include "model/pointing/picking.h"

namespace b2scene::editor {
namespace {

Image imageOfFile(Document& document, const std::filesystem::path& file) {
    document.reloadPictures();
    Image image{.file = relativePath(file, document.baseFolder())};
    try {
        constexpr int kMostPixelsOfPixelArt = 1024 * 1024;  // a larger one is decoded as long work
        const QSize size = isMapFile(file) ? QSize() : render::measurePicture(file);
        const bool isSmall = size.isValid() && size.width() * size.height() <= kMostPixelsOfPixelArt;
        image.smooth = !isSmall || !render::looksLikePixelArt(document.pictures().entry(image.file).picture);
    } catch (const FileError& error) {
        throw edit::Refusal(error.what());
    }
    return image;
}

void placeImage(Document& document, const Image& image, const std::vector<edit::ImagePlace>& places) {
    document.apply(image.source ? Workbench::tr("Add Sprite") : Workbench::tr("Add Image"),
                   document.onCurrentLayer(edit::addImage(document.scene(), image, places)));
}

/// A scene or an import opens. An image goes onto the body under it, or else becomes a backdrop.
class FileDrops : public QObject {
public:
    explicit FileDrops(Workbench& bench) : QObject(&bench), bench_(bench) {
        bench.viewport().setAcceptDrops(true);
        bench.viewport().installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop) return false;
        auto& drop = static_cast<QDropEvent&>(*event);
        const QList<QUrl> urls = drop.mimeData()->urls();
        if (urls.isEmpty() || !std::ranges::all_of(urls, &QUrl::isLocalFile)) return false;
        drop.setDropAction(Qt::CopyAction);
        drop.accept();
        if (event->type() != QEvent::Drop) return true;
        for (const QUrl& url : urls)
            bench_.workspace().attempt([&] { take(toPath(url.toLocalFile()), drop.position()); });
        return true;
    }

private:
    void take(const std::filesystem::path& file, QPointF screen) {
        const std::string type = lowercase(file.extension().string());
        if (type == ".yaml" || type == ".yml" || isImportSource(file)) {
            const Opening opening = openOrImport(bench_.workspace(), file);
            if (!opening.errors.empty()) throw edit::Refusal(formatProblem(opening.errors.front()));
            explainOpening(bench_, file, opening);
            return;
        }
        Document& document = bench_.document();
        const Vec2 place = bench_.viewport().camera().toWorld(screen);
        std::optional<BodyId> body;
        for (const ItemRef& part : Picker(document.scene(), document.index()).partsAt(place, 0))
            body = body ? body : bodyOf(part);
        placeImage(document, imageOfFile(document, file), {{place, body}});
    }

    Workbench& bench_;
};

std::optional<Image> chooseImage(const Workbench& bench) {
    Document& document = bench.document();
    const auto file =
        askForImage(&bench.window(), document.path().empty() ? document.baseFolder() : document.path().parent_path());
    return file ? std::optional(imageOfFile(document, *file)) : std::nullopt;
}

std::vector<edit::ImagePlace> onSelectedBodiesOr(Document& document, Vec2 ofBackdrop) {
    std::vector<edit::ImagePlace> places;
    for (const BodyId body : bodiesIn(document.selection()))
        places.push_back({document.index().boundsOf(document.scene(), body).center(), body});
    if (places.empty()) places.push_back({ofBackdrop});
    return places;
}

void chooseAndAddImage(const Workbench& bench) {
    if (const auto image = chooseImage(bench))
        placeImage(bench.document(), *image, onSelectedBodiesOr(bench.document(), bench.viewport().camera().center));
}

/// The sheet of the sprite that was picked last, or else of the scene's last, among those that open.
std::optional<Image> latestSheetOf(Document& document) {
    const Image* latest = nullptr;
    const auto consider = [&](const Image& image) {
        if (image.source && !document.pictures().entry(image.file).picture.isNull()) latest = &image;
    };
    for (const BodyId id : document.scene().bodies().ids())
        std::ranges::for_each(document.scene()[id].images, consider);
    std::ranges::for_each(document.scene().settings.images, consider);
    if (document.lastSprite) consider(*document.lastSprite);
    if (!latest) return std::nullopt;
    return Image{.file = latest->file, .scale = latest->scale, .smooth = latest->smooth};
}

void pickAndAddSprite(const Workbench& bench) {
    Document& document = bench.document();
    Vec2 pointedAt = bench.viewport().placeForNew();
    if (const SnapSettings& snapping = bench.viewport().snapping; snapping.enabled)
        pointedAt = snapPosition(document.scene(), document.index(), snapping, pointedAt, 0, {}).position;
    auto sheet = latestSheetOf(document);
    if (!sheet) sheet = chooseImage(bench);
    if (const auto sprite = sheet ? askForSprite(bench, *sheet, [&bench] { return chooseImage(bench); }) : std::nullopt)
        placeImage(document, *sprite, onSelectedBodiesOr(document, pointedAt));
}

}  // namespace

void installImageCommands(Workbench& bench) {
    QMenu& menu = bench.menu(MenuName::Scene);
    bench.addCommand(menu,
                     {"addImage", Workbench::tr("A&dd Image…"),
                      Workbench::tr("Put a PNG or JPEG on each selected body, or behind the scene")},
                     [&bench] { chooseAndAddImage(bench); });
    bench.addCommand(menu,
                     {"addSprite",
                      Workbench::tr("Add Sprite…"),
                      Workbench::tr("Put a part of the last sheet on each selected body, or under the mouse"),
                      {QKeySequence("Shift+A")}},
                     [&bench] { pickAndAddSprite(bench); });
    QAction* pickSprite = addSelectionCommand(
        bench, menu,
        {"pickSprite", Workbench::tr("Pick Sprite…"),
         Workbench::tr("Show one part of a sheet, on a grid or by a rectangle")},
        [](const Scene& /*scene*/, const Selection& selection) { return hasSelected<ImageRef>(selection); },
        [&bench] { pickSpriteOfSelectedImages(bench); });
    QObject::connect(&bench.workspace(), &Workspace::spriteWanted, pickSprite, &QAction::trigger);
    addSelectionCommand(
        bench, menu,
        {"traceImage", Workbench::tr("Tr&ace Image…"), Workbench::tr("Make polygons of the image's opaque parts")},
        [](const Scene& /*scene*/, const Selection& selection) {
            return selection.size() == 1 && hasSelected<ImageRef>(selection);
        },
        [&bench] { traceSelectedImage(bench); });
    new FileDrops(bench);
    const auto reload = [&bench] { whenIdle(&bench, [&bench] { bench.document().reloadPictures(); }); };
    QObject::connect(qGuiApp, &QGuiApplication::applicationStateChanged, &bench, reload);
    QObject::connect(&bench.workspace(), &Workspace::currentChanged, &bench, reload, Qt::QueuedConnection);
}

std::optional<std::filesystem::path> askForImage(QWidget* parent, const std::filesystem::path& folder) {
    const QString file = QFileDialog::getOpenFileName(
        parent, Workbench::tr("Choose an Image"), pathToQt(folder),
        Workbench::tr("Images (*.png *.jpg *.jpeg);;Tiled maps (*.tmx *.tmj);;All files (*)"));
    return file.isEmpty() ? std::nullopt : std::optional(toPath(file));
}

}  // namespace b2scene::editor
