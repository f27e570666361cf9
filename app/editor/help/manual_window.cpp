#include "app/editor/help/manual_window.h"

#include <QDesktopServices>
#include <QFile>
#include <QHBoxLayout>
#include <QPushButton>
#include <QRegularExpression>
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
        static const QRegularExpression kPunctuation(R"([^\w\- ])");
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
            anchor.setAnchorNames({block.text().toLower().remove(kPunctuation).replace(' ', '-')});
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
    : QDialog(parent), text_(new ManualPage) {
    setWindowTitle(tr("b2scene Manual"));
    describe(*pages_, "manualPages", tr("Pages"), tr("The pages of the manual"));
    describe(*text_, "manualText", tr("Page"), tr("Alt+Left goes back after a link"));
    pages_->setFixedWidth(fontMetrics().averageCharWidth() * 27);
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
    side->addWidget(pages_);
    side->addWidget(back);
    row->addLayout(side);
    row->addWidget(text_, 1);
    resize(QSize(900, 800).boundedTo(parent->size() * 0.9));

    connect(pages_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* page) {
        if (page) follow(page->data(Qt::UserRole).toUrl());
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
