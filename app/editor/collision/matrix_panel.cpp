#include "app/editor/collision/matrix_panel.h"

#include "app/editor/collision/entry_dialogs.h"
#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/empty_hint.h"
#include "app/editor/widgets/looks.h"
#include "app/editor/widgets/qt_text.h"
#include "app/editor/widgets/tab_order.h"
#include "model/codegen/matrix_picture.h"
#include "model/compile/engine_check.h"
#include "model/compile/matrix_check.h"
#include "model/edit/collision/categories.h"
#include "model/edit/collision/entries.h"
#include "render/theme.h"

namespace b2scene::editor {
namespace {

QToolButton* newPanelButton(const QString& name, const QString& label, const QString& tip) {
    auto* button = new QToolButton;
    describe(*button, name, label, tip);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

}  // namespace

MatrixPanel::MatrixPanel(Workbench& bench, MatrixCommands& commands, Exporter& exporter, const ProjectCensus& census)
    : bench_(bench),
      commands_(commands),
      exporter_(exporter),
      census_(census),
      search_(newSearchField("matrixSearch", tr("Search categories"),
                             tr("Show only the rows that match, at full length. Separate several words with commas."))),
      notice_(newPlainLabel()),
      dismiss_(newPanelButton("dismissNotice", tr("Dismiss"), tr("Hide this note"))),
      departing_(
          newPanelButton("departingFixtures", tr("Departing fixtures"),
                         tr("Select the fixtures that depart from the matrix, by raw bits or a mask of their own"))),
      exports_(newPanelButton("exportState", tr("Export"), {})) {
    grid_->setObjectName("matrixGrid");

    notice_->setObjectName("notice");
    dismiss_->setIcon(icon("close"));
    dismiss_->setToolButtonStyle(Qt::ToolButtonIconOnly);
    for (QLabel* line : {bits_, status_}) {
        line->setObjectName("caption");
        line->setTextFormat(Qt::PlainText);
        line->setIndent(8);
        line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    bits_->setFont(bitsFont(font()));

    tools_->setContentsMargins(4, 3, 4, 3);
    tools_->setSpacing(2);
    tools_->addWidget(search_, 1);
    auto* noticeRow = new QHBoxLayout;
    noticeRow->setContentsMargins(8, 0, 4, 0);
    noticeRow->addWidget(notice_, 1);
    noticeRow->addWidget(dismiss_, 0, Qt::AlignTop);
    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(0, 1, 4, 1);
    footer->addWidget(status_, 1);
    footer->addWidget(departing_);
    footer->addWidget(exports_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(tools_);
    column->addLayout(noticeRow);
    column->addWidget(grid_, 1);
    column->addWidget(bits_);
    column->addLayout(footer);

    connectGrid();
    hintWhenEmpty(*grid_, [this] {
        return grid_->matrixModel().matrix().filters().empty()
                   ? tr("With no categories, everything collides. Add one, or take over your game's numbers from the "
                        "Collision menu.")
                   : tr("No category or preset matches. Try fewer letters.");
    });

    connect(search_, &QLineEdit::textChanged, &grid_->matrixModel(), &MatrixModel::setSearch);
    connect(&bench_.workspace(), &Workspace::currentChanged, search_, &QLineEdit::clear);
    connect(dismiss_, &QToolButton::clicked, this, [this] {
        knowsOfWideBits_ = true;
        showNotice();
    });
    connect(departing_, &QToolButton::clicked, this, [this] { commands_.selectFixtures(departsFromMatrix); });
    connect(exports_, &QToolButton::clicked, &exporter, &Exporter::exportAll);
    connect(&census, &ProjectCensus::changed, this, &MatrixPanel::followCensus);
    connect(&exporter, &Exporter::changed, this, &MatrixPanel::showExports);
    connect(&bench.workspace(), &Workspace::currentChanged, this, &MatrixPanel::followDocument);
    connect(&bench.workspace(), &Workspace::sceneChanged, this, &MatrixPanel::followChange);
    connect(&bench.workspace(), &Workspace::selectionChanged, this, &MatrixPanel::followSelection);
    connect(&bench.workspace(), &Workspace::matrixEntryWanted, this, [this](MatrixRef entry) {
        search_->clear();
        bench_.showDock("matrix");
        grid_->setFocus();
        if (entry.list == MatrixList::Categories) grid_->goToFilter(entry.index);
        if (entry.list == MatrixList::Presets)
            grid_->goToFilter(bench_.document().scene().collision.categories.size() + entry.index);
    });
    connect(&bench.workspace(), &Workspace::contactCountsChanged, this, [this] {
        grid_->matrixModel().setContacts(bench_.workspace().contactCounts());
        showCell();
    });
    followDocument();
    showExports();
}

void MatrixPanel::addTool(QAction* action, Qt::Edge side) {
    QToolButton* button = newToolButton(*action);
    button->setPopupMode(QToolButton::InstantPopup);
    if (side == Qt::LeftEdge) button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    tools_->insertWidget(side == Qt::LeftEdge ? tools_->indexOf(search_) : -1, button);
    chainTabOrder(search_, controlsIn(*layout()));
}

void MatrixPanel::connectGrid() {
    connect(grid_, &MatrixView::cellsSet, this, [this](const std::vector<edit::Cell>& cells, edit::Verdict verdict) {
        bench_.workspace().edit(verdict == edit::Verdict::Collide ? tr("Tick Pairs") : tr("Untick Pairs"),
                                [&](const Scene& scene) { return edit::setCells(scene, cells, verdict); });
    });
    connect(grid_, &MatrixView::menuRequested, this, [this](std::size_t filter, QPoint where) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        connect(&grid_->matrixModel(), &MatrixModel::modelReset, menu, &QMenu::close);
        commands_.fillRowMenu(*menu, filter);
        menu->popup(where);
    });
    connect(grid_, &MatrixView::hoverChanged, this, &MatrixPanel::showCell);
    connect(grid_, &MatrixView::currentCellChanged, this, &MatrixPanel::showCell);
    connect(grid_, &MatrixView::fitted, this, &MatrixPanel::showCell, Qt::QueuedConnection);

    const RowHeader* rows = &grid_->rowHeader();
    connect(rows, &RowHeader::markClicked, &commands_, &MatrixCommands::assign);
    connect(rows, &RowHeader::countClicked, this, [this](std::size_t filter) {
        countsProject_&& projectUses_ ? commands_.findUsesOf(filter) : commands_.selectFixturesOf(filter);
    });
    connect(rows, &RowHeader::nameDoubleClicked, &commands_, &MatrixCommands::open);
    connect(rows, &RowHeader::rowDragged, &commands_, &MatrixCommands::reorder);
    connect(rows, &RowHeader::swatchClicked, this, [this](std::size_t filter) {
        if (filter < grid_->matrixModel().matrix().categories().size()) askToRecolor(bench_, filter);
    });
}

void MatrixPanel::followDocument() {
    const Document& document = bench_.document();
    grid_->cancelStroke();
    grid_->matrixModel().setCollision(document.scene().collision);
    usage_ = FilterUsage(document.scene(), document.compiled().matrix());
    followCensus();
    showNotice();
    followSelection();
}

void MatrixPanel::followChange(const Change& change) {
    const Document& document = bench_.document();
    usage_.update(document.scene(), document.compiled(), change);
    if (change.collision) {
        const auto& [before, after] = *change.collision;
        grid_->cancelStroke();
        grid_->matrixModel().setCollision(after);
        if (after.categories.size() == before.categories.size() + 1) grid_->goToFilter(before.categories.size());
        if (project::differInEntries(before, after)) projectUses_.reset();
        if (!Matrix(before).isWide() || before.engine != after.engine) knowsOfWideBits_ = false;
        showNotice();
    }
    showUsage();
    followSelection();
}

void MatrixPanel::followSelection() {
    const Document& document = bench_.document();
    const Matrix& matrix = document.compiled().matrix();
    // One fixture for each way of naming a filter, so that a large selection costs little.
    std::map<std::pair<Bits, std::string_view>, const Fixture*> kinds;
    for (const FixtureRef ref : fixturesIn(document.scene(), withContents(document.scene(), document.selection()))) {
        const Fixture& fixture = document.scene()[ref];
        kinds.try_emplace({document.compiled().body(ref.body)->fixtures[ref.index].filter.category, fixture.preset},
                          &fixture);
    }
    std::vector<Qt::CheckState> memberships;
    for (std::size_t filter = 0; filter < matrix.filters().size() && !kinds.empty(); ++filter) {
        const auto members =
            std::ranges::count_if(kinds, [&](const auto& kind) { return isOfFilter(matrix, *kind.second, filter); });
        memberships.push_back(members == 0 ? Qt::Unchecked : Qt::PartiallyChecked);
        if (members == std::ssize(kinds)) memberships.back() = Qt::Checked;
    }
    grid_->matrixModel().setMemberships(std::move(memberships));
}

void MatrixPanel::setCountsProject(bool wholeProject) {
    countsProject_ = wholeProject;
    showUsage();
}

void MatrixPanel::followCensus() {
    projectUses_ = census_.uses();
    showUsage();
}

void MatrixPanel::showUsage() {
    std::vector<MatrixModel::Count> counts;
    for (const int here : usage_.counts()) {
        MatrixModel::Count& count = counts.emplace_back(MatrixModel::Count{here});
        if (!projectUses_) continue;
        const Matrix& matrix = bench_.document().compiled().matrix();
        const std::size_t filter = counts.size() - 1;
        const project::UseCount all = (*projectUses_)[edit::entryOfFilter(matrix, filter)];
        const bool isNeeded = all.total() > 0 || matrix.filters()[filter].name == edit::kDefaultCategory;
        count = {countsProject_ ? all.having : here, countsProject_, here == 0 && !isNeeded};
    }
    grid_->matrixModel().setCounts(std::move(counts));
    departing_->setText(tr("≠ %1").arg(usage_.departingCount()));
    departing_->setVisible(usage_.departingCount() > 0);
}

void MatrixPanel::showNotice() {
    const Document& document = bench_.document();
    const Collision& collision = document.scene().collision;
    const std::string need = whatWideBitsNeed(collision.engine);
    const bool tellsOfWideBits = document.compiled().matrix().isWide() && !need.empty() && !knowsOfWideBits_;
    QString text;
    if (isMatrixMissing(collision)) {
        text = tr("The shared matrix does not open. %1").arg(toQt(collision.link->failure));
    } else if (tellsOfWideBits) {
        text = tr("Bits above 15 are in use. %1").arg(toQt(need));
    }
    notice_->setText(text);
    notice_->setVisible(!text.isEmpty());
    dismiss_->setVisible(tellsOfWideBits);
}

void MatrixPanel::showExports() {
    constexpr int kMostNamed = 10;
    const QStringList stale = exporter_.staleFiles() + exporter_.staleLevels();
    const Collision& collision = bench_.document().scene().collision;
    if (collision.exports.empty() && collision.baked.empty()) {
        exports_->setText(tr("Export…"));
        exports_->setIcon(icon("export"));
        exports_->setToolTip(tr("Write the matrix as code for your game (Ctrl+E)"));
    } else if (stale.isEmpty()) {
        exports_->setText(tr("Exported"));
        exports_->setIcon(tintedIcon("check", render::theme::kJoint));
        exports_->setToolTip(tr("Every export is current"));
    } else {
        exports_->setText(stale.size() == 1 ? tr("Export is stale") : tr("%1 exports are stale").arg(stale.size()));
        exports_->setIcon(icon("warning"));
        const QString named = stale.mid(0, kMostNamed).join(", ") + (stale.size() > kMostNamed ? ", …" : "");
        exports_->setToolTip(plainTip(tr("Export again (Ctrl+E): %1").arg(named)));
    }
    exports_->setAccessibleName(exports_->text());
}

void MatrixPanel::showCell() {
    const MatrixModel& model = grid_->matrixModel();
    const auto cell = grid_->hoveredCell() ? grid_->hoveredCell() : grid_->currentCell();
    status_->setText(cell ? model.verdictInWords(*cell) : QString());
    bits_->setVisible(!grid_->rowHeader().showsBits());
    const Filter filter = cell ? model.matrix().filters()[cell->first].filter : Filter{};
    bits_->setText(cell ? tr("cat. %1  mask %2")
                              .arg(toQt(codegen::alignedBits(model.matrix(), filter.category)),
                                   toQt(codegen::alignedBits(model.matrix(), filter.mask)))
                        : tr("Point at a row for its bits"));
}

}  // namespace b2scene::editor
