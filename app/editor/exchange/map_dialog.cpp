#include "app/editor/exchange/map_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QFormLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>

#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/number_field.h"
#include "app/editor/widgets/qt_text.h"
#include "app/editor/workbench/long_work.h"
#include "model/base/files.h"
#include "model/exchange/tiled/map_update.h"
#include "model/exchange/tiled/physics_properties.h"
#include "render/thumbnail.h"

namespace b2scene::editor {
namespace {

constexpr QSize kMapPreviewSize{560, 420};

class MapDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(MapDialog)

public:
    MapDialog(QWidget* parent, const tiled::Map& map, tiled::MapChoices choices, const Collision& matrix)
        : QDialog(parent), map_(map), choices_(std::move(choices)), matrix_(matrix), pictures_(folder_) {
        setObjectName("mapDialog");
        setWindowTitle(tr("Layers of “%1”").arg(pathToQt(map.files.front().filename())));
        preview_->setObjectName("mapPreview");
        preview_->setFixedSize(kMapPreviewSize);
        summary_->setObjectName("mapSummary");
        auto* side = new QVBoxLayout;
        side->addWidget(newLayerList(), 1);
        side->addLayout(newScaleForm());
        auto* grid = new QGridLayout(this);
        grid->addWidget(preview_, 0, 0);
        grid->addLayout(side, 0, 1);
        grid->addWidget(summary_, 1, 0);
        grid->addWidget(buttons_, 1, 1);
        grid->setColumnStretch(1, 1);

        pause_.setSingleShot(true);
        pause_.callOnTimeout(this, &MapDialog::showResult);
        pause_.start(0);
        connect(buttons_, &QDialogButtonBox::accepted, this, [this] {
            buttons_->setFocus();  // so that a half-typed scale counts
            if (!pause_.isActive() || showResult()) accept();
        });
    }

    const tiled::MapChoices& choices() const { return choices_; }

private:
    static QString contentsOf(const tiled::Map& map, const tiled::MapLayer& layer) {
        if (layer.kind == tiled::LayerKind::Objects) return tr("objects: %L1").arg(layer.objects.size());
        if (layer.cells.empty()) return tr("empty");
        return tiled::hasShapes(map, layer) ? tr("tiles with shapes") : tr("tiles");
    }

    static bool hasSensorProperty(const tiled::MapLayer& layer) {
        Fixture fixture;
        exchange::Notes unread;
        tiled::applyPhysics(fixture, layer.properties, layer.name, unread);
        return fixture.sensor;
    }

    QWidget* newLayerList() {
        auto* page = new QWidget;
        auto* rows = new QGridLayout(page);
        int column = 0;
        for (const QString& heading : {tr("Gives bodies"), QString(), tr("Category"), QString()}) {
            auto* label = new QLabel(heading);
            label->setObjectName("faint");
            rows->addWidget(label, 0, column++);
        }
        // The front one first, as Tiled lists them.
        for (std::size_t index = map_.layers.size(); index-- > 0;) {
            if (tiled::canGiveBodies(map_.layers[index])) addRow(*rows, index);
        }
        rows->setRowStretch(rows->rowCount(), 1);
        rows->setColumnStretch(2, 1);
        auto* area = new QScrollArea;
        describe(*area, "mapLayers", tr("Layers"), tr("All layers are drawn. Tick those that give bodies too."));
        area->setWidget(page);
        area->setWidgetResizable(true);
        area->setMinimumWidth(std::min(page->sizeHint().width() + 24, 620));
        return area;
    }

    void addRow(QGridLayout& rows, std::size_t index) {
        const tiled::MapLayer& layer = map_.layers[index];
        tiled::LayerChoice& choice = choices_.layers[index];
        const QString name = toQt(layer.name);
        auto* solid = new QCheckBox(plainCaption(fontMetrics().elidedText(name, Qt::ElideMiddle, 200)));
        auto* contents = new QLabel(contentsOf(map_, layer));
        auto* category = new QComboBox;
        auto* sensor = new QCheckBox(tr("Sensors"));
        describe(*solid, "solid." + name, tr("%1 gives bodies").arg(name),
                 tr("Objects become bodies, and tiles merged ground. Where no tile has a shape, each counts whole."));
        describe(*category, "category." + name, tr("Category of %1").arg(name), tr("Choose one, or type a new one"));
        describe(*sensor, "sensor." + name, tr("%1 gives sensors").arg(name),
                 tr("Its shapes notice a touch and block nothing, as suits coins or water"));
        contents->setObjectName("faint");
        category->setEditable(true);
        category->setInsertPolicy(QComboBox::NoInsert);
        category->setMinimumContentsLength(10);
        category->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        for (const Category& known : matrix_.categories) category->addItem(toQt(known.name));
        if (choice.category.empty() || choice.physics == MapPhysics::None)
            choice.category = tiled::suggestCategory(layer, matrix_);
        category->setEditText(toQt(choice.category));
        solid->setChecked(choice.physics != MapPhysics::None);
        // What the map says is shown, but is not stored as a choice, so that it goes on following the map.
        const bool isUpToUser = choice.physics == MapPhysics::Sensor || !hasSensorProperty(layer);
        sensor->setChecked(choice.physics == MapPhysics::Sensor || !isUpToUser);
        if (!isUpToUser) sensor->setToolTip(tr("A property of the layer in Tiled makes its shapes sensors"));

        const MapPhysics asSolid = choice.physics == MapPhysics::Shapes ? MapPhysics::Shapes : MapPhysics::Solid;
        const auto follow = [=, this, &choice] {
            const MapPhysics ticked = isUpToUser && sensor->isChecked() ? MapPhysics::Sensor : asSolid;
            choice = {solid->isChecked() ? ticked : MapPhysics::None, category->currentText().trimmed().toStdString()};
            category->setEnabled(solid->isChecked());
            sensor->setEnabled(isUpToUser && solid->isChecked());
            showResultSoon();
        };
        connect(solid, &QCheckBox::toggled, this, follow);
        connect(sensor, &QCheckBox::toggled, this, follow);
        connect(category, &QComboBox::editTextChanged, this, follow);
        follow();
        const int row = rows.rowCount();
        int column = 0;
        for (QWidget* cell : std::initializer_list<QWidget*>{solid, contents, category, sensor})
            rows.addWidget(cell, row, column++);
    }

    QLayout* newScaleForm() {
        auto* scale = new NumberField({}, modelText("px/m"));
        auto* origin = new QComboBox;
        describe(*scale, "mapScale", tr("Scale"), tr("Box2D works best with moving things of 0.1 to 10 m"));
        describe(*origin, "mapOrigin", tr("Origin"), tr("The corner of the map that lies at [0, 0]"));
        scale->showValue(choices_.link.pixelsPerMeter);
        origin->addItems({tr("Bottom left"), tr("Top left")});
        origin->setCurrentIndex(static_cast<int>(choices_.link.origin));
        connect(scale, &NumberField::entered, this, [this, scale](const edit::TypedNumber& typed) {
            double& value = choices_.link.pixelsPerMeter;
            scale->showValue(value = std::clamp(typed.appliedTo(value), 1e-3, 1e6));
            showResultSoon();
        });
        connect(scale, &NumberField::refused, summary_, &QLabel::setText);
        connect(origin, &QComboBox::currentIndexChanged, this,
                [this](int index) { choices_.link.origin = static_cast<MapOrigin>(index); });
        auto* form = new QFormLayout;
        form->addRow(tr("&Scale"), scale);
        form->addRow(tr("&Origin"), origin);
        return form;
    }

    void showResultSoon() {
        constexpr std::chrono::milliseconds kPauseInTyping(200);
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(true);
        if (isVisible()) pause_.start(kPauseInTyping);
    }

    /// Says whether the choices can be had.
    bool showResult() {
        pause_.stop();
        Scene scene;
        try {
            const auto work = [&, choices = choices_](const Progress& progress) {
                scene = tiled::importMap(map_, choices, folder_, progress, matrix_).scene;
                pictures_.entry(map_.files.front().filename().string());
            };
            if (!runLongWork(this, tr("Converting the map…"), work)) return false;
        } catch (const std::runtime_error& error) {
            summary_->setText(toQt(error.what()));
            buttons_->button(QDialogButtonBox::Ok)->setEnabled(false);
            return false;
        }
        QImage picture =
            render::thumbnailOf(scene, Matrix(scene.collision), pictures_, kMapPreviewSize * devicePixelRatioF());
        picture.setDevicePixelRatio(devicePixelRatioF());
        preview_->setPixmap(QPixmap::fromImage(picture));
        const Vec2 size = map_.extent.size() / choices_.link.pixelsPerMeter;
        summary_->setText(
            tr("%L1 × %L2 m.   Bodies: %L3").arg(size.x, 0, 'f', 1).arg(size.y, 0, 'f', 1).arg(scene.bodies().size()));
        Names added;
        for (const Category& category : std::span(scene.collision.categories).subspan(matrix_.categories.size()))
            added.push_back(category.name);
        if (!added.empty())
            summary_->setText(summary_->text() + tr(".   New categories: %1").arg(toQt(join(added, ", "))));
        return true;
    }

    const tiled::Map& map_;
    tiled::MapChoices choices_;
    const Collision& matrix_;
    std::filesystem::path folder_ = folderOf(map_.files.front());
    render::Pictures pictures_;
    QLabel* preview_ = new QLabel;
    QLabel* summary_ = newPlainLabel();
    QDialogButtonBox* buttons_ = newActionButtons(*this, tr("Convert"));
    QTimer pause_;
};

}  // namespace

std::optional<tiled::MapChoices> askAboutMap(QWidget* parent, const tiled::Map& map, tiled::MapChoices choices,
                                             const Collision& matrix) {
    MapDialog dialog(parent, map, std::move(choices), matrix);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.choices()) : std::nullopt;
}

}  // namespace b2scene::editor
