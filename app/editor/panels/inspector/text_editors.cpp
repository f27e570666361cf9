#include <QAction>
#include <QCompleter>
#include <QPointer>
#include <QStringListModel>

#include "app/editor/actions/image_commands.h"
#include "app/editor/files/opening.h"
#include "app/editor/panels/inspector/value_editor.h"
#include "app/editor/widgets/looks.h"
#include "app/editor/widgets/qt_text.h"
#include "app/editor/widgets/text_area.h"
#include "model/base/files.h"
#include "model/scene/keys.h"

namespace b2scene::editor {
namespace {

class LineEditor : public ValueEditor {
public:
    /// With a side, it edits that one of two names.
    LineEditor(const FieldInfo& info, Workspace& workspace, std::optional<std::size_t> side = {})
        : ValueEditor(info, workspace), field_(add(new TextField)), side_(side) {
        connect(field_, &TextField::typed, this, [this](const QString& text) { choose(text.trimmed().toStdString()); });
        if (info.role != Role::Plain) offerNames();
        if (info.role == Role::BodyName || info.role == Role::Side) offerPicking();
    }

    void present(const edit::SharedField& field) override {
        Value value = field.value;
        const std::span<const std::string> names = namesIn(value);
        const bool isShown = !field.mixed && side_.value_or(0) < names.size();
        field_->showText(isShown ? toQt(names[side_.value_or(0)]) : QString(), field.mixed ? mixedText() : QString());
    }

private:
    void choose(const std::string& name) {
        if (!side_) return setTo(name);
        const auto update = [&](Value old) {
            auto& names = std::get<Names>(old);
            names.resize(2);
            names[*side_] = name;
            return old;
        };
        Q_EMIT edited(update, Editing::Once);
    }

    /// The list is made only when it is wanted, since a scene may hold very many names.
    void offerNames() {
        auto* names = new QStringListModel(this);
        auto* completer = new QCompleter(names, this);
        completer->setCaseSensitivity(Qt::CaseInsensitive);
        completer->setFilterMode(Qt::MatchContains);
        completer->setWidget(field_);
        const auto offer = [=, this](const QString& typed) {
            names->setStringList(candidates());
            completer->setCompletionPrefix(typed);
            completer->complete();
        };
        connect(field_, &QLineEdit::textEdited, this, offer);
        QAction* list = field_->addAction(icon("chevron-down"), QLineEdit::TrailingPosition);
        list->setText(ValueEditor::tr("Choose from a list"));
        connect(list, &QAction::triggered, this, [offer] { offer({}); });
        connect(completer, qOverload<const QString&>(&QCompleter::highlighted), this, [this](const QString& name) {
            field_->setText(name);
            field_->setModified(true);
        });
        // While the list is open, Enter does not reach the window.
        connect(field_, &QLineEdit::returnPressed, &workspace(), &Workspace::viewportWanted);
        connect(completer, qOverload<const QString&>(&QCompleter::activated), this, [this](const QString& name) {
            field_->setModified(false);
            choose(name.toStdString());
            Q_EMIT workspace().viewportWanted();
        });
    }

    void offerPicking() {
        QAction* pick = field_->addAction(icon("pick"), QLineEdit::TrailingPosition);
        pick->setObjectName("pickBody");
        pick->setText(ValueEditor::tr("Pick a body in the scene"));
        connect(pick, &QAction::triggered, this, [this] {
            Q_EMIT workspace().bodyWanted([editor = QPointer(this)](const std::string& name) {
                if (editor) editor->choose(name);
            });
        });
    }

    QStringList candidates() const {
        const Scene& scene = workspace().current().scene();
        QStringList names;
        if (info().role == Role::Side) {
            for (const NamedFilter& named : workspace().current().compiled().matrix().filters())
                names << toQt(named.name);
        }
        if (info().role == Role::BodyName || info().role == Role::Side) {
            for (const BodyId id : scene.bodies().ids()) names << toQt(scene[id].name);
        } else if (info().role == Role::JointName) {
            for (const JointId id : scene.joints().ids()) names << toQt(scene[id].name);
        } else {
            for (const std::string& key : namedKeys()) names << toQt(key);
        }
        return names;
    }

    TextField* field_;
    std::optional<std::size_t> side_;
};

class SidesEditor : public ValueEditor {
public:
    SidesEditor(const FieldInfo& info, Workspace& workspace) : ValueEditor(info, workspace) {
        row().setDirection(QBoxLayout::TopToBottom);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        for (std::size_t side = 0; side < sides_.size(); ++side) {
            sides_[side] = add(new LineEditor(info, workspace, side));
            connect(sides_[side], &ValueEditor::edited, this, &ValueEditor::edited);
        }
    }

    void present(const edit::SharedField& field) override {
        for (LineEditor* side : sides_) side->present(field);
    }

private:
    std::array<LineEditor*, 2> sides_{};
};

/// Shows the path as the saved file has it, which after Save As is not as the document holds it.
class PathEditor : public ValueEditor {
public:
    PathEditor(const FieldInfo& info, Workspace& workspace) : ValueEditor(info, workspace), field_(add(new TextField)) {
        connect(field_, &TextField::typed, this, [this](const QString& text) {
            if (!text.trimmed().isEmpty()) choose(shownFolder() / toPath(text));
        });
        QAction* browse = field_->addAction(icon("folder"), QLineEdit::TrailingPosition);
        browse->setText(ValueEditor::tr("Choose a file"));
        connect(browse, &QAction::triggered, this, [this] {
            const auto ask = this->info().role == Role::ScenePath ? askForScene : askForImage;
            if (const auto file = ask(this, shownFolder())) choose(*file);
        });
    }

    void present(const edit::SharedField& field) override {
        if (field.mixed) return field_->showText({}, mixedText());
        field_->showText(
            toQt(relativePath(workspace().current().baseFolder() / std::get<std::string>(field.value), shownFolder())));
    }

private:
    std::filesystem::path shownFolder() const {
        const Document& document = workspace().current();
        return document.path().empty() ? document.baseFolder() : folderOf(document.path());
    }

    void choose(const std::filesystem::path& file) { setTo(relativePath(file, workspace().current().baseFolder())); }

    TextField* field_;
};

class ProseEditor : public ValueEditor {
public:
    ProseEditor(const FieldInfo& info, Workspace& workspace) : ValueEditor(info, workspace), text_(add(new TextArea)) {
        connect(text_, &QPlainTextEdit::textChanged, this, [this] {
            Q_EMIT edited([this](const Value& /*old*/) { return text_->toPlainText().toStdString(); },
                          Editing::InSeries);
        });
    }

    bool isWide() const override { return true; }

    void present(const edit::SharedField& field) override {
        const QString text = toQt(std::get<std::string>(field.value));
        const QSignalBlocker blocker(text_);
        if (text != text_->toPlainText()) text_->setPlainText(text);
        fitHeight();
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { fitHeight(); }

private:
    void fitHeight() {
        constexpr int kMargins = 20;  // pixels, both sides together
        const int line = fontMetrics().lineSpacing();
        const QRect wrapped =
            fontMetrics().boundingRect({0, 0, width() - kMargins, 0}, Qt::TextWordWrap, text_->toPlainText());
        text_->setFixedHeight(std::clamp(wrapped.height(), 3 * line, 9 * line) + kMargins);
    }

    TextArea* text_;
};

class NamesEditor : public ValueEditor {
public:
    NamesEditor(const FieldInfo& info, Workspace& workspace)
        : ValueEditor(info, workspace), field_(add(new TextField)) {
        connect(field_, &TextField::typed, this, [this](const QString& text) {
            Names names;
            for (const QString& part : text.split(',')) {
                if (!part.trimmed().isEmpty()) names.push_back(part.trimmed().toStdString());
            }
            Q_EMIT edited([&](const Value& old) { return withUnshown(names, std::get<Names>(old)); }, Editing::Once);
        });
    }

    void present(const edit::SharedField& field) override {
        shown_ = std::get<Names>(field.value);
        field_->showText(toQt(join(shown_, ", ")), field.mixed ? mixedText() : ValueEditor::tr("one, another"));
    }

private:
    /// Of several items, only the names that all have are shown. Each keeps its others.
    Names withUnshown(Names typed, const Names& own) const {
        for (const std::string& name : own) {
            if (std::ranges::count(shown_, name) + std::ranges::count(typed, name) == 0) typed.push_back(name);
        }
        return typed;
    }

    Names shown_;
    TextField* field_;
};

}  // namespace

ValueEditor* newTextEditor(const FieldInfo& info, Workspace& workspace) {
    if (std::holds_alternative<Names>(info.prototype) && info.role == Role::Side)
        return new SidesEditor(info, workspace);
    if (std::holds_alternative<Names>(info.prototype)) return new NamesEditor(info, workspace);
    if (!std::holds_alternative<std::string>(info.prototype)) return nullptr;
    if (info.role == Role::Prose) return new ProseEditor(info, workspace);
    if (info.role == Role::LayerName) return nullptr;
    if (info.role == Role::FilePath || info.role == Role::ScenePath) return new PathEditor(info, workspace);
    return new LineEditor(info, workspace);
}

}  // namespace b2scene::editor
