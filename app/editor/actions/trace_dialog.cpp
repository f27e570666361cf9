#include "app/editor/actions/trace_dialog.h"

#include <QCoreApplication>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QScopedValueRollback>
#include <QSlider>

#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/qt_text.h"
#include "app/editor/workbench/long_work.h"
#include "model/base/files.h"
#include "model/edit/creation.h"
#include "model/geometry/tracing.h"

namespace b2scene::editor {
namespace {

struct TracedPicture {
    Vec2 pixels;
    std::vector<Points> outlines;
};

TracedPicture tracePicture(const std::filesystem::path& file, std::optional<PixelRect> part, const Progress& progress) {
    QImage alpha;
    try {
        alpha = render::readPicture(file).convertToFormat(QImage::Format_Alpha8);
    } catch (const FileError& error) {
        throw edit::Refusal(error.what());
    }
    if (part) {
        const QRect rect(part->x, part->y, part->width, part->height);
        if (!alpha.rect().contains(rect)) throw edit::Refusal("The image's source reaches beyond its picture.");
        alpha = alpha.copy(rect);
    }
    std::vector<std::uint8_t> bytes;
    for (int row = 0; row < alpha.height(); ++row)
        bytes.insert(bytes.end(), alpha.constScanLine(row), alpha.constScanLine(row) + alpha.width());
    return {{static_cast<double>(alpha.width()), static_cast<double>(alpha.height())},
            traceOutlines({alpha.width(), alpha.height(), bytes}, kHalfOpaque, progress)};
}

class TraceDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(TraceDialog)

public:
    TraceDialog(Workbench& bench, ImageRef image, TracedPicture picture)
        : QDialog(&bench.window()),
          bench_(bench),
          image_(image),
          pixels_(picture.pixels),
          exact_(std::move(picture.outlines)) {
        if (exact_.empty()) throw edit::Refusal(tr("The image is transparent all over.").toStdString());
        setWindowTitle(tr("Trace Image"));
        setMinimumWidth(320);
        describe(*slider_, "tolerance", tr("Tolerance"), tr("How far the outline may stray from the image"));
        slider_->setRange(0, 100);
        slider_->setValue(40);
        counts_->setObjectName("counts");
        auto* buttons = newActionButtons(*this, tr("Trace"));
        auto* form = new QFormLayout(this);
        form->addRow(tr("Tolerance"), slider_);
        form->addRow(counts_);
        form->addRow(buttons);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(slider_, &QSlider::valueChanged, this, &TraceDialog::simplify);
        // Out of the way of the image, which is usually in the middle.
        move(bench.viewport().mapToGlobal(QPoint(12, 12)));
    }

    Edited traced(const Scene& scene) const {
        return edit::addTraced(scene, image_, pixels_, simplified_, bench_.newShape);
    }

    /// Shows the outlines for the slider's tolerance. If that is cancelled, the slider goes back to what is shown.
    bool simplify() {
        std::vector<Points> outlines;
        const auto work = [&, wanted = tolerance()](const Progress& progress) {
            outlines = simplifyTraced(exact_, wanted, progress);
        };
        if (!runLongWork(isVisible() ? this : parentWidget(), tr("Simplifying the outlines…"), work)) {
            const QSignalBlocker blocker(slider_);
            slider_->setValue(shownSetting_);
            return false;
        }
        simplified_ = std::move(outlines);
        shownSetting_ = slider_->value();
        preview();
        return true;
    }

private:
    /// In pixels, from half of one to a tenth of the image.
    double tolerance() const {
        constexpr double kFinest = 0.5;
        const double coarsest = std::max(4.0, std::max(pixels_.x, pixels_.y) / 10);
        return kFinest * std::pow(coarsest / kFinest, slider_->value() / 100.0);
    }

    void preview() {
        Document& document = bench_.document();
        Selection polygons;
        bench_.workspace().attempt([&] {
            document.preview([&](const Scene& scene) {
                Edited edited = traced(scene);
                polygons = std::move(edited.selection);
                return std::move(edited.change);
            });
        });
        if (polygons.empty()) document.cancelPreview();
        std::size_t points = 0;
        std::size_t pieces = 0;
        for (const FixtureRef polygon : fixturesIn(document.scene(), polygons)) {
            points += std::get<Polygon>(document.scene()[polygon].shape).points.size();
            pieces += document.compiled().body(polygon.body)->fixtures[polygon.index].shape->pieces.size();
        }
        counts_->setText(
            tr("Within %L1 px.   Points: %2   Convex pieces: %3").arg(tolerance(), 0, 'f', 1).arg(points).arg(pieces));
    }

    Workbench& bench_;
    ImageRef image_;
    Vec2 pixels_;
    std::vector<Points> exact_;
    std::vector<Points> simplified_;
    int shownSetting_ = 0;
    QSlider* slider_ = new QSlider(Qt::Horizontal);
    QLabel* counts_ = new QLabel;
};

}  // namespace

void traceSelectedImage(Workbench& bench) {
    Document& document = bench.document();
    const auto image = std::get<ImageRef>(*document.selection().begin());
    const std::string file = document.scene()[image].file;
    if (document.scene()[image].repeat)
        throw edit::Refusal(
            TraceDialog::tr("A repeated picture cannot be traced. Turn Repeat off first.").toStdString());
    TracedPicture picture;
    const std::filesystem::path path = document.baseFolder() / file;
    if (!runLongWork(&bench.window(), TraceDialog::tr("Tracing “%1”…").arg(toQt(file)), [&](const Progress& progress) {
            picture = tracePicture(path, document.scene()[image].source, progress);
        }))
        return;

    const QScopedValueRollback showPieces(bench.viewport().sceneStyle.pieces, true);
    TraceDialog dialog(bench, image, std::move(picture));
    const bool accepted = dialog.simplify() && dialog.exec() == QDialog::Accepted;
    document.cancelPreview();
    document.select({image});
    if (accepted) bench.workspace().propose(dialog.windowTitle(), dialog.traced(document.scene()));
}

}  // namespace b2scene::editor
