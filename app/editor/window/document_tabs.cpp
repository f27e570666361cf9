#include "app/editor/window/document_tabs.h"

#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/qt_text.h"

namespace b2scene::editor {
namespace {

/// With as many of its folders as tell it from the other open files of that name.
QString distinctTitleOf(const Document& document, const Workspace& workspace) {
    const QStringList own = pathToQt(document.path()).split('/');
    qsizetype parts = 1;
    for (const auto& other : workspace.documents()) {
        if (other->path() == document.path()) continue;
        const QStringList theirs = pathToQt(other->path()).split('/');
        parts = std::max(
            parts, std::mismatch(own.rbegin(), own.rend(), theirs.rbegin(), theirs.rend()).first - own.rbegin() + 1);
    }
    return parts == 1 ? document.title() : own.last(std::min(parts, own.size())).join('/');
}

}  // namespace

DocumentTabs::DocumentTabs(Workspace& workspace) : workspace_(workspace) {
    describe(*this, "tabs", tr("Open scenes"), tr("The open scenes; Ctrl+Tab goes to the next"));
    setTabsClosable(true);
    setExpanding(false);
    setDrawBase(false);
    setFocusPolicy(Qt::TabFocus);
    connect(&workspace, &Workspace::currentChanged, this, &DocumentTabs::mirrorWorkspace);
    connect(&workspace, &Workspace::documentClosed, this, &DocumentTabs::mirrorWorkspace);
    connect(&workspace, &Workspace::fileChanged, this, &DocumentTabs::mirrorWorkspace);
    connect(this, &QTabBar::currentChanged, this,
            [this](int index) { workspace_.makeCurrent(*workspace_.documents().at(static_cast<std::size_t>(index))); });
    mirrorWorkspace();
}

void DocumentTabs::mirrorWorkspace() {
    const QSignalBlocker blocker(this);
    int index = 0;
    for (const auto& document : workspace_.documents()) {
        if (index == count()) addTab({});
        const QString title = distinctTitleOf(*document, workspace_);
        setTabText(index, plainCaption(title) + (document->isModified() ? " •" : ""));
        setTabToolTip(index, plainTip(document->path().empty() ? tr("Not saved yet") : pathToQt(document->path())));
        for (const ButtonPosition side : {LeftSide, RightSide}) {
            if (QWidget* close = tabButton(index, side)) close->setAccessibleName(tr("Close %1").arg(title));
        }
        if (document.get() == &workspace_.current()) setCurrentIndex(index);
        ++index;
    }
    while (count() > index) removeTab(index);
}

}  // namespace b2scene::editor
