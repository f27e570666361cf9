#include "app/editor/panels/problems_panel.h"

#include <QAbstractListModel>
#include <QListView>
#include <QPainter>

#include "app/editor/support/looks.h"
#include "app/editor/support/qt_text.h"
#include "model/edit/field_edit.h"

namespace b2scene::editor {
namespace {

class ProblemList : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void show(Problems problems) {
        beginResetModel();
        problems_ = std::move(problems);
        endResetModel();
    }

    const Problem& at(const QModelIndex& index) const { return problems_.at(static_cast<std::size_t>(index.row())); }
    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(problems_.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const Problem& problem = at(index);
        switch (role) {
            case Qt::DisplayRole: return toQt(problem.message);
            case Qt::ToolTipRole:
                return plainTip(
                    toQt(concat(problem.message, "\n", nameOf(problem.severity()), ": ", nameOf(problem.code))));
            case Qt::DecorationRole: return icon(problem.severity() == Severity::Error ? "error" : "warning");
            default: return {};
        }
    }

private:
    Problems problems_;
};

class ProblemsPanel : public QListView {
    Q_DECLARE_TR_FUNCTIONS(ProblemsPanel)

public:
    explicit ProblemsPanel(Workbench& bench) : bench_(bench), list_(new ProblemList(this)) {
        setObjectName("problemList");
        setAccessibleName(tr("Problems"));
        setModel(list_);
        setUniformItemSizes(true);
        setMinimumHeight(40);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setContextMenuPolicy(Qt::CustomContextMenu);
        connect(this, &QListView::clicked, this, &ProblemsPanel::goTo);
        connect(this, &QListView::activated, this, &ProblemsPanel::goTo);
        connect(this, &QWidget::customContextMenuRequested, this, &ProblemsPanel::offerToSilence);
        connect(&bench.workspace(), &Workspace::currentChanged, this, [this] { revision_.reset(); });
        connect(&bench.workspace(), &Workspace::updated, this, &ProblemsPanel::refresh);
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QListView::paintEvent(event);
        if (model()->rowCount() > 0) return;
        QPainter painter(viewport());
        painter.setPen(render::toQColor(render::theme::kFaintText));
        painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("No problems. The scene is checked as you edit."));
    }

private:
    void refresh() {
        const ProblemLedger& errors = bench_.document().compiled().errors();
        const ProblemLedger& warnings = bench_.document().warnings().ledger();
        const std::size_t revision = errors.revision() + warnings.revision();
        if (std::exchange(revision_, revision) == revision) return;

        Problems problems = errors.all();
        std::ranges::move(warnings.all(), std::back_inserter(problems));
        parentWidget()->setWindowTitle(problems.empty() ? tr("Problems") : tr("Problems (%1)").arg(problems.size()));
        list_->show(std::move(problems));
    }

    void goTo(const QModelIndex& index) {
        Document& document = bench_.document();
        const ItemRef item = list_->at(index).item;
        if (const auto* entry = std::get_if<MatrixRef>(&item))
            return Q_EMIT bench_.workspace().matrixEntryWanted(*entry);
        if (std::holds_alternative<SceneRef>(item)) return document.select({});
        document.select({item});
        const Bounds bounds = document.index().boundsOf(document.scene(), item);
        if (!bounds.empty() && !bench_.viewport().camera().visible().contains(bounds))
            bench_.viewport().frame(bounds.grown(length(bounds.size()) / 2));
    }

    void offerToSilence(QPoint at) {
        if (!indexAt(at).isValid()) return;
        const Problem problem = list_->at(indexAt(at));
        const bool hasList = bodyOf(problem.item) || std::holds_alternative<JointId>(problem.item) ||
                             std::holds_alternative<ImageRef>(problem.item);
        QMenu menu;
        menu.addAction(tr("This Is Intended: Ignore It Here"))
            ->setEnabled(problem.severity() == Severity::Warning && hasList);
        if (!menu.exec(viewport()->mapToGlobal(at))) return;
        bench_.workspace().edit(tr("Ignore Warning"), [&problem](const Scene& scene) {
            return edit::updateField(scene, std::array{problem.item}, "", "ignore_warnings", [&problem](Value codes) {
                std::get<Names>(codes).emplace_back(nameOf(problem.code));
                return codes;
            });
        });
    }

    Workbench& bench_;
    ProblemList* list_;
    std::optional<std::size_t> revision_;
};

}  // namespace

void installProblemsPanel(Workbench& bench) {
    bench.addDock("problems", ProblemsPanel::tr("Problems"), new ProblemsPanel(bench), DockPlace::Bottom);
}

}  // namespace b2scene::editor
