#include "app/editor/panels/inspector/property_pager.h"

#include <QGridLayout>
#include <algorithm>

#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/looks.h"
#include "app/editor/widgets/qt_text.h"

namespace b2scene::editor {

PropertyPager::PropertyPager()
    : search_(newSearchField("propertySearch", tr("Search the properties"), tr("Find properties by name"))) {
    previous_ = addButton("previousProperties", tr("Previous properties"), "step-back");
    next_ = addButton("nextProperties", tr("Next properties"), "step-forward");
    range_->setObjectName("faint");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    grid->addWidget(search_, 0, 0, 1, 3);
    grid->addWidget(previous_, 1, 0);
    grid->addWidget(range_, 1, 1, Qt::AlignCenter);
    grid->addWidget(next_, 1, 2);
    const auto turnTo = [this](std::size_t page) {
        page_ = page;
        Q_EMIT turned();
    };
    connect(search_, &QLineEdit::textChanged, this, [turnTo] { turnTo(0); });
    connect(previous_, &QToolButton::clicked, this, [this, turnTo] { turnTo(page_ - 1); });
    connect(next_, &QToolButton::clicked, this, [this, turnTo] { turnTo(page_ + 1); });
}

Properties PropertyPager::choose(const Properties& all) {
    constexpr std::size_t kRowsOfPage = 25;  // each row is half a dozen widgets
    setVisible(all.size() > kRowsOfPage);
    if (isHidden()) return all;

    const QString wanted = search_->text().trimmed();
    std::vector<const Property*> found;
    for (const Property& property : all) {
        if (wanted.isEmpty() || toQt(property.name).contains(wanted, Qt::CaseInsensitive)) found.push_back(&property);
    }
    page_ = std::min(page_, found.empty() ? 0 : (found.size() - 1) / kRowsOfPage);
    const std::size_t first = page_ * kRowsOfPage;
    const std::size_t end = std::min(first + kRowsOfPage, found.size());
    range_->setText(found.empty() ? tr("Nothing matches")
                                  : tr("%L1 to %L2 of %L3").arg(first + 1).arg(end).arg(found.size()));
    previous_->setEnabled(first > 0);
    next_->setEnabled(end < found.size());

    Properties page;
    for (std::size_t index = first; index < end; ++index) page.push_back(*found[index]);
    return page;
}

void PropertyPager::turnToTheEnd() {
    const QSignalBlocker blocker(search_);
    search_->clear();
    page_ = std::numeric_limits<std::size_t>::max();
}

QToolButton* PropertyPager::addButton(const QString& name, const QString& label, const QString& picture) {
    auto* button = new QToolButton(this);
    describe(*button, name, label, label);
    button->setIcon(icon(picture));
    return button;
}

}  // namespace b2scene::editor
