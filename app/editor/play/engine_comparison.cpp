#include "app/editor/play/engine_comparison.h"

#include <QCoreApplication>
#include <QMenu>

#include "app/editor/widgets/dialogs.h"
#include "app/editor/widgets/qt_text.h"
#include "app/editor/workbench/long_work.h"
#include "model/engines/baking.h"
#include "model/engines/runtimes.h"
#include "render/play/overlays.h"

namespace b2scene::editor {
namespace {

class EngineComparison : public QObject {
    Q_DECLARE_TR_FUNCTIONS(EngineComparison)

public:
    EngineComparison(Workbench& bench, Player& player) : QObject(&player), bench_(bench), player_(player) {
        QMenu& menu = *bench.menu(MenuName::Simulation).addMenu(tr("Compare with Engine"));
        menu.setToolTipsVisible(true);
        for (const Engine engine : engines::kRuntimeEngines) {
            const QString title = modelText(titleOf(engine));
            bench.addCommand(menu,
                             {"compareWith-" + toQt(keyOf(engine)), title,
                              tr("Run the level in %1, and play that as outlines beside our run").arg(title)},
                             [this, engine] { compare(engine); });
        }
        bench.viewport().addLayer([this](render::Canvas& canvas, const render::SceneView& /*view*/) {
            if (comparison_) render::paintGhosts(canvas, *player_.run(), *comparison_);
        });
        connect(&player, &Player::runReplaced, this, [this] { comparison_.reset(); });
        connect(&player, &Player::changed, this, [this] {
            if (!player_.remark()) comparison_.reset();
        });
    }

private:
    void compare(Engine engine) {
        player_.pause();
        bench_.workspace().finishInput();
        const Document& document = bench_.document();
        engines::Comparison found;
        const auto work = [&](const Progress& progress) {
            const engines::SceneForEngine ruled(document.scene(), document.compiled(), engine);
            if (const Problems errors = ruled.compiled().errors().first(1); !errors.empty())
                throw engines::EngineError(errors.front().message);
            found = engines::compareWithEngine(ruled.scene(), ruled.compiled(), document.baseFolder(), progress);
        };
        const QString title = modelText(titleOf(engine));
        try {
            if (!runLongWork(&bench_.window(), tr("Running the level in %1…").arg(title), work)) return;
        } catch (const std::exception& error) {
            return showError(&bench_.window(), tr("The level did not run in %1.").arg(title), toQt(error.what()));
        }
        const Player::Remark verdict{toQt(engines::describeComparison(document.scene(), found)),
                                     found.parting ? std::optional(found.parting->step) : std::nullopt};
        if (!player_.openBare(found.steps(), verdict)) return;
        comparison_ = std::move(found);
        player_.play();
    }

    Workbench& bench_;
    Player& player_;
    std::optional<engines::Comparison> comparison_;
};

}  // namespace

void installEngineComparison(Workbench& bench, Player& player) {
    new EngineComparison(bench, player);
}

}  // namespace b2scene::editor
