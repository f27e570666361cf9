#pragma once

#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>
#include <vector>

namespace b2scene::editor {

/// A heading that folds the rows below it.
class SectionBox : public QWidget {
    Q_OBJECT

public:
    enum class Initially { Open, Folded };

    /// `name` is never translated: whether the section is folded is remembered by it.
    SectionBox(const QString& name, const QString& heading, Initially initially, QWidget* parent);

    void setHeading(const QString& text) { heading_->setText(text); }
    /// A label and its content, side by side or, if `wide`, one above the other. It is shown once it is in showRows().
    QWidget* newRow(const QString& label, const QString& tip, QWidget* content, bool wide = false);
    /// For a section whose rows are always the same.
    void addRow(QWidget* row);
    /// Adds a row of plain text.
    QLabel* addReading(const QString& label, const QString& tip);
    void showRows(const std::vector<QWidget*>& rows);

private:
    QToolButton* heading_ = new QToolButton;
    QWidget* body_ = new QWidget;
    QVBoxLayout* rows_ = new QVBoxLayout(body_);
};

/// Gives the label and the tooltip to each control in `content` that has none of its own.
void describeParts(QWidget& content, const QString& label, const QString& tip);

/// Makes a column hold just these widgets, in this order, and hides the others.
void showOnly(QVBoxLayout& column, const std::vector<QWidget*>& widgets);

}  // namespace b2scene::editor
