#include "app/editor/collision/materials_panel.h"

#include <QHeaderView>
#include <QMenu>
#include <QScopedValueRollback>
#include <QToolButton>
#include <QVBoxLayout>

#include "app/editor/collision/entry_dialogs.h"
#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/empty_hint.h"
#include "app/editor/widgets/qt_text.h"
#include "model/edit/collision/materials.h"

namespace b2scene::editor {
namespace {

constexpr int kMaterialNameColumn = 0;

/// One for each column after the name.
const std::vector<const Field<Material>*>& materialValueFields() {
    static const auto fields = [] {
        std::vector<const Field<Material>*> numbers;
        for (const Field<Material>& field : tableOf<Material>().front().fields) {
            if (std::holds_alternative<double>(field.prototype)) numbers.push_back(&field);
        }
        return numbers;
    }();
    return fields;
}

}  // namespace

MaterialsPanel::MaterialsPanel(Workbench& bench, MatrixCommands& commands, const ProjectCensus& census,
                               const QList<QAction*>& adding)
    : bench_(bench), commands_(commands), census_(census) {
    describe(*table_, "materialTable", tr("Materials"),
             tr("Type over a value to change it in every level. An empty one is left to the fixtures."));
    table_->setColumnCount(1 + static_cast<int>(materialValueFields().size()));
    table_->setHorizontalHeaderItem(kMaterialNameColumn, new QTableWidgetItem(tr("Name")));
    for (int column = 1; const Field<Material>* field : materialValueFields()) {
        auto* heading = new QTableWidgetItem(modelText(field->label).replace(' ', '\n'));
        heading->setToolTip(plainTip(field->unit.empty()
                                         ? modelText(field->help)
                                         : tr("%1 (%2)").arg(modelText(field->help), modelText(field->unit))));
        table_->setHorizontalHeaderItem(column++, heading);
    }
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->horizontalHeader()->setSectionResizeMode(kMaterialNameColumn, QHeaderView::Stretch);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                            QAbstractItemView::AnyKeyPressed | QAbstractItemView::EditKeyPressed);
    table_->setTabKeyNavigation(false);
    table_->setWordWrap(false);
    table_->setContextMenuPolicy(Qt::CustomContextMenu);
    hintWhenEmpty(*table_, [] {
        return tr(
            "A material names a friction, a bounce and a density, such as Ice, for all levels. Add one, or make it "
            "from the selection.");
    });

    auto* tools = new QHBoxLayout;
    tools->setContentsMargins(4, 3, 4, 3);
    for (QAction* action : adding) {
        QToolButton* button = newToolButton(*action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        tools->addWidget(button);
    }
    tools->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(tools);
    column->addWidget(table_);

    connect(table_, &QTableWidget::itemChanged, this, &MaterialsPanel::takeValue);
    connect(table_, &QTableWidget::customContextMenuRequested, this, &MaterialsPanel::openMenu);
    connect(table_, &QTableWidget::cellDoubleClicked, this, [this](int row, int place) {
        if (place == kMaterialNameColumn) askToRename(bench_, {MatrixList::Materials, static_cast<std::size_t>(row)});
    });
    connect(&bench.workspace(), &Workspace::currentChanged, this, &MaterialsPanel::refresh);
    connect(&bench.workspace(), &Workspace::sceneChanged, this, [this](const Change& change) {
        if (change.collision) refresh();
    });
    connect(&census, &ProjectCensus::changed, this, &MaterialsPanel::refresh);
}

void MaterialsPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void MaterialsPanel::refresh() {
    if (!isVisible()) return;
    const QScopedValueRollback quiet(refreshing_, true);
    const std::vector<Material>& materials = bench_.document().scene().collision.materials;
    const std::optional<project::UseCounts> uses = census_.uses();
    table_->setRowCount(static_cast<int>(materials.size()));
    const auto cellAt = [this](std::size_t row, int column) {
        if (!table_->item(static_cast<int>(row), column))
            table_->setItem(static_cast<int>(row), column, new QTableWidgetItem);
        return table_->item(static_cast<int>(row), column);
    };
    for (std::size_t row = 0; row < materials.size(); ++row) {
        const bool isUnused = uses && !uses->contains({MatrixList::Materials, row});
        const QString text = toQt(materials[row].name);
        QTableWidgetItem* name = cellAt(row, kMaterialNameColumn);
        name->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        name->setText(text);
        name->setToolTip(plainTip(isUnused ? tr("No level uses %1").arg(text) : text));
        name->setForeground(isUnused ? palette().placeholderText() : palette().text());
        for (int column = 1; const Field<Material>* field : materialValueFields()) {
            const Value value = field->get(materials[row]);
            QTableWidgetItem* cell = cellAt(row, column++);
            cell->setTextAlignment(Qt::AlignCenter);
            cell->setText(std::holds_alternative<double>(value) ? showNumber(std::get<double>(value)) : QString());
        }
    }
}

void MaterialsPanel::takeValue(const QTableWidgetItem* cell) {
    if (refreshing_ || cell->column() == kMaterialNameColumn) return;
    const Field<Material>& field = *materialValueFields().at(static_cast<std::size_t>(cell->column() - 1));
    const std::optional<double> number = parseTypedNumber(cell->text());
    if (number || cell->text().trimmed().isEmpty()) {
        bench_.workspace().edit(tr("Change %1").arg(modelText(field.label)), [&](const Scene& scene) {
            return edit::setMaterialValue(scene, static_cast<std::size_t>(cell->row()), field.key, number);
        });
    } else {
        Q_EMIT bench_.workspace().notice(tr("“%1” is not a number such as %2.").arg(cell->text(), showNumber(1.5)));
    }
    refresh();
}

void MaterialsPanel::openMenu(QPoint at) {
    const int row = table_->rowAt(at.y());
    if (row < 0) return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    commands_.fillMaterialMenu(*menu, static_cast<std::size_t>(row));
    menu->popup(table_->viewport()->mapToGlobal(at));
}

}  // namespace b2scene::editor
