#include "app/editor/actions/sprite_dialog.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QDialog>
#include <QFormLayout>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/qt_text.h"
#include "app/editor/widgets/sheet_view.h"
#include "model/edit/creation.h"

namespace b2scene::editor {
namespace {

class SpriteDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(SpriteDialog)

public:
    static constexpr int kOtherSheet = Accepted + 1;

    SpriteDialog(QWidget* parent, const QImage& sheet, const Image& image, bool offersOtherSheet)
        : QDialog(parent),
          whole_(sheet.rect()),
          view_(new SheetView(
              sheet, image.source ? QRect(image.source->x, image.source->y, image.source->width, image.source->height)
                                  : whole_)) {
        setWindowTitle(tr("Pick Sprite"));
        describe(
            *view_, "sheet", tr("Sheet"),
            tr("Click or drag to pick, and turn the wheel to zoom. Arrows move the part, and with Shift resize it."));
        describe(*onGrid_, "onGrid", tr("On a grid"), tr("Pick whole cells. Off, drag any rectangle."));
        describe(*sharp_, "sharp", tr("Pixel art"), tr("Draw each pixel as a sharp square"));
        auto* all = new QPushButton(tr("Whole Picture"));
        describe(*all, "wholePicture", tr("Whole picture"), tr("Show all of the file"));
        all->setAutoDefault(false);
        sharp_->setChecked(!image.smooth);

        auto* form = new QFormLayout;
        form->addRow(onGrid_);
        const QSize cell = image.source ? view_->picked().size() : QSize(stored("width", 16), stored("height", 16));
        numbers_ = {addNumber(*form, "cellWidth", tr("Width"), tr("Of a cell"), 1, cell.width()),
                    addNumber(*form, "cellHeight", tr("Height"), tr("Of a cell"), 1, cell.height()),
                    addNumber(*form, "margin", tr("Margin"), tr("Around all cells"), 0, stored("margin", 0)),
                    addNumber(*form, "spacing", tr("Spacing"), tr("Between two cells"), 0, stored("spacing", 0))};
        form->addRow(sharp_);
        form->addRow(all);
        if (offersOtherSheet) {
            auto* other = new QPushButton(tr("Other Sheet…"));
            describe(*other, "otherSheet", tr("Other sheet"), tr("Pick from another file"));
            other->setAutoDefault(false);
            connect(other, &QPushButton::clicked, this, [this] { done(kOtherSheet); });
            form->addRow(other);
        }
        form->addRow(told_);
        auto* buttons = newActionButtons(*this, tr("Pick"));
        auto* grid = new QGridLayout(this);
        grid->addWidget(view_, 0, 0);
        grid->addLayout(form, 0, 1);
        grid->addWidget(buttons, 1, 0, 1, 2);
        grid->setColumnStretch(0, 1);

        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(view_, &SheetView::chosen, this, &QDialog::accept);
        connect(view_, &SheetView::pickChanged, this, &SpriteDialog::tell);
        connect(all, &QPushButton::clicked, this, [this] { view_->pick(whole_); });
        connect(onGrid_, &QCheckBox::toggled, this, &SpriteDialog::applyGrid);
        onGrid_->setChecked(!image.source || liesOnGrid(view_->picked()));
        applyGrid();
        tell();
        view_->setFocus();
        resize(QSize(1040, 680).boundedTo(parent->size() * 0.95));
    }

    std::optional<PixelRect> part() const {
        const QRect rect = view_->picked();
        return rect == whole_ ? std::nullopt
                              : std::optional(PixelRect{rect.x(), rect.y(), rect.width(), rect.height()});
    }
    bool isSmooth() const { return !sharp_->isChecked(); }

    void rememberGrid() const {
        const std::array keys{"width", "height", "margin", "spacing"};
        for (std::size_t index = 0; index < keys.size(); ++index)
            QSettings().setValue(QString("sprites/") + keys.at(index), numbers_.at(index)->value());
    }

private:
    static int stored(const char* key, int otherwise) {
        return QSettings().value(QString("sprites/") + key, otherwise).toInt();
    }

    QSpinBox* addNumber(QFormLayout& form, const QString& name, const QString& label, const QString& tip, int least,
                        int value) {
        auto* number = new QSpinBox;
        describe(*number, name, label, tip);
        number->setRange(least, std::max(whole_.width(), whole_.height()));
        number->setValue(value);
        number->setSuffix(tr(" px"));
        form.addRow(label, number);
        connect(number, &QSpinBox::valueChanged, this, &SpriteDialog::applyGrid);
        return number;
    }

    SheetView::Grid typedGrid() const {
        return {{numbers_[0]->value(), numbers_[1]->value()}, numbers_[2]->value(), numbers_[3]->value()};
    }

    bool liesOnGrid(QRect rect) const {
        const auto [cell, margin, spacing] = typedGrid();
        return (rect.x() - margin) % (cell.width() + spacing) == 0 &&
               (rect.y() - margin) % (cell.height() + spacing) == 0;
    }

    void applyGrid() {
        for (QSpinBox* number : numbers_) number->setEnabled(onGrid_->isChecked());
        view_->setGrid(onGrid_->isChecked() ? typedGrid() : SheetView::Grid());
    }

    void tell() {
        const QRect rect = view_->picked();
        told_->setText(tr("%1 × %2 px at %3, %4").arg(rect.width()).arg(rect.height()).arg(rect.x()).arg(rect.y()));
    }

    QRect whole_;
    SheetView* view_;
    QCheckBox* onGrid_ = new QCheckBox(tr("On a &grid"));
    QCheckBox* sharp_ = new QCheckBox(tr("Pixel &art"));
    std::array<QSpinBox*, 4> numbers_{};
    QLabel* told_ = newPlainLabel();
};

}  // namespace

std::optional<Image> askForSprite(const Workbench& bench, Image image, const SheetChooser& chooseSheet) {
    const render::Pictures::Entry& entry = bench.document().pictures().entry(image.file);
    if (entry.map) throw edit::Refusal(SpriteDialog::tr("A map is no sprite sheet.").toStdString());
    if (entry.picture.isNull())
        throw edit::Refusal(
            concat(quote(image.file), " does not open: ", entry.fault.value_or("it is too large"), "."));

    SpriteDialog dialog(&bench.window(), entry.picture, image, chooseSheet != nullptr);
    if (dialog.exec() == QDialog::Rejected) return std::nullopt;
    if (dialog.result() == SpriteDialog::kOtherSheet)
        return askForSprite(bench, chooseSheet().value_or(image), chooseSheet);
    dialog.rememberGrid();
    image.source = dialog.part();
    image.smooth = dialog.isSmooth();
    return bench.document().lastSprite = image;
}

void pickSpriteOfSelectedImages(Workbench& bench) {
    Document& document = bench.document();
    std::vector<ImageRef> images = selected<ImageRef>(document.selection());
    const auto sprite = askForSprite(bench, document.scene()[images.front()]);
    if (!sprite) return;
    std::erase_if(images, [&](ImageRef ref) { return document.scene()[ref].file != sprite->file; });
    const Vec2 pixels = document.pictures().entry(sprite->file).pixels;
    bench.workspace().edit(SpriteDialog::tr("Pick Sprite"), [&](const Scene& scene) {
        return edit::showPart(scene, images, sprite->source, pixels, sprite->smooth);
    });
}

}  // namespace b2scene::editor
