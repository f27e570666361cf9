#include "app/editor/help/manual_window.h"

#include <QDesktopServices>
#include <QFile>
#include <QHBoxLayout>
#include <QPushButton>
#include <QRegularExpression>
#include <QShortcut>
#include <QTextBlock>
#include <QTextTable>

#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/empty_hint.h"
#include "app/editor/widgets/qt_text.h"

namespace b2scene::editor {
namespace {

/// Gives Qt's bare rendering of Markdown some air, and its headings the anchors by which pages link to them.
class ManualPage : public QTextBrowser {
public:
    // Going back loads a page without doSetSource().
    ManualPage() { connect(this, &QTextBrowser::sourceChanged, this, &ManualPage::restylePage); }

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override {
        QTextBrowser::doSetSource(name, type);
        if (name.hasFragment()) scrollToAnchor(name.fragment());
    }

    QVariant loadResource(int type, const QUrl& name) override {
        constexpr int kWidestPicture = 640;  // pixels
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource) return resource;
        QImage picture = QImage::fromData(resource.toByteArray());
        if (picture.width() <= kWidestPicture) return picture;
        picture = picture.scaledToWidth(qRound(kWidestPicture * devicePixelRatioF()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatioF());
        return picture;
    }

private:
    void restylePage() {
        QTextCursor edits(document());
        edits.beginEditBlock();
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) restyle(block);
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) restyle(*table);
        }
        edits.endEditBlock();
    }

    void restyle(const QTextBlock& block) const {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setBackground(palette().window());
            format.setNonBreakableLines(false);
        } else if (format.headingLevel() > 0) {
            format.setTopMargin(18);
            format.setBottomMargin(6);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({anchorOf(block.text())});
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
        }
        cursor.setBlockFormat(format);
    }

    void restyle(QTextTable& table) const {
        QTextTableFormat format = table.format();
        format.setBorderCollapse(true);
        format.setBorderBrush(palette().mid());
        format.setCellSpacing(0);
        format.setCellPadding(4);
        format.setTopMargin(6);
        format.setBottomMargin(6);
        table.setFormat(format);
    }
};

}  // namespace

ManualWindow::ManualWindow(const std::filesystem::path& folder, QWidget* parent)
    : QDialog(parent, Qt::Window),  // a dialog could not go behind the editor
      words_(newSearchField("manualWords", tr("Search the manual"),
                            tr("Lists the sections that have all these words (Ctrl+F)"))),
      text_(new ManualPage) {
    setWindowTitle(tr("b2scene Manual"));
    describe(*pages_, "manualPages", tr("Pages"), tr("The pages of the manual"));
    describe(*text_, "manualText", tr("Page"), tr("Alt+Left goes back after a link"));
    describe(*found_, "manualFound", tr("Sections found"), tr("The sections that have the words"));
    for (QWidget* side : std::initializer_list<QWidget*>{words_, pages_, found_})
        side->setFixedWidth(fontMetrics().averageCharWidth() * 31);
    found_->setWordWrap(true);
    found_->setSpacing(3);
    found_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    found_->hide();
    text_->setOpenLinks(false);
    text_->document()->setDocumentMargin(16);
    QFont reading = font();
    reading.setPointSizeF(reading.pointSizeF() + 1);
    text_->setFont(reading);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    auto* back = new QPushButton(tr("Back"));
    describe(*back, "manualBack", back->text(), tr("Go to the page before (Alt+Left)"));
    back->setAutoDefault(false);
    back->setEnabled(false);
    auto* side = new QVBoxLayout;
    side->addWidget(words_);
    side->addWidget(pages_);
    side->addWidget(found_);
    side->addWidget(back);
    row->addLayout(side);
    row->addWidget(text_, 1);
    resize(QSize(900, 800).boundedTo(parent->size() * 0.8));

    for (const QListWidget* list : {pages_, found_}) {
        connect(list, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* page) {
            if (page) follow(page->data(Qt::UserRole).toUrl());
        });
    }
    connect(words_, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(words_, &QLineEdit::returnPressed, found_, qOverload<>(&QWidget::setFocus));
    connect(text_, &QTextBrowser::sourceChanged, this, &ManualWindow::markWords);
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, this, [this] {
        words_->setFocus();
        words_->selectAll();
    });
    connect(back, &QPushButton::clicked, text_, &QTextBrowser::backward);
    connect(text_, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(text_, &QTextBrowser::anchorClicked, this, &ManualWindow::follow);
    connect(text_, &QTextBrowser::sourceChanged, this, &ManualWindow::markPage);
    listPages(folder / "README.md");
    if (pages_->count() == 0)
        (new EmptyHint(*text_))->present(tr("The manual is not installed. It belongs in %1.").arg(pathToQt(folder)));
    pages_->setCurrentRow(0);
}

void ManualWindow::listPages(const std::filesystem::path& readme) {
    static const QRegularExpression kRowOfContents(R"(^\| \[(.+?)\]\((docs/.+?\.md)\))",
                                                   QRegularExpression::MultilineOption);
    QFile file(readme);
    if (!file.open(QIODevice::ReadOnly)) return;
    const QUrl home = QUrl::fromLocalFile(pathToQt(readme));
    const auto add = [this](const QString& title, const QUrl& page) {
        (new QListWidgetItem(title, pages_))->setData(Qt::UserRole, page);
    };
    for (const QRegularExpressionMatch& row : kRowOfContents.globalMatch(QString::fromUtf8(file.readAll())))
        add(row.captured(1), home.resolved(row.captured(2)));
    add(tr("About b2scene"), home);
}

void ManualWindow::search() {
    const bool isFirst = sections_.empty();
    for (int row = 0; isFirst && row < pages_->count(); ++row)
        std::ranges::move(sectionsOf(pages_->item(row)->text(), pages_->item(row)->data(Qt::UserRole).toUrl()),
                          std::back_inserter(sections_));
    const QStringList words = words_->text().split(' ', Qt::SkipEmptyParts);
    pages_->setVisible(words.isEmpty());
    found_->setVisible(!words.isEmpty());
    found_->clear();
    if (!words.isEmpty()) {
        for (const ManualSection* section : sectionsWith(words, sections_))
            (new QListWidgetItem(section->title, found_))->setData(Qt::UserRole, section->place);
        found_->count() > 0 ? found_->setCurrentRow(0)
                            : (new QListWidgetItem(tr("No section has all these words."), found_))->setFlags({});
    }
    markWords();
}

void ManualWindow::markWords() {
    QTextCharFormat marked;
    marked.setBackground(palette().highlight());
    marked.setForeground(palette().highlightedText());
    QList<QTextEdit::ExtraSelection> marks;
    for (const QString& word : words_->text().split(' ', Qt::SkipEmptyParts)) {
        // A single letter would mark half the page.
        for (QTextCursor at = text_->document()->find(word); word.size() > 1 && !at.isNull();
             at = text_->document()->find(word, at))
            marks.push_back({at, marked});
    }
    text_->setExtraSelections(marks);
}

void ManualWindow::follow(const QUrl& link) {
    const QUrl target = text_->source().resolved(link);
    if (target.isLocalFile() && target.path().endsWith(".md")) return text_->setSource(target);
    QDesktopServices::openUrl(target);
}

void ManualWindow::markPage(const QUrl& page) {
    const QSignalBlocker blocker(pages_);
    for (int row = 0; row < pages_->count(); ++row) {
        if (pages_->item(row)->data(Qt::UserRole).toUrl().matches(page, QUrl::RemoveFragment))
            pages_->setCurrentRow(row);
    }
}

}  // namespace b2scene::editor
