#pragma once

#include <QUrl>
#include <vector>

namespace b2scene::editor {

/// What stands under one heading of a page.
struct ManualSection {
    QString title;  // "Editing: Joints"
    QUrl place;
    QString text;
};

/// By which pages link to a heading.
QString anchorOf(const QString& heading);

std::vector<ManualSection> sectionsOf(const QString& pageTitle, const QUrl& page);

/// Those that have all the words, in any case. First come those with the most in their title, and then in their text.
std::vector<const ManualSection*> sectionsWith(const QStringList& words, const std::vector<ManualSection>& sections);

}  // namespace b2scene::editor
