#pragma once

#include <QAbstractItemView>
#include <QLabel>
#include <functional>

namespace b2scene::editor {

/// Faint text over a widget that has nothing to show, which says what to do. Clicks pass through it.
class EmptyHint : public QLabel {
public:
    explicit EmptyHint(QWidget& area);

    /// No text hides it.
    void present(const QString& plainText);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

/// Shows what `hint` returns whenever the view, which must have its model, is left without rows.
void hintWhenEmpty(QAbstractItemView& view, const std::function<QString()>& hint);

}  // namespace b2scene::editor
