#include "app/editor/help/menu_commands.h"
#include "tests/editor/help/window_tour.h"

namespace b2scene::test {
namespace {

/// Writes every text in full-width letters, so that a Latin one shows what was not translated.
class PseudoTranslator : public QTranslator {
public:
    bool isEmpty() const override { return false; }

    QString translate(const char* /*context*/, const char* source, const char* /*hint*/, int /*count*/) const override {
        constexpr char16_t kToFullWidth = u'ａ' - u'a';
        QString text = QString::fromUtf8(source);

        for (QChar& letter : text) {
            if (letter >= 'a' && letter <= 'z') letter = QChar(letter.unicode() + kToFullWidth);
        }
        return text;
    }
};

class Translation : public WindowTour {
protected:
    void SetUp() override {
        QCoreApplication::installTranslator(&translator_);
        WindowTour::SetUp();
    }

    void expectTranslated(const QString& text) {
        // Markup, numbers in hex, paths, a field's key in the file, and the name of a new scene's category.
        static const QRegularExpression kVerbatim(R"(<[^>]*>|&\w+;|0x\w+|#\w+|\S*/\S*|ｆｉｌｅ: [\w.]+|Default)");
        static const QRegularExpression kLatin("[a-z]");
        if (seen.contains(text)) return;
        seen << text;
        EXPECT_FALSE(QString(text).remove(kVerbatim).contains(kLatin)) << text.toStdString();
    }

    void inspectRows(const QAbstractItemModel& model, const QModelIndex& parent) {
        for (int row = 0; row < model.rowCount(parent); ++row) {
            const QModelIndex index = model.index(row, 0, parent);
            for (const int role : {Qt::DisplayRole, Qt::ToolTipRole, Qt::AccessibleTextRole})
                expectTranslated(index.data(role).toString());
            if (model.hasChildren(index)) inspectRows(model, index);
        }
    }

    void inspect(const QWidget& widget) {
        // These hold sentences that the model makes, or the names of files.
        static const QStringList kEnglish{"reasons",      "problemList", "controlList", "addControl",
                                          "ruleList",     "addRule",     "findings",    "consequences",
                                          "sceneBrowser", "commandList", "manualPages", "notice"};
        for (const char* property : {"toolTip", "accessibleName", "placeholderText", "windowTitle"}) {
            if (&widget != window.get()) expectTranslated(widget.property(property).toString().remove("b2scene"));
        }
        if (kEnglish.contains(widget.objectName())) return;
        if (widget.inherits("QLabel") || widget.inherits("QAbstractButton"))
            expectTranslated(widget.property("text").toString());
        if (const auto* view = qobject_cast<const QAbstractItemView*>(&widget)) inspectRows(*view->model(), {});
        if (const auto* box = qobject_cast<const QComboBox*>(&widget)) inspectRows(*box->model(), {});
        if (const auto* button = qobject_cast<const QPushButton*>(&widget); button && button->menu()) {
            Q_EMIT button->menu()->aboutToShow();
            for (const QAction* choice : button->menu()->actions()) expectTranslated(choice->text());
        }
        for (const QWidget* child : widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (child->isVisible()) inspect(*child);
        }
    }

    QStringList sectionOrder() const {
        QApplication::processEvents();
        std::map<int, QString> names;
        for (const QWidget* heading : window->findChildren<QWidget*>("heading")) {
            if (heading->isVisible()) names[heading->parentWidget()->y()] = heading->parentWidget()->objectName();
        }
        QStringList order;
        for (const auto& [y, name] : names) order << name;
        return order;
    }

    void returnToEnglish() {
        QCoreApplication::removeTranslator(&translator_);
        restart();
    }

    QSet<QString> seen;

private:
    PseudoTranslator translator_;
};

TEST_F(Translation, ReachesAllThatTheWindowAndItsDialogsShow) {
    tour([this](QWidget& top) { inspect(top); });
    for (const editor::MenuCommand& command : editor::commandsIn(*window->menuBar())) {
        if (command.menus.contains("Eｘａｍｐｌｅｓ")) continue;
        for (const QString& text : command.menus + QStringList{command.name, command.tip}) expectTranslated(text);
    }
    EXPECT_TRUE(seen.contains("Fｒｉｃｔｉｏｎ"));
    EXPECT_TRUE(seen.contains("Pｏｓｉｔｉｏｎ ｘ (ｍ)"));
}

TEST_F(Translation, ChangesNeitherTheOrderOfSectionsNorWhichAreFolded) {
    const auto selectHeavyBody = [this] {
        open("bodies: [{name: a, type: dynamic, mass_data: {mass: 2}, fixtures: [circle: {radius: 1}]}]");
        select({"a"});
    };
    selectHeavyBody();
    const QStringList translated = sectionOrder();
    find("massReading")->parentWidget()->parentWidget()->parentWidget()->findChild<QToolButton*>("heading")->click();
    returnToEnglish();
    selectHeavyBody();
    EXPECT_EQ(sectionOrder(), translated);
    EXPECT_FALSE(isShown("massReading"));
}

}  // namespace
}  // namespace b2scene::test
