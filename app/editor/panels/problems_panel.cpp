#include "app/editor/panels/problems_panel.h"

#include <QAbstractListModel>
#include <QCoreApplication>
#include <QListView>
#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/empty_hint.h"
#include "app/editor/widgets/looks.h"
#include "app/editor/widgets/qt_text.h"
#include "model/edit/field_edit.h"
#include "render/theme.h"

namespace b2scene::editor {
namespace {

/// Errors, then warnings. It takes them from the document as they are scrolled to, so that an edit costs the same
/// however many there are.
class ProblemList : public QAbstractListModel {
public:
    ProblemList(const Workspace& workspace, QObject* parent) : QAbstractListModel(parent), workspace_(workspace) {}

    std::size_t total() const { return errors().size() + warnings().size(); }
    std::size_t revision() const { return errors().revision() + warnings().revision(); }

    void reload() {
        constexpr std::size_t kFirstRows = 100;
        beginResetModel();
        fixLabels_.clear();
        problems_ = first(std::max(problems_.size(), kFirstRows));
        endResetModel();
    }

    bool canFetchMore(const QModelIndex& parent) const override {
        return !parent.isValid() && problems_.size() < total();
    }

    void fetchMore(const QModelIndex& /*parent*/) override {
        Problems more = first(2 * problems_.size());
        if (more.size() <= problems_.size()) return;
        beginInsertRows({}, rowCount({}), static_cast<int>(more.size()) - 1);
        problems_ = std::move(more);
        endInsertRows();
    }

    const Problem& at(const QModelIndex& index) const { return problems_.at(static_cast<std::size_t>(index.row())); }
    Fixes fixesAt(const QModelIndex& index) const {
        const Document& document = workspace_.current();
        return at(index).severity() == Severity::Warning
                   ? document.warnings().fixesFor(document.scene(), document.compiled(), at(index))
                   : Fixes();
    }

    /// Only the rows that come into view are asked.
    const QStringList& fixLabelsAt(const QModelIndex& index) const {
        const auto [known, isNew] = fixLabels_.try_emplace(index.row());
        for (const Fix& fix : isNew ? fixesAt(index) : Fixes()) known->second << toQt(fix.label);
        return known->second;
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(problems_.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid()) return {};  // Ctrl+C asks so in a view with no current row
        const Problem& problem = at(index);
        switch (role) {
            case Qt::DisplayRole: return toQt(problem.message);
            case Qt::AccessibleTextRole:
                return (problem.severity() == Severity::Error ? QObject::tr("Error: %1") : QObject::tr("Warning: %1"))
                    .arg(toQt(problem.message));
            case Qt::ToolTipRole:
                return plainTip(
                    toQt(concat(problem.message, "\n", nameOf(problem.severity()), ": ", nameOf(problem.code))) +
                    (fixLabelsAt(index).empty()
                         ? QString()
                         : QObject::tr("\nFix: %1").arg(fixLabelsAt(index).join(QObject::tr("\nOr: ")))));
            case Qt::DecorationRole: return icon(problem.severity() == Severity::Error ? "error" : "warning");
            default: return {};
        }
    }

private:
    const ProblemLedger& errors() const { return workspace_.current().compiled().errors(); }
    const ProblemLedger& warnings() const { return workspace_.current().warnings().ledger(); }

    Problems first(std::size_t count) const {
        Problems problems = errors().first(count);
        std::ranges::move(warnings().first(count - problems.size()), std::back_inserter(problems));
        return problems;
    }

    const Workspace& workspace_;
    Problems problems_;
    mutable std::map<int, QStringList> fixLabels_;  // by row
};

/// Puts a Fix button at the end of each row that has a fix.
class FixButtons : public QStyledItemDelegate {
    Q_DECLARE_TR_FUNCTIONS(FixButtons)

public:
    explicit FixButtons(ProblemList& list) : QStyledItemDelegate(&list), list_(list) {}

    /// Empty in a row that has none.
    QRect buttonIn(QRect row, const QFontMetrics& font, const QModelIndex& index) const {
        if (list_.fixLabelsAt(index).empty()) return {};
        row.setLeft(row.right() - font.horizontalAdvance(captionAt(index)) - 3 * font.height() / 2);
        return row;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QRect button = buttonIn(option.rect, option.fontMetrics, index);
        QStyleOptionViewItem rest = option;
        rest.rect.setWidth(option.rect.width() - button.width());
        QStyledItemDelegate::paint(painter, rest, index);
        if (button.isEmpty()) return;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(render::toQColor(render::theme::kAccent));
        painter->drawRoundedRect(QRectF(button).adjusted(3.5, 1.5, -3.5, -1.5), 3, 3);
        painter->drawText(button, Qt::AlignCenter, captionAt(index));
        painter->restore();
    }

private:
    QString captionAt(const QModelIndex& index) const {
        return list_.fixLabelsAt(index).size() > 1 ? tr("Fix…") : tr("Fix");
    }

    const ProblemList& list_;
};

class ProblemsPanel : public QListView {
    Q_DECLARE_TR_FUNCTIONS(ProblemsPanel)

public:
    explicit ProblemsPanel(Workbench& bench) : bench_(bench), list_(new ProblemList(bench.workspace(), this)) {
        describe(*this, "problemList", tr("Problems"), tr("Errors and warnings. A click or Enter goes to the item."));
        setModel(list_);
        setItemDelegate(buttons_);
        hintWhenEmpty(*this, [] { return tr("No problems. The scene is checked as you edit."); });
        setUniformItemSizes(true);
        setMinimumHeight(40);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setContextMenuPolicy(Qt::CustomContextMenu);
        connect(this, &QListView::clicked, this, &ProblemsPanel::goTo);
        connect(this, &QListView::activated, this, &ProblemsPanel::goTo);
        connect(this, &QWidget::customContextMenuRequested, this, &ProblemsPanel::offerRemedies);
        connect(&bench.workspace(), &Workspace::currentChanged, this, [this] { revision_.reset(); });
        connect(&bench.workspace(), &Workspace::updated, this, &ProblemsPanel::refresh);
    }

protected:
    void mouseReleaseEvent(QMouseEvent* event) override {
        const QModelIndex index = indexAt(event->pos());
        if (event->button() != Qt::LeftButton || !index.isValid() ||
            !buttons_->buttonIn(visualRect(index) & viewport()->rect(), fontMetrics(), index).contains(event->pos()))
            return QListView::mouseReleaseEvent(event);
        // The second half of a double click would mend whatever has moved up into the row.
        if (std::exchange(wasDoubleClicked_, false)) return;
        if (list_->fixLabelsAt(index).size() > 1) return offerRemedies(event->pos());
        mend(list_->at(index), 0);
    }

    void mouseDoubleClickEvent(QMouseEvent* event) override {
        wasDoubleClicked_ = true;
        QListView::mouseDoubleClickEvent(event);
    }

    void mousePressEvent(QMouseEvent* event) override {
        wasDoubleClicked_ = false;
        QListView::mousePressEvent(event);
    }

private:
    void mend(const Problem& warning, std::size_t which) {
        Document& document = bench_.document();
        const Fixes fixes = document.warnings().fixesFor(document.scene(), document.compiled(), warning);
        if (which >= fixes.size()) return;
        const QString label = toQt(fixes[which].label);
        const auto make = [&, item = warning.item](const Scene& scene) {
            return Edited{fixes[which].make(scene), {bodyOf(item) ? *bodyOf(item) : item}};
        };
        if (bench_.workspace().edit(label, make)) Q_EMIT bench_.workspace().news(tr("Done: %1.").arg(label));
    }

    void refresh() {
        if (std::exchange(revision_, list_->revision()) == list_->revision()) return;
        const std::size_t total = list_->total();
        parentWidget()->setWindowTitle(total == 0 ? tr("Problems") : tr("Problems (%1)").arg(total));
        list_->reload();
    }

    void goTo(const QModelIndex& index) {
        Document& document = bench_.document();
        ItemRef item = list_->at(index).item;
        if (const auto* given = std::get_if<OverrideRef>(&item)) item = InstanceId(given->instance);
        if (const auto* entry = std::get_if<MatrixRef>(&item))
            return Q_EMIT bench_.workspace().matrixEntryWanted(*entry);
        if (std::holds_alternative<SceneRef>(item)) return document.select({});
        document.select({item});
        const Bounds bounds = document.index().boundsOf(document.scene(), item);
        if (!bounds.empty() && !bench_.viewport().camera().visible().contains(bounds))
            bench_.viewport().frame(bounds.grown(length(bounds.size()) / 2));
    }

    void offerRemedies(QPoint at) {
        if (!indexAt(at).isValid()) return;
        const Problem problem = list_->at(indexAt(at));
        const bool hasList = bodyOf(problem.item) || std::holds_alternative<JointId>(problem.item) ||
                             std::holds_alternative<ImageRef>(problem.item);
        QMenu menu;
        for (const QString& label : list_->fixLabelsAt(indexAt(at))) menu.addAction(plainCaption(label));
        QAction* ignore = menu.addAction(tr("This Is Intended: Ignore It Here"));
        ignore->setEnabled(problem.severity() == Severity::Warning && hasList);
        QAction* chosen = menu.exec(viewport()->mapToGlobal(at));
        if (!chosen) return;
        if (chosen != ignore) return mend(problem, static_cast<std::size_t>(menu.actions().indexOf(chosen)));
        bench_.workspace().edit(tr("Ignore Warning"), [&problem](const Scene& scene) {
            return edit::updateField(scene, std::array{problem.item}, "", "ignore_warnings", [&problem](Value codes) {
                std::get<Names>(codes).emplace_back(nameOf(problem.code));
                return codes;
            });
        });
    }

    Workbench& bench_;
    ProblemList* list_;
    FixButtons* buttons_ = new FixButtons(*list_);
    bool wasDoubleClicked_ = false;
    std::optional<std::size_t> revision_;
};

}  // namespace

void installProblemsPanel(Workbench& bench) {
    bench.addDock("problems", ProblemsPanel::tr("Problems"), new ProblemsPanel(bench), DockPlace::Bottom);
}

}  // namespace b2scene::editor
