#include "app/editor/collision/take_over_dialogs.h"

#include <QFileDialog>
#include <QFontDatabase>
#include <QListWidget>
#include <QPushButton>
#include <QTimer>
#include <bit>

#include "app/editor/collision/edit_dialog.h"
#include "app/editor/collision/matrix_view.h"
#include "app/editor/widgets/empty_hint.h"
#include "app/editor/widgets/looks.h"
#include "app/editor/widgets/qt_text.h"
#include "app/editor/widgets/text_area.h"
#include "app/editor/workbench/long_work.h"
#include "model/advice/filter_report.h"
#include "model/base/files.h"
#include "model/edit/collision/categories.h"
#include "model/edit/collision/tidy.h"
#include "model/exchange/game_code/game_filters.h"

namespace b2scene::editor {
namespace {

QListWidget* addReportList(EditDialog& dialog, const QString& name, const QString& title, const QString& tip) {
    auto* list = new QListWidget;
    describe(*list, name, title, tip);
    list->setWordWrap(true);
    list->setIconSize({16, 16});
    list->setSpacing(2);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    dialog.addText(title)->setObjectName("caption");
    dialog.form().addRow(list);
    return list;
}

QListWidget* addFindingsList(EditDialog& dialog) {
    return addReportList(dialog, "findings", EditDialog::tr("Report"),
                         EditDialog::tr("What looks like a mistake in the filters"));
}

void listFindings(QListWidget& list, const Scope& scope) {
    list.clear();
    for (const Finding& finding : reviewFilters(scope))
        list.addItem(new QListWidgetItem(icon("warning"), toQt(finding.message)));
    if (list.count() == 0 && !Matrix(scope.scene().collision).filters().empty())
        list.addItem(new QListWidgetItem(
            icon("check"), EditDialog::tr("No one-sided masks, no mixed bits, and everything touches something.")));
}

/// Reads the pasted text and the chosen files as one game, and shows what that gives.
class TakeOverDialog : public EditDialog {
public:
    explicit TakeOverDialog(Workbench& bench)
        : EditDialog(bench, tr("Take Over a Game's Filters"), tr("Add to Matrix")), present_(bench.document().scene()) {
        addText(
            tr("Choose the game's source, paste some of it, or type a name, a category and a mask on each line. The "
               "bits stay as they are, so the game's code keeps working."));
        addSourceRow();
        addTextAndGrid();
        findings_ = addFindingsList(*this);
        hintWhenEmpty(*findings_, [] { return tr("Faults in the numbers are listed here."); });
        findings_->setMaximumHeight(110);
        skipped_ = addReportList(*this, "skippedLines", tr("Skipped"),
                                 tr("The lines about filters that gave no type, and why"));
        hintWhenEmpty(*skipped_, [] { return tr("No line about a filter was skipped."); });
        skipped_->setMaximumHeight(130);

        pause_.setSingleShot(true);
        pause_.callOnTimeout(this, &TakeOverDialog::readAgain);
        connect(text_, &QPlainTextEdit::textChanged, this, [this] {
            // A whole game takes too long to read at every key.
            if (files_.empty()) return readAgain();
            buttons().button(QDialogButtonBox::Ok)->setEnabled(false);
            pause_.start(kPauseInTyping);
        });
        readAgain();
        text_->setFocus();
        resize(920, 660);
        openForEdit([this](const Scene& scene) { return edit::takeOver(scene, reading_.filters); });
    }

private:
    static constexpr std::chrono::milliseconds kPauseInTyping{500};
    static constexpr std::size_t kMostSkippedLinesShown = 2'000;

    void addSourceRow() {
        auto* row = new QHBoxLayout;
        const auto addButton = [&](const QString& name, const QString& label, const QString& tip, const auto& action) {
            auto* button = new QPushButton(label);
            describe(*button, name, withoutMnemonic(label), tip);
            button->setAutoDefault(false);
            connect(button, &QPushButton::clicked, this, action);
            row->addWidget(button);
            return button;
        };
        addButton("chooseSourceFolder", tr("Choose a F&older…"), tr("Read every source file in and below a folder"),
                  [this] {
                      const QString folder = QFileDialog::getExistingDirectory(this, tr("The Game's Source"));
                      if (!folder.isEmpty()) load({folder});
                  });
        addButton("chooseSourceFiles", tr("Choose &Files…"), tr("Read source files or tables"), [this] {
            const QStringList files = QFileDialog::getOpenFileNames(this, tr("The Game's Source"));
            if (!files.isEmpty()) load(files);
        });
        forget_ = addButton("forgetSourceFiles", tr("Fo&rget the Files"), tr("Read only the text below"),
                            [this] { load({}); });
        summary_->setObjectName("takeOverSummary");
        row->addWidget(summary_, 1);
        form().addRow(row);
    }

    void addTextAndGrid() {
        describe(*text_, "filterTable", tr("The game's code or numbers"),
                 tr("C, C++, C#, Java, Kotlin, Lua, JavaScript or TypeScript, or a table. It may use the files' "
                    "constants."));
        text_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        text_->setPlaceholderText(
            tr("player  0x0001  0x0006\nenemy   2       5\n\nWALL = 1 << 2\nwall    WALL    ~WALL"));
        grid_->setMinimumHeight(270);
        hintWhenEmpty(*grid_, [] { return tr("The matrix appears here as you type."); });
        auto* sides = new QHBoxLayout;
        sides->addWidget(text_, 2);
        sides->addWidget(grid_, 3);
        form().addRow(sides);
    }

    void load(const QStringList& chosen) {
        std::vector<std::filesystem::path> paths;
        std::ranges::transform(chosen, std::back_inserter(paths), toPath);
        std::vector<exchange::GameSource> files;
        const auto loadFiles = [&](const Progress& progress) { files = exchange::loadGameSources(paths, progress); };
        bool isLoaded = false;
        attempt([&] { isLoaded = runLongWork(this, tr("Loading the game's source…"), loadFiles); });
        if (!isLoaded) return;
        // The lists show the names, and are narrow.
        for (exchange::GameSource& file : files) file.name = relativePath(file.name, paths.front().parent_path());
        files_ = std::move(files);
        readAgain();
    }

    void readAgain() {
        pause_.stop();
        std::vector<exchange::GameSource> sources = files_;
        if (!text_->document()->isEmpty()) sources.push_back({"", text_->toPlainText().toStdString()});
        exchange::GameReading reading;
        const auto read = [&](const Progress& progress) {
            reading = exchange::readGameFilters(std::move(sources), progress);
        };
        Scene game;
        enableIfPossible([&] {
            if (!runLongWork(this, tr("Reading the game's filters…"), read))
                throw edit::Refusal(tr("The reading was cancelled.").toStdString());
            game.apply(edit::takeOver(game, reading.filters));
        });
        reading_ = std::move(reading);
        showReading(game);
    }

    void showReading(const Scene& game) {
        if (reading_.filters.empty()) buttons().button(QDialogButtonBox::Ok)->setEnabled(false);
        grid_->matrixModel().setCollision(game.collision);
        listFindings(*findings_, game);
        listSharedBits(Matrix(game.collision));
        if (const std::string note = exchange::noteOnUnknownMasks(reading_.filters); !note.empty())
            findings_->insertItem(0, new QListWidgetItem(icon("warning"), toQt(note)));

        const std::span<const exchange::SkippedLine> skipped = reading_.skipped;
        skipped_->clear();
        for (const exchange::SkippedLine& line : skipped.first(std::min(skipped.size(), kMostSkippedLinesShown)))
            skipped_->addItem(new QListWidgetItem(icon("warning"), toQt(exchange::describe(line))));
        if (skipped.size() > kMostSkippedLinesShown)
            skipped_->addItem(tr("There are more. b2scene-cli take-over lists them all."));

        forget_->setEnabled(!files_.empty());
        summary_->setText(tr("Files: %1    Types: %2    Skipped lines: %3")
                              .arg(files_.size())
                              .arg(reading_.filters.types.size())
                              .arg(skipped.size()));
    }

    void listSharedBits(const Matrix& game) {
        if (present_.collision == edit::newScene().collision) return;
        for (const NamedFilter& taken : game.filters()) {
            for (const Category& category : present_.collision.categories) {
                if (taken.name == category.name || std::countr_zero(taken.filter.category) != category.bit) continue;
                const QString note = tr("'%1' has the bit of this matrix's '%2', and so counts as one.")
                                         .arg(toQt(taken.name), toQt(category.name));
                findings_->insertItem(0, new QListWidgetItem(icon("warning"), note));
            }
        }
    }

    const Scene& present_;
    TextArea* text_ = new TextArea;
    MatrixView* grid_ = new MatrixView(MatrixView::Use::Looking);
    QLabel* summary_ = newPlainLabel();
    QPushButton* forget_ = nullptr;
    QListWidget* findings_ = nullptr;
    QListWidget* skipped_ = nullptr;
    QTimer pause_;
    std::vector<exchange::GameSource> files_;
    exchange::GameReading reading_;
};

}  // namespace

void askToTakeOver(Workbench& bench) {
    new TakeOverDialog(bench);  // it deletes itself
}

void askToTidy(Workbench& bench) {
    const Document& document = bench.document();
    const Scope scope = document.scope();
    if (!bench.workspace().attempt([&scope] { scope.others(); })) return;
    auto* dialog = new EditDialog(bench, EditDialog::tr("Tidy Filters"), EditDialog::tr("Tidy"));
    dialog->addText(
        EditDialog::tr("Tidying turns presets, raw bits and fixtures' own masks into plain categories. Every pair "
                       "keeps its verdict, in every level that shares the matrix."));
    listFindings(*addFindingsList(*dialog), scope);
    QListWidget* notes = addReportList(*dialog, "consequences", EditDialog::tr("What changes for the game"),
                                       EditDialog::tr("The bits that move, so that code which names them must follow"));
    dialog->enableIfPossible([&] {
        if (const Problems errors = document.compiled().errors().all(); !errors.empty())
            throw edit::Refusal(
                EditDialog::tr("Mend the scene's errors first. %1").arg(toQt(errors.front().message)).toStdString());
        for (const std::string& note : edit::consequencesOfTidy(scope)) notes->addItem(toQt(note));
        if (notes->count() == 0) notes->addItem(EditDialog::tr("Every category bit stays where it is."));
        if (edit::isTidy(scope)) throw edit::Refusal(EditDialog::tr("The filters are tidy already.").toStdString());
    });
    dialog->resize(620, 460);
    dialog->openForEdit(edit::tidy);
}

}  // namespace b2scene::editor
