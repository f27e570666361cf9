#include <QCoreApplication>
#include <QLabel>
#include <QScopedValueRollback>
#include <QToolButton>

#include "app/editor/panels/inspector/property_pager.h"
#include "app/editor/panels/inspector/section_box.h"
#include "app/editor/panels/inspector/value_editor.h"
#include "app/editor/widgets/looks.h"
#include "app/editor/widgets/menu_button.h"
#include "app/editor/widgets/qt_text.h"
#include "model/base/overloaded.h"
#include "model/edit/properties.h"
#include "model/scene/names.h"
#include "model/yaml/scalars.h"

namespace b2scene::editor {
namespace {

using PropertiesUpdate = std::function<Properties(Properties)>;

struct PropertyType {
    const char* name;  // not yet translated
    PropertyValue blank;
    FieldInfo field;  // by which a value of this type gets the same editor as any field

    QString caption() const { return QCoreApplication::translate("PropertyType", name); }
};

/// In the order of PropertyValue's alternatives.
const std::vector<PropertyType>& propertyTypes() {
    const auto type = [](const char* name, PropertyValue blank, const Value& like, Role role = Role::Plain) {
        return PropertyType{
            name, std::move(blank), {.label = "Value", .prototype = like, .defaultValue = like, .role = role}};
    };
    // A whole number is edited as text, since it has more digits than any field.
    static const std::vector types{
        type(QT_TRANSLATE_NOOP("PropertyType", "Boolean"), false, false),
        type(QT_TRANSLATE_NOOP("PropertyType", "Integer"), std::int64_t{0}, std::string()),
        type(QT_TRANSLATE_NOOP("PropertyType", "Number"), 0.0, 0.0),
        type(QT_TRANSLATE_NOOP("PropertyType", "Text"), std::string(), std::string()),
        type(QT_TRANSLATE_NOOP("PropertyType", "Vector"), Vec2(), Vec2()),
        type(QT_TRANSLATE_NOOP("PropertyType", "Colour"), Color(), Color()),
        type(QT_TRANSLATE_NOOP("PropertyType", "Body"), BodyLink(), std::string(), Role::BodyName),
        type(QT_TRANSLATE_NOOP("PropertyType", "List"), PropertyList(), std::string())};
    return types;
}

Value toFieldValue(const PropertyValue& value) {
    return std::visit(Overloaded{[](std::int64_t whole) -> Value { return std::to_string(whole); },
                                 [](const BodyLink& link) -> Value { return link.body; },
                                 [](const PropertyList& list) -> Value { return edit::formatPropertyList(list); },
                                 [](const auto& other) -> Value { return other; }},
                      value);
}

/// A change of the old number is rounded, since several items may get it.
std::int64_t wholeNumberFrom(const std::string& text, std::int64_t old) {
    if (const auto whole = yaml::parseInteger(text)) return *whole;
    const auto typed = parseTypedFormula(toQt(text));
    const double number = typed ? typed->appliedTo(static_cast<double>(old)) : NAN;
    if (std::abs(number) < 1e13 &&
        (std::round(number) == number || typed->operation != edit::TypedNumber::Operation::Set))
        return std::llround(number);
    throw edit::Refusal(ValueEditor::tr("“%1” is not a whole number.").arg(toQt(text)).toStdString());
}

PropertyValue fromFieldValue(const Value& value, const PropertyValue& old) {
    return std::visit(
        Overloaded{
            [&](std::int64_t whole) -> PropertyValue { return wholeNumberFrom(std::get<std::string>(value), whole); },
            [&](const BodyLink& /*type*/) -> PropertyValue { return BodyLink{std::get<std::string>(value)}; },
            [&](const PropertyList& /*type*/) -> PropertyValue {
                return edit::parsePropertyList(std::get<std::string>(value));
            },
            [&]<class Type>(const Type& /*type*/) -> PropertyValue { return std::get<Type>(value); }},
        old);
}

class PropertyRow : public QWidget {
public:
    PropertyRow(Property property, Workspace& workspace,
                std::function<void(const PropertiesUpdate&, ValueEditor::Editing)> apply)
        : property_(std::move(property)), apply_(std::move(apply)), value_(newValueEditor(type().field, workspace)) {
        auto* types = new MenuButton([this](QMenu& menu) { offerTypes(menu); });
        types->showChoice(type().caption());
        describeParts(*types, ValueEditor::tr("Property type"), ValueEditor::tr("The type that the game gets"));
        auto* remove = new QToolButton;
        remove->setIcon(icon("close"));
        describeParts(*remove, ValueEditor::tr("Remove property"), ValueEditor::tr("Remove this property"));
        describeParts(*name_, ValueEditor::tr("Property name"), ValueEditor::tr("What the game calls this value"));
        value_->setObjectName("propertyValue");
        describeParts(*value_, ValueEditor::tr("Property value"), ValueEditor::tr("The value that the game gets"));

        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setSpacing(3);
        grid->addWidget(name_, 0, 0);
        grid->addWidget(types, 0, 1);
        grid->addWidget(remove, 0, 3);
        const bool isLong =
            std::holds_alternative<BodyLink>(property_.value) || std::holds_alternative<PropertyList>(property_.value);
        isLong ? grid->addWidget(value_, 1, 0, 1, 3) : grid->addWidget(value_, 0, 2);
        for (const auto& [column, stretch] : {std::pair(0, 4), {1, 4}, {2, isLong ? 0 : 6}})
            grid->setColumnStretch(column, stretch);

        connect(name_, &TextField::typed, this, [this](const QString& name) {
            const QScopedValueRollback renaming(typedName_, name.trimmed().toStdString());
            once([&](Properties all) { return edit::withPropertyRenamed(std::move(all), property_.name, typedName_); });
        });
        connect(remove, &QToolButton::clicked, this, [this] {
            once([this](Properties all) { return edit::withoutProperty(std::move(all), property_.name); });
        });
        connect(value_, &ValueEditor::edited, this,
                [this](const edit::ValueUpdate& update, ValueEditor::Editing editing) {
                    apply_(
                        [&](Properties all) {
                            return updated(std::move(all), [&](const PropertyValue& own) {
                                return fromFieldValue(update(toFieldValue(own)), own);
                            });
                        },
                        editing);
                });
    }

    enum class Name { Shown, Typed };

    bool isOf(const Property& property, Name name) const {
        return property.value.index() == property_.value.index() &&
               property.name == (name == Name::Shown ? property_.name : typedName_);
    }

    void present(const Property& property, bool mixed) {
        property_ = property;
        name_->showText(toQt(property.name));
        value_->present({.info = &type().field,
                         .value = toFieldValue(property.value),
                         .mixed = mixed,
                         .mixedAxes = {mixed, mixed}});
    }

    void startRenaming() {
        name_->setFocus();
        name_->selectAll();
    }

private:
    const PropertyType& type() const { return propertyTypes()[property_.value.index()]; }
    void once(const PropertiesUpdate& update) { apply_(update, ValueEditor::Editing::Once); }

    Properties updated(Properties all, const std::function<PropertyValue(const PropertyValue&)>& update) const {
        const auto own = std::ranges::find(all, property_.name, &Property::name);
        if (own != all.end()) own->value = update(own->value);
        return all;
    }

    void offerTypes(QMenu& menu) {
        for (const PropertyType& offered : propertyTypes()) {
            addChoice(menu, offered.caption(), &offered == &type(), [this, &offered] {
                once([&](Properties all) {
                    return updated(std::move(all),
                                   [&](const PropertyValue& own) { return edit::convertedLike(own, offered.blank); });
                });
            });
        }
    }

    Property property_;
    std::string typedName_;  // while it is being renamed
    std::function<void(const PropertiesUpdate&, ValueEditor::Editing)> apply_;
    TextField* name_ = new TextField;
    ValueEditor* value_;
};

class PropertiesEditor : public ValueEditor {
public:
    PropertiesEditor(const FieldInfo& info, Workspace& workspace) : ValueEditor(info, workspace) {
        auto* adder = new MenuButton([this](QMenu& menu) {
            for (const PropertyType& type : propertyTypes())
                menu.addAction(type.caption(), this, [this, &type] { addProperty(type.blank); });
        });
        adder->setObjectName("addProperty");
        adder->setAccessibleName(ValueEditor::tr("Add a property"));
        adder->showChoice(ValueEditor::tr("Add a property"), icon("plus"));
        note_->setObjectName("faint");
        column_->setSpacing(3);
        column_->addWidget(pager_);
        column_->addWidget(note_);
        column_->addWidget(adder);
        row().addLayout(column_);
        connect(pager_, &PropertyPager::turned, this, [this] { showPage(); });
    }

    bool isWide() const override { return true; }

    void present(const edit::SharedField& field) override {
        field_ = field;
        note_->setVisible(field.mixed);
        showPage();
    }

private:
    /// A row stays with its property, since a press on it may first commit a typed name that shifts the page.
    void showPage() {
        const Properties properties = pager_->choose(std::get<Properties>(field_.value));
        std::vector<PropertyRow*> spare = std::exchange(rows_, std::vector<PropertyRow*>(properties.size()));
        for (const auto name : {PropertyRow::Name::Shown, PropertyRow::Name::Typed}) {
            for (std::size_t index = 0; index < properties.size(); ++index) {
                const auto found = std::ranges::find_if(
                    spare, [&](const PropertyRow* row) { return row->isOf(properties[index], name); });
                if (rows_[index] || found == spare.end()) continue;
                rows_[index] = *found;
                spare.erase(found);
            }
        }
        for (PropertyRow* row : spare) {
            // Later, because its own signal may have led here.
            column_->removeWidget(row);
            row->hide();
            row->deleteLater();
        }
        for (std::size_t index = 0; index < properties.size(); ++index) {
            PropertyRow*& row = rows_[index];
            if (!row) {
                row = new PropertyRow(
                    properties[index], workspace(),
                    [this](const PropertiesUpdate& update, Editing editing) { apply(update, editing); });
            }
            const int place = static_cast<int>(index) + 1;  // below the pager
            if (column_->indexOf(row) != place) {
                column_->removeWidget(row);
                column_->insertWidget(place, row);
                row->show();
            }
            row->present(properties[index], field_.mixedProperties.contains(properties[index].name));
        }
    }

    void apply(const PropertiesUpdate& update, Editing editing) {
        Q_EMIT edited([&](const Value& old) { return update(std::get<Properties>(old)); }, editing);
    }

    void addProperty(const PropertyValue& blank) {
        // The name must be free on every item, also among the properties that are not shown.
        std::set<std::string> taken;
        apply(
            [&taken](Properties all) {
                for (const Property& property : all) taken.insert(property.name);
                return all;
            },
            Editing::Once);
        const std::string name =
            NameSource([&taken](const std::string& wish) { return taken.contains(wish); }).like("property");
        pager_->turnToTheEnd();
        apply([&](Properties all) { return edit::withProperty(std::move(all), name, blank); }, Editing::Once);
        if (!rows_.empty()) rows_.back()->startRenaming();
    }

    QVBoxLayout* column_ = new QVBoxLayout;
    QLabel* note_ = new QLabel(ValueEditor::tr("Only those that all have are shown."));
    PropertyPager* pager_ = new PropertyPager;
    edit::SharedField field_;
    std::vector<PropertyRow*> rows_;
};

}  // namespace

ValueEditor* newPropertiesEditor(const FieldInfo& info, Workspace& workspace) {
    return std::holds_alternative<Properties>(info.prototype) ? new PropertiesEditor(info, workspace) : nullptr;
}

}  // namespace b2scene::editor
