#include <QInputDialog>

#include "app/editor/panels/inspector/value_editor.h"
#include "app/editor/widgets/looks.h"
#include "app/editor/widgets/menu_button.h"
#include "app/editor/widgets/qt_text.h"

namespace b2scene::editor {
namespace {

/// A menu of names from the matrix.
class MatrixMenuEditor : public ValueEditor {
public:
    MatrixMenuEditor(const FieldInfo& info, Workspace& workspace)
        : ValueEditor(info, workspace), button_(add(new MenuButton([this](QMenu& menu) { fill(menu); }))) {}

    void present(const edit::SharedField& field) final {
        shown_ = field.mixed ? std::nullopt : std::optional(field.value);
        if (field.mixed) return button_->showChoice(mixedText());
        describe(field.value, *button_);
    }

protected:
    /// Unless it is overridden, the value is one name.
    virtual void describe(const Value& value, MenuButton& button) const {
        button.showChoice(value == info().defaultValue ? ValueEditor::tr("none") : toQt(std::get<std::string>(value)));
    }
    virtual void fill(QMenu& menu) = 0;

    const Matrix& matrix() const { return workspace().current().compiled().matrix(); }
    const std::optional<Value>& shown() const { return shown_; }

    void offer(QMenu& menu, const QString& text, const Value& value, const QIcon& icon = {}) {
        addChoice(
            menu, text, shown_ == value, [this, value] { setTo(value); }, icon);
    }

private:
    MenuButton* button_;
    std::optional<Value> shown_;
};

class CategorySetEditor : public MatrixMenuEditor {
public:
    using MatrixMenuEditor::MatrixMenuEditor;

private:
    bool isMask() const { return info().role == Role::Mask; }

    void describe(const Value& value, MenuButton& button) const override {
        const auto* set = std::get_if<CategorySet>(&value);
        if (!set)
            return button.showChoice(isMask() ? ValueEditor::tr("auto (as the matrix says)") : ValueEditor::tr("none"));
        if (const Bits* bits = std::get_if<Bits>(set))
            return button.showChoice(toQt(concat(formatBits(*bits), "  ", join(matrix().namesOf(*bits), ", "))));
        const Names* names = std::get_if<Names>(set);
        if (!names || names->empty())
            return button.showChoice(names ? ValueEditor::tr("nothing") : ValueEditor::tr("everything"));
        const auto first = matrix().findCategory(names->front());
        button.showChoice(toQt(join(*names, ", ")),
                          first && !isMask() ? swatch(matrix().filters()[*first].color) : QIcon());
    }

    void fill(QMenu& menu) override {
        if (isMask()) {
            offer(menu, ValueEditor::tr("Auto: as the matrix says"), Unset{});
            offer(menu, ValueEditor::tr("Everything"), CategorySet(AllCategories{}));
            offer(menu, ValueEditor::tr("Nothing"), CategorySet(Names()));
            menu.addSeparator();
            return addToggles(menu);
        }
        for (const NamedFilter& category : matrix().categories())
            offer(menu, toQt(category.name), CategorySet(Names{category.name}), swatch(category.color));
        menu.addSeparator();
        addToggles(*menu.addMenu(ValueEditor::tr("Several")));
        offer(menu, ValueEditor::tr("None"), Unset{});
    }

    Fixture firstSelectedFixture() const {
        const Document& document = workspace().current();
        const std::set<FixtureRef> fixtures = fixturesIn(document.scene(), document.selection());
        return fixtures.empty() ? Fixture() : document.scene()[*fixtures.begin()];
    }

    /// The categories that the value comes to. A mask on auto starts from the fixture's row.
    Names membersOf(const Value& value, Fixture fixture) const {
        const auto* set = std::get_if<CategorySet>(&value);
        if (!set && !isMask()) return {};
        fixture.mask = set ? std::optional(*set) : std::nullopt;
        return matrix().namesOf(matrix().filterOf(fixture).mask);
    }

    void addToggles(QMenu& menu) {
        const Names members = shown() ? membersOf(*shown(), firstSelectedFixture()) : Names();
        for (const NamedFilter& category : matrix().categories()) {
            const bool isMember = std::ranges::find(members, category.name) != members.end();
            addChoice(menu, toQt(category.name), isMember, [this, isMember, name = category.name] {
                const Fixture first = firstSelectedFixture();
                Q_EMIT edited(
                    [&](const Value& old) {
                        Names names = membersOf(old, first);
                        std::erase(names, name);
                        if (!isMember) names.push_back(name);
                        return CategorySet(names);
                    },
                    Editing::Once);
            });
        }
    }
};

class PresetEditor : public MatrixMenuEditor {
public:
    using MatrixMenuEditor::MatrixMenuEditor;

private:
    void fill(QMenu& menu) override {
        offer(menu, ValueEditor::tr("None"), std::string());
        for (const NamedFilter& named : matrix().filters()) {
            if (named.isPreset) offer(menu, toQt(named.name), named.name, swatch(named.color));
        }
    }
};

class MaterialEditor : public MatrixMenuEditor {
public:
    using MatrixMenuEditor::MatrixMenuEditor;

private:
    void fill(QMenu& menu) override {
        offer(menu, ValueEditor::tr("None"), std::string());
        for (const Material& material : matrix().materials()) offer(menu, toQt(material.name), material.name);
        menu.addSeparator();
        menu.addAction(ValueEditor::tr("Edit Materials…"), this,
                       [this] { Q_EMIT workspace().matrixEntryWanted({MatrixList::Materials}); });
    }
};

class GroupEditor : public MatrixMenuEditor {
public:
    using MatrixMenuEditor::MatrixMenuEditor;

private:
    static QString captionOf(const QString& name, int index) {
        if (index == 0) return name;
        return (index < 0 ? ValueEditor::tr("%1 (never collide)") : ValueEditor::tr("%1 (always collide)")).arg(name);
    }

    void describe(const Value& value, MenuButton& button) const override {
        const auto& group = std::get<GroupChoice>(value);
        if (const int* index = std::get_if<int>(&group))
            return button.showChoice(*index == 0 ? ValueEditor::tr("none")
                                                 : captionOf(QString::number(*index), *index));
        const auto& name = std::get<std::string>(group);
        button.showChoice(captionOf(toQt(name), matrix().findGroup(name).value_or(0)));
    }

    void fill(QMenu& menu) override {
        offer(menu, ValueEditor::tr("None"), GroupChoice(0));
        for (const Group& group : matrix().groups())
            offer(menu, captionOf(toQt(group.name), group.index), GroupChoice(group.name));
        menu.addSeparator();
        menu.addAction(ValueEditor::tr("By Number…"), this, [this] {
            bool accepted = false;
            const int index =
                QInputDialog::getInt(this, ValueEditor::tr("Group"), modelText(info().help), -1,
                                     static_cast<int>(info().minimum), static_cast<int>(info().maximum), 1, &accepted);
            if (accepted) setTo(GroupChoice(index));
        });
    }
};

}  // namespace

ValueEditor* newFilterEditor(const FieldInfo& info, Workspace& workspace) {
    if (std::holds_alternative<CategorySet>(info.prototype)) return new CategorySetEditor(info, workspace);
    if (std::holds_alternative<GroupChoice>(info.prototype)) return new GroupEditor(info, workspace);
    if (info.role == Role::PresetName) return new PresetEditor(info, workspace);
    if (info.role == Role::MaterialName) return new MaterialEditor(info, workspace);
    return nullptr;
}

}  // namespace b2scene::editor
