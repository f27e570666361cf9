#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

#include "model/scene/metadata.h"

namespace b2scene::editor {

/// Chooses which of many properties get a row, by page and by name. It hides itself while all of them fit.
class PropertyPager : public QWidget {
    Q_OBJECT

public:
    PropertyPager();

    /// Those of the current page.
    Properties choose(const Properties& all);
    /// For the next choose().
    void turnToTheEnd();

Q_SIGNALS:
    void turned();

private:
    QToolButton* addButton(const QString& name, const QString& label, const QString& picture);

    QLineEdit* search_;
    QLabel* range_ = new QLabel;
    QToolButton* previous_ = nullptr;
    QToolButton* next_ = nullptr;
    std::size_t page_ = 0;
};

}  // namespace b2scene::editor
