#include "app/editor/collision/entry_dialogs.h"

#include <QColorDialog>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMouseEvent>
#include <QPushButton>

#include "app/editor/collision/edit_dialog.h"
#include "app/editor/widgets/looks.h"
#include "app/editor/widgets/qt_text.h"
#include "app/editor/workbench/examples.h"
#include "model/edit/collision/categories.h"
#include "model/edit/collision/entry_removal.h"
#include "model/edit/collision/materials.h"
#include "model/edit/collision/presets.h"
#include "model/project/uses.h"
#include "render/theme.h"

namespace b2scene::editor {
namespace {

/// Any file may be linked to by a level that is out of reach.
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

/// The name of the edit, and what it means to name no replacement.
std::pair<QString, QString> removalWordsFor(MatrixList list) {
    switch (list) {
        case MatrixList::Categories: return {EditDialog::tr("Remove Category"), EditDialog::tr("No category")};
        case MatrixList::Presets:
            return {EditDialog::tr("Remove Preset"), EditDialog::tr("No preset, with the same bits")};
        case MatrixList::Groups: return {EditDialog::tr("Remove Group"), EditDialog::tr("No group")};
        default: return {EditDialog::tr("Remove Material"), EditDialog::tr("No material, with the same values")};
    }
}

enum class MaskSource { Matrix, Everything, Ticked };

MaskSource maskSourceOf(const Preset& preset, const Filter& filter) {
    if (!preset.mask) return MaskSource::Matrix;
    return filter.mask == kAllBits ? MaskSource::Everything : MaskSource::Ticked;
}

}  // namespace

void askToAddCategory(Workbench& bench) {
    auto* dialog = new EditDialog(bench, EditDialog::tr("Add Category"), EditDialog::tr("Add"));
    const QLineEdit* name = addNameField(*dialog, "");
    dialog->openForNaming(*name, [name](const Scope& scope) { return edit::addCategory(scope, nameTypedIn(*name)); });
}

void askToAddGroup(Workbench& bench) {
    auto* dialog = new EditDialog(bench, EditDialog::tr("Add Group"), EditDialog::tr("Add"));
    const QLineEdit* name = addNameField(*dialog, "");
    auto* rule = dialog->addField("rule", EditDialog::tr("Its members"),
                                  EditDialog::tr("Among its members, a group overrules the matrix"), new QComboBox);
    rule->addItems({EditDialog::tr("Never collide with each other"), EditDialog::tr("Always collide with each other")});
    dialog->openForNaming(*name, [name, rule](const Scope& scope) {
        return edit::addGroup(scope, nameTypedIn(*name), static_cast<edit::GroupRule>(rule->currentIndex()));
    });
}

void askToAddMaterial(Workbench& bench) {
    auto* dialog = new EditDialog(bench, EditDialog::tr("Add Material"), EditDialog::tr("Add"));
    const QLineEdit* name = addNameField(*dialog, "");
    dialog->openForNaming(*name, [name](const Scope& scope) { return edit::addMaterial(scope, nameTypedIn(*name)); });
}

void askToMakeMaterial(Workbench& bench) {
    auto* dialog = new EditDialog(bench, EditDialog::tr("Make a Material"), EditDialog::tr("Make"));
    dialog->addText(EditDialog::tr("It gets the values that the selected fixtures have in common, and they take it."));
    const QLineEdit* name = addNameField(*dialog, "");
    dialog->openForNaming(*name, [name, selection = bench.document().selection()](const Scope& scope) {
        return edit::makeMaterial(scope, withContents(scope, selection), nameTypedIn(*name));
    });
}

void askToRename(Workbench& bench, MatrixRef entry) {
    auto* dialog = new EditDialog(bench, EditDialog::tr("Rename"), EditDialog::tr("Rename"));
    const QLineEdit* name = addNameField(*dialog, edit::namesOf(bench.document().scene().collision, entry).front());
    dialog->openForNaming(*name, [name, entry, oldName = oldNameRuleOf(bench.document())](const Scope& scope) {
        return edit::renameEntry(scope, entry, nameTypedIn(*name), oldName);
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
    dialog->addText(EditDialog::tr("“%1” keeps its pairs and its fixtures, and raw bits are rewritten to match. Export "
                                   "the matrix again afterwards.")
                        .arg(toQt(categories[category].name)));
    const Engine engine = bench.document().scene().collision.engine;
    const int plainBits = engine == Engine::Box2D24 ? kPlainBitCount : bitCountOf(engine);
    auto* bits = dialog->addField(
        "bit", EditDialog::tr("Bit"),
        EditDialog::tr("A filter of %1 holds bits 0 to %2").arg(modelText(titleOf(engine))).arg(plainBits - 1),
        new QComboBox);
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

void askToDuplicateCategory(Workbench& bench, std::size_t category) {
    const std::string& original = bench.document().scene().collision.categories[category].name;
    auto* dialog = new EditDialog(bench, EditDialog::tr("Duplicate Category"), EditDialog::tr("Duplicate"));
    dialog->addText(
        EditDialog::tr("The copy collides as “%1” does. Give it some of those fixtures, and then change its row.")
            .arg(toQt(original)));
    const QLineEdit* name = addNameField(*dialog, original + "2");
    dialog->openForNaming(*name, [name, category](const Scope& scope) {
        return edit::duplicateCategory(scope, category, nameTypedIn(*name));
    });
}

void askToRemove(Workbench& bench, MatrixRef entry) {
    const Scope scope = bench.document().scope();
    const Collision& collision = scope.scene().collision;
    Scope::Scenes scenes;
    if (!bench.workspace().attempt([&] { scenes = scope.others(); })) return;
    scenes.push_back(&scope.scene());
    int fixtures = 0;
    int files = 0;
    for (const Scene* scene : scenes) {
        const int having = project::countUses(*scene, collision)[entry].having;
        fixtures += having;
        files += having > 0 ? 1 : 0;
    }
    const Matrix matrix(collision);
    const auto isOnIt = [&](const NamedFilter& named) {
        return named.isPreset && (named.filter.category & matrix.filters()[entry.index].filter.category) != 0;
    };
    const auto [title, withoutHeir] = removalWordsFor(entry.list);
    if (fixtures == 0 && (entry.list != MatrixList::Categories || std::ranges::none_of(matrix.filters(), isOnIt))) {
        bench.workspace().edit(title,
                               [entry](const Scene& scene) { return edit::removeEntry(scene, entry, std::nullopt); });
        return;
    }

    auto* dialog = new EditDialog(bench, title, EditDialog::tr("Remove"));
    const QString count = scenes.size() == 1
                              ? QString::number(fixtures)
                              : EditDialog::tr("%1, in %2 of the project's scenes").arg(fixtures).arg(files);
    dialog->addText(EditDialog::tr("Fixtures that have “%1”: %2.").arg(toQt(edit::entryName(collision, entry)), count));
    auto* choice = dialog->addField("replacement", EditDialog::tr("They become"),
                                    EditDialog::tr("What takes over its fixtures"), new QComboBox);
    std::vector<std::optional<MatrixRef>> heirs;
    for (const MatrixRef heir : edit::heirsOf(collision, entry)) {
        const QIcon color = heir.list == MatrixList::Categories ? swatch(matrix.filters()[heir.index].color) : QIcon();
        choice->addItem(color, toQt(edit::entryName(collision, heir)));
        heirs.emplace_back(heir);
    }
    choice->addItem(withoutHeir);
    heirs.emplace_back();
    if (entry.list != MatrixList::Categories) choice->setCurrentIndex(choice->count() - 1);
    dialog->openForEdit([choice, entry, heirs](const Scene& scene) {
        return edit::removeEntry(scene, entry, heirs[static_cast<std::size_t>(choice->currentIndex())]);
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

    dialog->openForNaming(*name, [=, oldName = oldNameRuleOf(bench.document())](const Scope& scope) {
        // What was not touched stays as it was written, raw bits too.
        const Matrix current(scope.scene().collision);
        const MaskSource chosen{source->currentIndex()};
        Preset preset = before;
        preset.name = nameTypedIn(*name);
        if (categories->ticked() != filter.category || !index)
            preset.category = edit::asSet(current, categories->ticked());
        if (chosen == MaskSource::Matrix) preset.mask.reset();
        const Bits mask = chosen == MaskSource::Everything ? kAllBits : partners->ticked();
        if (chosen != MaskSource::Matrix && (!before.mask || mask != filter.mask))
            preset.mask = edit::asSet(current, mask);
        return index ? edit::changePreset(scope, *index, preset, oldName) : edit::addPreset(scope, preset);
    });
}

}  // namespace b2scene::editor
