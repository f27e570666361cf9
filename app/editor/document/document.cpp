#include "app/editor/document/document.h"

#include <QCoreApplication>
#include <QScopedValueRollback>

#include "app/editor/widgets/qt_text.h"
#include "model/project/placement.h"

namespace b2scene::editor {
namespace {

class DecodedArt : public project::Art {
public:
    explicit DecodedArt(const std::filesystem::path& folder) : pictures(folder) {}

    void read(const NameSet& files, const Progress& progress) override { pictures.read(files, progress); }
    bool takesLongToRead(const NameSet& files) const override { return pictures.unreadPixels(files) >= 4096 * 2048; }
    const PictureFacts& factsOf(const std::string& file) override { return pictures.entry(file); }
    Vec2 sizeOf(const Image& image, double pixelsPerMeter) override { return pictures.sizeOf(image, pixelsPerMeter); }

    render::Pictures pictures;
};

}  // namespace

Document::Document(const std::shared_ptr<project::Document>& file, const Progress& progress)
    : OpenDocument(file, std::make_unique<DecodedArt>(file->baseFolder()), progress) {
    moveToThread(QCoreApplication::instance()->thread());
}

render::Pictures& Document::pictures() {
    return static_cast<DecodedArt&>(art()).pictures;
}

void Document::reloadPictures() {
    if (pictures().dropStale()) recheckImages();
}

bool Document::apply(const QString& text, Change change, const QString& series) {
    return apply(text, Edited{std::move(change), selection()}, series);
}

bool Document::apply(const QString& text, Edited edited, const QString& series) {
    try {
        OpenDocument::apply(text.toStdString(), std::move(edited), series.toStdString());
        return true;
    } catch (const Cancelled&) {
        cancelPreview();
        return false;
    }
}

QString Document::title() const {
    if (!path().empty()) return pathToQt(path().filename());
    if (!suggestedName_.isEmpty()) return suggestedName_;
    return untitledNumber == 1 ? tr("Untitled") : tr("Untitled %1").arg(untitledNumber);
}

void Document::suggestName(QString fileName) {
    suggestedName_ = std::move(fileName);
    Q_EMIT fileChanged();
}

bool Document::isModified() const {
    const auto hasUnseenWork = [](const auto& document) { return !document->open() && document->isModified(); };
    const auto isRenamedPrefab = [this](const auto& document) {
        return document->isRenamed() && !document->open() &&
               &library().ownerOf(*document) == &library().ownerOf(file());
    };
    return file().isModified() || library().ownerOf(file()).isModified() ||
           (std::ranges::any_of(library().documents(), hasUnseenWork) &&  // which is quicker to rule out
            std::ranges::any_of(placedBy(library(), file()), hasUnseenWork)) ||
           std::ranges::any_of(library().documents(), isRenamedPrefab);
}

void Document::followFile() {
    if (std::exchange(announced_, {path(), isModified(), file().version()}) != announced_) Q_EMIT fileChanged();
}

void Document::changed(const Change& change, bool selectionDiffers) {
    const QScopedValueRollback announcing(announcing_, true);
    if (!change.empty()) Q_EMIT sceneChanged(change);
    if (selectionDiffers) Q_EMIT selectionChanged();
    Q_EMIT updated();
}

QString titleOf(const project::Document& document) {
    const auto* open = static_cast<const Document*>(document.open());
    return open ? open->title() : pathToQt(document.path().filename());
}

}  // namespace b2scene::editor
