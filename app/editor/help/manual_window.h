#pragma once

#include <QDialog>
#include <QListWidget>
#include <QTextBrowser>
#include <filesystem>

#include "app/editor/help/manual_search.h"

namespace b2scene::editor {

/// Shows the manual's Markdown itself, since few desktops have a reader for it.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    /// The folder's README.md gives the pages and their order.
    ManualWindow(const std::filesystem::path& folder, QWidget* parent);

private:
    void listPages(const std::filesystem::path& readme);
    void search();
    void markWords();
    void follow(const QUrl& link);
    void markPage(const QUrl& page);

    QListWidget* pages_ = new QListWidget;
    QLineEdit* words_;
    QListWidget* found_ = new QListWidget;
    QTextBrowser* text_;
    std::vector<ManualSection> sections_;  // read at the first search
};

}  // namespace b2scene::editor
