#pragma once

#include "app/editor/files/recovery.h"
#include "app/editor/widgets/banner.h"
#include "app/editor/workbench/workbench.h"

namespace b2scene::editor {

/// Offers back the unsaved work of an editor that was killed. Only a recovery that is then saved or discarded, or an
/// outright Discard, removes it.
class RecoveryOffer : public QObject {
    Q_OBJECT

public:
    RecoveryOffer(Workbench& bench, Recovery& recovery, Banner& banner);

    /// Shows the banner, if there is such work.
    void present();

private:
    void withdraw();
    void recoverAll();
    void recover(const std::shared_ptr<RecoveryCopy>& copy);
    void askToDiscard();

    Workbench& bench_;
    Recovery& recovery_;
    Banner& banner_;
    std::vector<std::shared_ptr<RecoveryCopy>> offered_;
};

}  // namespace b2scene::editor
