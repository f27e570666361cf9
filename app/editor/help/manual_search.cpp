#include "app/editor/help/manual_search.h"

#include <QFile>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>
#include <map>

namespace b2scene::editor {

QString anchorOf(const QString& heading) {
    static const QRegularExpression kPunctuation(R"([^\w\- ])");
    return heading.toLower().remove(kPunctuation).replace(' ', '-');
}

std::vector<ManualSection> sectionsOf(const QString& pageTitle, const QUrl& page) {
    QFile file(page.toLocalFile());
    if (!file.open(QIODevice::ReadOnly)) return {};
    QTextDocument document;
    document.setMarkdown(QString::fromUtf8(file.readAll()));
    std::vector<ManualSection> sections{{pageTitle, page}};
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 1)
            sections.push_back({pageTitle + ": " + block.text(), page.resolved("#" + anchorOf(block.text()))});
        sections.back().text += block.text() + '\n';
    }
    return sections;
}

std::vector<const ManualSection*> sectionsWith(const QStringList& words, const std::vector<ManualSection>& sections) {
    std::multimap<std::pair<qsizetype, qsizetype>, const ManualSection*, std::greater<>> ranked;
    for (const ManualSection& section : sections) {
        std::pair<qsizetype, qsizetype> rank;
        const auto counts = [&](const QString& word) {
            const bool isInTitle = section.title.contains(word, Qt::CaseInsensitive);
            const qsizetype inText = section.text.count(word, Qt::CaseInsensitive);
            rank = {rank.first + (isInTitle ? 1 : 0), rank.second + inText};
            return isInTitle || inText > 0;
        };
        if (std::ranges::all_of(words, counts)) ranked.emplace(rank, &section);
    }
    std::vector<const ManualSection*> found;
    found.reserve(ranked.size());
    for (const auto& entry : ranked) found.push_back(entry.second);
    return found;
}

}  // namespace b2scene::editor
