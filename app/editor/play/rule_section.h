#pragma once

#include "app/editor/play/list_section.h"
#include "model/play/new_rules.h"

namespace b2scene::editor {

/// The rules that concern the selected body or joint, or with nothing selected all of them.
class RuleSection : public ListSection {
    Q_OBJECT

public:
    explicit RuleSection(Workspace& workspace);

    /// Says whether there is anything to show.
    bool present();
    bool canAdd() const override;

private:
    /// An instance stands for its first body.
    std::optional<ItemRef> subject() const;
    void listOffers(QMenu& menu) override;
    void take(const RuleOffer& offer);
    void add(const Rule& rule);
};

}  // namespace b2scene::editor
