#include "app/editor/collision/entry_dialogs.h"

#include <QColorDialog>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMouseEvent>
#include <QPushButton>

#include "app/editor/collision/edit_dialog.h"
#include "app/editor/support/examples.h"
#include "app/editor/support/looks.h"
#include "app/editor/support/qt_text.h"
#include "model/advice/filter_usage.h"
#include "model/edit/collision/categories.h"
#include "model/edit/collision/presets.h"
#include "render/theme.h"

namespace b2scene::editor {
namespace {

/// Any file may be linked to by a level that is not open.
edit::OldName oldNameRuleOf(const Document& document) {
    const bool mayBeShared =
        document.scene().collision.link || (!document.path().empty() && !isExample(document.path()));
    return mayBeShared ? edit::OldName::Keep : edit::OldName::Forget;
}

QLineEdit* addNameField(EditDialog& dialog, const std::string& name) {
    auto* field = dialog.addField("name", EditDialog::tr("Name"),
                                  EditDialog::tr("Its name in scenes and in exported code"), new QLineEdit(toQt(name)));
    field->selectAll();
    field->setFocus();
    return field;
}

std::string nameTypedIn(const QLineEdit& field) {
    return field.text().trimmed().toStdString();
}

/// Bits to tick, under their categories' names. One that has no category goes by the presets that are on it.
class BitList : public QListWidget {
public:
    BitList(const Matrix& matrix, Bits ticked, Bits offered) {
        setIconSize({16, 16});
        setSelectionMode(NoSelection);
        for (const NamedFilter& category : matrix.categories()) {
            addBit(toQt(category.name), swatch(category.color), category.filter.category, ticked);
            offered &= ~category.filter.category;
        }
        for (int bit = 0; bit < kCategoryLimit; ++bit) {
            const Bits single = Bits{1} << bit;
            Names owners;
            for (const NamedFilter& named : matrix.filters()) {
                if ((named.filter.category & single) != 0) owners.push_back(named.name);
            }
            if ((offered & single) != 0)
                addBit(EditDialog::tr("Bit %1  %2").arg(bit).arg(toQt(join(owners, ", "))), swatch(defaultColor(bit)),
                       single, ticked);
        }
    }

    Bits ticked() const {
        Bits bits = 0;
        for (int row = 0; row < count(); ++row) {
            if (item(row)->checkState() == Qt::Checked) bits |= item(row)->data(Qt::UserRole).toULongLong();
        }
        return bits;
    }

protected:
    /// The whole row is the tick box.
    void mouseReleaseEvent(QMouseEvent* event) override {
        QListWidgetItem* entry = event->button() == Qt::LeftButton ? itemAt(event->pos()) : nullptr;
        const bool wasTicked = entry && entry->checkState() == Qt::Checked;
        QListWidget::mouseReleaseEvent(event);
        if (entry) entry->setCheckState(wasTicked ? Qt::Unchecked : Qt::Checked);
    }

private:
    void addBit(const QString& text, const QIcon& icon, Bits bit, Bits ticked) {
        auto* entry = new QListWidgetItem(icon, text, this);
        entry->setData(Qt::UserRole, qulonglong{bit});
        entry->setCheckState((ticked & bit) != 0 ? Qt::Checked : Qt::Unchecked);
    }
};

/// Qt's dialog as a part of another, to which it leaves Enter and Esc.
class InlineColorPicker : public QColorDialog {
public:
    InlineColorPicker() {
        setOptions(NoButtons | DontUseNativeDialog);
        setWindowFlags(Qt::Widget);
        for (QPushButton* button : findChildren<QPushButton*>()) button->setAutoDefault(false);
    }

protected:
    void keyPressEvent(QKeyEvent* event) override { event->ignore(); }
};

enum class MaskSource { Matrix, Everything, Ticked };

MaskSource maskSourceOf(const Preset& preset, const Filter& filter) {
    if (!preset.mask) return MaskSource::Matrix;
    return filter.mask == kAllBits ? MaskSource::Everything : MaskSource::Ticked;
}

}  // namespace

void askToAddCategory(Workbench& bench) {
    auto* dialog = new EditDialog(bench, EditDialog::tr("Add Category"), EditDialog::tr("Add"));
    const QLineEdit* name = addNameField(*dialog, "");
    dialog->openForNaming(*name, [name](const Scene& scene) { return edit::addCategory(scene, nameTypedIn(*name)); });
}

void askToAddGroup(Workbench& bench) {
    auto* dialog = new EditDialog(bench, EditDialog::tr("Add Group"), EditDialog::tr("Add"));
    const QLineEdit* name = addNameField(*dialog, "");
    auto* rule = dialog->addField("rule", EditDialog::tr("Its members"),
                                  EditDialog::tr("Among its members, a group overrules the matrix"), new QComboBox);
    rule->addItems({EditDialog::tr("Never collide with each other"), EditDialog::tr("Always collide with each other")});
    dialog->openForNaming(*name, [name, rule](const Scene& scene) {
        return edit::addGroup(scene, nameTypedIn(*name), static_cast<edit::GroupRule>(rule->currentIndex()));
    });
}

void askToRename(Workbench& bench, MatrixRef entry) {
    auto* dialog = new EditDialog(bench, EditDialog::tr("Rename"), EditDialog::tr("Rename"));
    const QLineEdit* name = addNameField(*dialog, edit::namesOf(bench.document().scene().collision, entry).front());
    dialog->openForNaming(*name, [name, entry, oldName = oldNameRuleOf(bench.document())](const Scene& scene) {
        return edit::renameEntry(scene, entry, nameTypedIn(*name), oldName);
    });
}

void askToRecolor(Workbench& bench, std::size_t category) {
    auto* dialog = new EditDialog(bench, EditDialog::tr("Change Colour"), EditDialog::tr("Change"));
    for (int bit = 0; bit < QColorDialog::customCount(); ++bit)
        QColorDialog::setCustomColor(bit, render::toQColor(defaultColor(bit)));
    auto* picker = new InlineColorPicker;
    picker->setCurrentColor(render::toQColor(bench.document().compiled().matrix().filters()[category].color));
    dialog->form().addRow(picker);
    dialog->openForEdit([picker, category](const Scene& scene) {
        return edit::recolorCategory(scene, category, render::fromQColor(picker->currentColor()));
    });
}

void askToMoveBit(Workbench& bench, std::size_t category) {
    const std::vector<Category>& categories = bench.document().scene().collision.categories;
    auto* dialog = new EditDialog(bench, EditDialog::tr("Move to Another Bit"), EditDialog::tr("Move"));
    dialog->addText(EditDialog::tr("“%1” keeps its pairs and its fixtures. Export the matrix again afterwards.")
                        .arg(toQt(categories[category].name)));
    auto* bits =
        dialog->addField("bit", EditDialog::tr("Bit"),
                         EditDialog::tr("Box2D 2.4 holds bits 0 to 15 without a contact filter"), new QComboBox);
    for (int bit = 0; bit < kCategoryLimit; ++bit) {
        const bool own = bit == categories[category].bit;
        if (!own && std::ranges::find(categories, bit, &Category::bit) != categories.end()) continue;
        bits->addItem(toQt(concat(bit, "  (", formatBits(Bits{1} << bit), ")")), bit);
        if (own) bits->setCurrentIndex(bits->count() - 1);
    }
    dialog->openForEdit([bits, category](const Scene& scene) {
        return edit::moveCategoryToBit(scene, category, bits->currentData().toInt());
    });
}

void askToRemoveCategory(Workbench& bench, std::size_t category) {
    Document& document = bench.document();
    const Scene& scene = document.scene();
    const Matrix& matrix = document.compiled().matrix();
    const int count = FilterUsage(scene, matrix).counts()[category];
    const auto isOnIt = [&](const NamedFilter& named) {
        return named.isPreset && (named.filter.category & matrix.filters()[category].filter.category) != 0;
    };
    const edit::OldName oldName = oldNameRuleOf(document);
    const bool servesLevels = scene.collision.link || (scene.bodies().empty() && oldName == edit::OldName::Keep);
    if (count == 0 && !servesLevels && std::ranges::none_of(matrix.filters(), isOnIt)) {
        document.apply(EditDialog::tr("Remove Category"), edit::removeCategory(scene, category, std::nullopt, oldName));
        return;
    }

    auto* dialog = new EditDialog(bench, EditDialog::tr("Remove Category"), EditDialog::tr("Remove"));
    dialog->addText(EditDialog::tr("Fixtures in “%1” in this scene: %2.")
                        .arg(toQt(matrix.filters()[category].name), QString::number(count)));
    if (servesLevels)
        dialog->addText(
            EditDialog::tr("Other levels that use it follow the replacement. Without one, they will have errors."));
    auto* heirs =
        dialog->addField("replacement", EditDialog::tr("They become"),
                         EditDialog::tr("The category that takes over its fixtures and presets"), new QComboBox);
    for (std::size_t other = 0; other < matrix.categories().size(); ++other) {
        if (other != category)
            heirs->addItem(swatch(matrix.filters()[other].color), toQt(matrix.filters()[other].name),
                           qulonglong{other});
    }
    heirs->addItem(EditDialog::tr("No category"));
    dialog->openForEdit([heirs, category, oldName](const Scene& current) {
        const QVariant heir = heirs->currentData();
        return edit::removeCategory(
            current, category, heir.isValid() ? std::optional<std::size_t>(heir.toULongLong()) : std::nullopt, oldName);
    });
}

void askToEditPreset(Workbench& bench, std::optional<std::size_t> index) {
    const Matrix& matrix = bench.document().compiled().matrix();
    const Preset before = index ? bench.document().scene().collision.presets[*index] : Preset{.mask = Names{}};
    const Filter filter = index ? matrix.filters()[matrix.categories().size() + *index].filter : Filter{0, 0};
    Bits offered = filter.mask == kAllBits ? 0 : filter.mask;
    for (const NamedFilter& named : matrix.filters()) offered |= named.filter.category;

    auto* dialog = new EditDialog(bench, index ? EditDialog::tr("Edit Preset") : EditDialog::tr("Add Preset"),
                                  index ? EditDialog::tr("Change") : EditDialog::tr("Add"));
    const QLineEdit* name = addNameField(*dialog, before.name);
    const auto* categories = dialog->addField("categories", EditDialog::tr("Counts as"),
                                              EditDialog::tr("The categories that others see in it"),
                                              new BitList(matrix, filter.category, offered));
    auto* source = dialog->addField("maskSource", EditDialog::tr("May touch"),
                                    EditDialog::tr("The other side must allow it too"), new QComboBox);
    auto* partners = new BitList(matrix, filter.mask, offered);
    describe(*partners, "partners", EditDialog::tr("May touch"), source->toolTip());
    dialog->form().addRow(QString(), partners);
    QObject::connect(source, &QComboBox::currentIndexChanged, partners,
                     [partners](int chosen) { partners->setEnabled(MaskSource{chosen} == MaskSource::Ticked); });
    source->addItems(
        {EditDialog::tr("What its categories do"), EditDialog::tr("Everything"), EditDialog::tr("Only these")});
    source->setCurrentIndex(static_cast<int>(maskSourceOf(before, filter)));

    dialog->openForNaming(*name, [=, oldName = oldNameRuleOf(bench.document())](const Scene& scene) {
        // What was not touched stays as it was written, raw bits too.
        const Matrix current(scene.collision);
        const MaskSource chosen{source->currentIndex()};
        Preset preset = before;
        preset.name = nameTypedIn(*name);
        if (categories->ticked() != filter.category || !index)
            preset.category = edit::asSet(current, categories->ticked());
        if (chosen == MaskSource::Matrix) preset.mask.reset();
        const Bits mask = chosen == MaskSource::Everything ? kAllBits : partners->ticked();
        if (chosen != MaskSource::Matrix && (!before.mask || mask != filter.mask))
            preset.mask = edit::asSet(current, mask);
        return index ? edit::changePreset(scene, *index, preset, oldName) : edit::addPreset(scene, preset);
    });
}

}  // namespace b2scene::editor
