#include "app/editor/files/projects.h"

#include <QApplication>
#include <QMainWindow>

#include "app/editor/widgets/dialogs.h"
#include "app/editor/widgets/qt_text.h"
#include "app/editor/workbench/examples.h"
#include "app/editor/workbench/long_work.h"
#include "app/editor/workbench/when_idle.h"
#include "model/base/files.h"
#include "model/project/sharing.h"

namespace b2scene::editor {
namespace {

QWidget* frontWindowOf(const Workbench& bench) {
    QWidget* dialog = QApplication::activeModalWidget();
    return dialog ? dialog : &bench.window();
}

}  // namespace

Projects::Projects(Workbench& bench) : QObject(&bench), bench_(bench) {
    reader_.setMaxThreadCount(1);
    reader_.setThreadPriority(QThread::IdlePriority);
    project::Library::Host& host = bench.workspace().library().host;
    host.takeSurvey = [this](project::Survey& survey) { takeSurvey(survey); };
    host.runJob = [this](const auto& job) {
        if (!runLongWork(frontWindowOf(bench_), tr("Changing the scene…"), job)) throw Cancelled();
    };
    host.approve = [this](const project::Step& step) { approve(step); };
    host.isReadOnly = isExample;

    connect(&bench.workspace(), &Workspace::currentChanged, this, &Projects::lookInBackground, Qt::QueuedConnection);
    connect(
        &bench.workspace(), &Workspace::libraryChanged, this,
        [this] {
            const project::Library& library = bench_.workspace().library();
            if (!library.isSurveyed(library.ownerOf(bench_.document().file()))) lookInBackground();
        },
        Qt::QueuedConnection);
    connect(qApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive) lookInBackground();
    });
}

Projects::~Projects() {
    abandonLook();
}

void Projects::takeSurvey(project::Survey& survey) {
    abandonLook();
    const QString label = tr("Looking for the levels of “%1”…").arg(pathToQt(survey.matrixFile.filename()));
    if (!runLongWork(frontWindowOf(bench_), label, [&survey](const Progress& progress) { survey.take(progress); }))
        throw Cancelled();
}

void Projects::approve(const project::Step& step) const {
    if (!step.losses.empty()) {
        if (!askToLose(frontWindowOf(bench_), toQt(step.label), step.losses)) throw Cancelled();
        return;
    }
    Names lines;
    for (const project::Part& part : step.parts) {
        const std::size_t count = project::countChangedFixtures(part.change);
        if (part.document->open() || (part.document == step.owner && count == 0 && !part.onlyFollows)) continue;
        if (isExample(part.document->path())) continue;  // it is never written
        const QString file = toQt(relativePath(part.document->path(), folderOf(step.owner->path())));
        QString what = count == 1 ? tr("1 fixture") : tr("%L1 fixtures").arg(count);
        if (count == 0)
            what = part.change.collision ? tr("the path of its matrix") : tr("its instances, or what refers to them");
        lines.push_back(tr("%1: %2").arg(file, what).toStdString());
    }
    if (!lines.empty() &&
        !askToGoOn(frontWindowOf(bench_),
                   tr("“%1” also changes these files, which are not open.").arg(toQt(step.label)),
                   bulleted(lines) + "\n\n" + tr("They are written when you save. Undo takes it all back.")))
        throw Cancelled();
}

void Projects::lookInBackground() {
    const project::Library& library = bench_.workspace().library();
    const project::Document& owner = library.ownerOf(bench_.document().file());
    if (owner.path().empty() || isLongWorkRunning() || (look_ && look_->survey.matrixFile == owner.path())) return;
    abandonLook();
    look_.reset(new Look{library.surveyFor(owner)});
    reader_.start([this, look = look_] {
        try {
            look->survey.take(untilAbandoned(look->abandoned));
        } catch (const Cancelled&) {
            return;
        }
        QMetaObject::invokeMethod(
            this, [this, look] { adopt(look); }, Qt::QueuedConnection);
    });
}

void Projects::adopt(const std::shared_ptr<Look>& look) {
    whenIdle(this, [this, look] {
        if (look != look_) return;
        look_.reset();
        bench_.workspace().library().adopt(std::move(look->survey));
    });
}

void Projects::abandonLook() {
    if (const auto look = std::exchange(look_, nullptr)) look->abandoned = true;
}

void joinProject(Workspace& workspace, project::Document& level, const std::filesystem::path& path) {
    const project::Document& owner = workspace.library().ownerOf(level);
    if (&owner == &level || isExample(owner.path())) return;
    workspace.attempt([&] {
        if (!project::addFolderOf(workspace.library(), level, Projects::tr("Add Folder to the Project").toStdString(),
                                  path))
            return;
        Q_EMIT workspace.notice(
            Projects::tr("“%1” now lists this level's folder, so that its edits reach the levels there.")
                .arg(titleOf(owner)));
    });
}

}  // namespace b2scene::editor
