#pragma once

#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <string_view>
#include <vector>

namespace b2scene::editor {

/// Asks for a few numbers. It cannot be accepted with one that is out of its range.
class NumberDialog : public QDialog {
    Q_OBJECT

public:
    NumberDialog(const QString& title, const QString& action, QWidget* parent);

    /// One without a unit is a count, and is rounded.
    void addNumber(const QString& label, std::string_view unit, double value, double minimum, double maximum);
    /// A whole number.
    void addCount(const QString& label, int value, int minimum, int maximum) {
        addNumber(label, {}, value, minimum, maximum);
    }
    /// In the order in which they were added.
    double number(std::size_t index) const { return numbers_.at(index); }

    /// Not with the same key press or click by which a number was refused.
    void accept() override;

Q_SIGNALS:
    void numbersChanged();

private:
    void refuse(const QString& why);

    QFormLayout* form_ = new QFormLayout;
    QLabel* refusal_;
    bool justRefused_ = false;
    std::vector<double> numbers_;
};

}  // namespace b2scene::editor
