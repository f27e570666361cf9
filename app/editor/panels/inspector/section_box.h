#pragma once

#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>
#include <vector>

namespace b2scene::editor {

/// A heading that folds the rows below it. Whether it is folded is remembered by its name.
class SectionBox : public QWidget {
public:
    enum class Initially { Open, Folded };

    SectionBox(const QString& name, Initially initially, QWidget* parent);

    void setHeading(const QString& text) { heading_->setText(text); }
    /// A label and its content, side by side or, if `wide`, one above the other. It is shown once it is in showRows().
    QWidget* newRow(const QString& label, const QString& tip, QWidget* content, bool wide = false);
    /// For a section whose rows are always the same.
    void addRow(QWidget* row);
    /// Adds a row of plain text.
    QLabel* addReading(const QString& label, const QString& tip);
    /// Says whether that changed anything.
    bool showRows(const std::vector<QWidget*>& rows);

private:
    QToolButton* heading_ = new QToolButton;
    QWidget* body_ = new QWidget;
    QVBoxLayout* rows_ = new QVBoxLayout(body_);
};

/// Makes a column hold just these widgets, in this order, and hides the others. Says whether that changed anything.
bool showOnly(QVBoxLayout& column, const std::vector<QWidget*>& widgets);

}  // namespace b2scene::editor
