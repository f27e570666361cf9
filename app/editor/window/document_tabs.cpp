#include "app/editor/window/document_tabs.h"

#include "app/editor/support/qt_text.h"
#include "app/editor/window/workbench.h"

namespace b2scene::editor {

DocumentTabs::DocumentTabs(Workspace& workspace) : workspace_(workspace) {
    setObjectName("tabs");
    setAccessibleName(tr("Open scenes"));
    setTabsClosable(true);
    setExpanding(false);
    setDrawBase(false);
    setFocusPolicy(Qt::NoFocus);
    connect(&workspace, &Workspace::currentChanged, this, &DocumentTabs::mirrorWorkspace);
    connect(&workspace, &Workspace::documentClosed, this, &DocumentTabs::mirrorWorkspace);
    connect(&workspace, &Workspace::fileChanged, this, &DocumentTabs::mirrorWorkspace);
    connect(this, &QTabBar::currentChanged, this, [this](int index) {
        Workbench::commitTyping();
        workspace_.makeCurrent(*workspace_.documents().at(static_cast<std::size_t>(index)));
    });
    mirrorWorkspace();
}

void DocumentTabs::mirrorWorkspace() {
    const QSignalBlocker blocker(this);
    int index = 0;
    for (const auto& document : workspace_.documents()) {
        if (index == count()) addTab({});
        setTabText(index, plainCaption(document->title()) + (document->isModified() ? " •" : ""));
        setTabToolTip(index, plainTip(document->path().empty() ? tr("Not saved yet") : pathToQt(document->path())));
        if (document.get() == &workspace_.current()) setCurrentIndex(index);
        ++index;
    }
    while (count() > index) removeTab(index);
}

}  // namespace b2scene::editor
