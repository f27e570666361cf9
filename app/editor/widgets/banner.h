#pragma once

#include <QFrame>
#include <QHBoxLayout>
#include <QLabel>
#include <functional>
#include <vector>

namespace b2scene::editor {

/// A message or a question above the scene. Unlike a dialog it cannot catch a key that was meant for something else.
class Banner : public QFrame {
    Q_OBJECT

public:
    struct Choice {
        QString name;  // never translated
        QString text;
        QString tip;
        std::function<void()> run;
    };

    /// It is hidden until it has something to present.
    explicit Banner(const QString& name);

    void present(const QString& plainText, const std::vector<Choice>& choices);

private:
    QLabel* text_ = new QLabel;
    QHBoxLayout* buttons_ = new QHBoxLayout;
};

}  // namespace b2scene::editor
