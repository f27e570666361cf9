#include "app/editor/tools/toolbox.h"

#include <QActionGroup>
#include <QCoreApplication>

#include "app/editor/tools/body_pick_tool.h"
#include "app/editor/tools/joint_tool.h"
#include "app/editor/tools/origin_tool.h"
#include "app/editor/tools/outline_tool.h"
#include "app/editor/tools/path_tool.h"
#include "app/editor/tools/select_tool.h"
#include "app/editor/tools/shape_tool.h"
#include "app/editor/widgets/looks.h"
#include "app/editor/widgets/menu_button.h"
#include "app/editor/widgets/qt_text.h"
#include "model/compile/engine_check.h"
#include "model/scene/field.h"

namespace b2scene::editor {
namespace {

class Toolbox : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Toolbox)

public:
    explicit Toolbox(Workbench& bench)
        : QObject(&bench), bench_(bench), menu_(*bench.menu(MenuName::Scene).addMenu(tr("&Tools"))) {
        menu_.setToolTipsVisible(true);
        addTools();
        bench.toolBar().addSeparator();
        addChoices();
        bench.toolBar().addSeparator();
        QAction* join =
            bench.addAction(menu_, {"drawOntoBody",
                                    tr("Draw onto the Selected Body"),
                                    tr("New shapes join the selected body; Alt reverses this while drawing"),
                                    {Qt::Key_B},
                                    "attach"});
        join->setCheckable(true);
        connect(join, &QAction::toggled, this, [this](bool on) { joinsBody_ = on; });
        bench.toolBar().addAction(join);
        connect(&bench.workspace(), &Workspace::currentChanged, this, &Toolbox::showCategory);
        connect(&bench.workspace(), &Workspace::sceneChanged, this, [this](const Change& change) {
            if (change.collision) followMatrix(change.collision->before);
        });
        showCategory();
    }

private:
    void addTools() {
        const NewShapeSource source = [this](Qt::KeyboardModifiers modifiers) { return newShape(modifiers); };
        auto selecting = std::make_unique<SelectTool>(bench_);
        connect(&bench_.viewport(), &Viewport::menuRequested, this, [this, &tool = *selecting](const Pointer& pointer) {
            if (!bench_.viewport().isTakenOver()) tool.selectForMenu(pointer);
            bench_.showContextMenu(bench_.viewport().mapToGlobal(pointer.screen.toPoint()));
        });
        Tool& selectTool = *selecting;
        bench_.viewport().setTool(selectTool);
        QAction* select = add({"selectTool", tr("Select"), tr("Select, move, turn and reshape"), {Qt::Key_S}, "select"},
                              std::move(selecting));
        select->setChecked(true);
        bench_.returnToSelecting = [this, select, &selectTool] {
            select->setChecked(true);
            bench_.viewport().setTool(selectTool);
        };
        bench_.keep(std::make_unique<BodyPickTool>(bench_));
        const auto shape = [&](ShapeTool::Kind kind) { return std::make_unique<ShapeTool>(bench_, kind, source); };
        const auto outline = [&](OutlineTool::Kind kind) {
            return std::make_unique<OutlineTool>(bench_, kind, source);
        };
        add({"boxTool", tr("Box"), tr("Draw a box"), {Qt::Key_R}, "box"}, shape(ShapeTool::Kind::Box));
        add({"circleTool", tr("Circle"), tr("Draw a circle"), {Qt::Key_C}, "circle"}, shape(ShapeTool::Kind::Circle));
        add({"capsuleTool", tr("Capsule"), tr("Draw a capsule"), {Qt::Key_U}, "capsule"},
            shape(ShapeTool::Kind::Capsule));
        add({"polygonTool", tr("Polygon"), tr("Draw a polygon, concave or not"), {Qt::Key_P}, "polygon"},
            outline(OutlineTool::Kind::Polygon));
        add({"edgeTool", tr("Edge"), tr("Draw a line that is solid on both sides"), {Qt::Key_E}, "edge"},
            shape(ShapeTool::Kind::Edge));
        add({"chainTool", tr("Chain"), tr("Draw ground or a loop"), {Qt::Key_L}, "chain"},
            outline(OutlineTool::Kind::Chain));
        jointTool_ = add({"jointTool", tr("Joint"), tr("Join two bodies"), {Qt::Key_J}, "joint"},
                         std::make_unique<JointTool>(bench_, [this] { return jointType_; }));
        bench_.toolBar().addActions(group_->actions());

        QAction* origin = add({"placeOrigin",
                               tr("&Place Origin"),
                               tr("Move the body's origin without moving its shapes"),
                               {QKeySequence("Shift+O")}},
                              std::make_unique<OriginTool>(bench_));
        menu_.removeAction(origin);
        bench_.menu(MenuName::Scene).addAction(origin);
        QAction* path = add({"pathTool",
                             tr("Path"),
                             tr("Draw the way that the selected body goes, which makes it kinematic"),
                             {QKeySequence("Shift+L")},
                             "path"},
                            std::make_unique<PathTool>(bench_));
        bench_.toolBar().addAction(path);
        connect(&bench_.workspace(), &Workspace::pathWanted, path, [this, path] {
            if (!path->isEnabled()) Q_EMIT bench_.workspace().notice(tr("Stop playing to draw a path."));
            path->trigger();
        });
        for (QAction* action : group_->actions()) {
            bench_.enableWhen(action, [this, needsOneItem = action == origin, needsOneBody = action == path] {
                const Selection& selection = bench_.document().selection();
                if (needsOneBody && !PathTool::subjectIn(bench_.document())) return false;
                return !bench_.viewport().isTakenOver() &&
                       (!needsOneItem || (selection.size() == 1 && bodyOf(*selection.begin())));
            });
        }
    }

    QAction* add(const Command& command, std::unique_ptr<Tool> made) {
        Tool& tool = bench_.keep(std::move(made));
        QAction* action = bench_.addCommand(menu_, command, [this, &tool] {
            bench_.viewport().setTool(tool);
            bench_.viewport().setFocus();
        });
        action->setCheckable(true);
        return group_->addAction(action);
    }

    void addChoices() {
        addEnumChoice("newBodyType", tr("The type of new bodies"), kBodyTypeKeys, bench_.newShape.type, [] {});
        category_ =
            addButton("newShapeCategory", tr("The category of new shapes, and of bombs"), 130, [this](QMenu& menu) {
                for (const NamedFilter& named : bench_.document().compiled().matrix().filters()) {
                    addChoice(
                        menu, toQt(named.name), named.name == bench_.newShape.category,
                        [this, name = named.name] {
                            bench_.newShape.category = name;
                            showCategory();
                        },
                        swatch(named.color));
                }
            });
        addEnumChoice("newJointType", tr("The type of new joints"), kJointTypeKeys, jointType_,
                      [this] { jointTool_->trigger(); });
    }

    template <class Enum>
    void addEnumChoice(const QString& name, const QString& tip, std::span<const std::string_view> keys, Enum& chosen,
                       const std::function<void()>& then) {
        const auto caption = [keys](Enum value) { return modelText(labelFor(keys[static_cast<std::size_t>(value)])); };
        const auto picture = [keys](Enum value) {
            return icon(std::is_same_v<Enum, BodyType> ? "body-" + toQt(keys[static_cast<std::size_t>(value)])
                                                       : "joint");
        };
        const auto engine = [this] { return bench_.document().scene().collision.engine; };
        addButton(name, tip, 110, [=, &chosen](QMenu& menu) {
            for (std::size_t index = 0; index < keys.size(); ++index) {
                const auto value = static_cast<Enum>(index);
                if constexpr (std::is_same_v<Enum, JointType>) {
                    if (!hasJoint(engine(), value)) continue;
                }
                addChoice(menu, caption(value), value == chosen, [=, &chosen, &menu] {
                    chosen = value;
                    static_cast<MenuButton*>(menu.parent())->showChoice(caption(value), picture(value));
                    then();
                });
            }
        })->showChoice(caption(chosen), picture(chosen));
    }

    MenuButton* addButton(const QString& name, const QString& tip, int width, std::function<void(QMenu&)> fill) {
        auto* button = new MenuButton(std::move(fill));
        button->setObjectName(name);
        button->setToolTip(tip);
        button->setAccessibleName(tip);
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        button->setFixedWidth(width);
        button->setFocusPolicy(Qt::TabFocus);
        // A click leaves the focus where it is, and a tool's key must not then land in a field.
        connect(button->menu(), &QMenu::triggered, this, [this] { bench_.viewport().setFocus(); });
        bench_.toolBar().addWidget(button);
        return button;
    }

    /// A category that is renamed stays chosen.
    void followMatrix(const Collision& before) {
        const std::vector<Category>& categories = bench_.document().scene().collision.categories;
        const auto old = std::ranges::find(before.categories, bench_.newShape.category, &Category::name);
        if (old != before.categories.end() &&
            std::ranges::find(categories, old->name, &Category::name) == categories.end()) {
            if (const auto heir = std::ranges::find(categories, old->bit, &Category::bit); heir != categories.end())
                bench_.newShape.category = heir->name;
        }
        showCategory();
    }

    void showCategory() {
        const auto filters = bench_.document().compiled().matrix().filters();
        auto chosen = std::ranges::find(filters, bench_.newShape.category, &NamedFilter::name);
        if (chosen == filters.end()) chosen = filters.begin();
        bench_.newShape.category = filters.empty() ? "" : chosen->name;
        category_->showChoice(filters.empty() ? tr("No category") : toQt(chosen->name),
                              filters.empty() ? QIcon() : swatch(chosen->color));
    }

    edit::NewShape newShape(Qt::KeyboardModifiers modifiers) const {
        edit::NewShape how = bench_.newShape;
        if (joinsBody_ == modifiers.testFlag(Qt::AltModifier)) return how;
        if (const std::set<BodyId> bodies = bodiesIn(bench_.document().selection()); bodies.size() == 1)
            how.onto = *bodies.begin();
        return how;
    }

    Workbench& bench_;
    QMenu& menu_;
    QActionGroup* group_ = new QActionGroup(this);
    QAction* jointTool_ = nullptr;
    MenuButton* category_ = nullptr;

    JointType jointType_ = JointType::Revolute;
    bool joinsBody_ = false;
};

}  // namespace

void installToolbox(Workbench& bench) {
    new Toolbox(bench);
}

}  // namespace b2scene::editor
