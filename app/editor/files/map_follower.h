#pragma once

#include "app/editor/files/file_watcher.h"
#include "app/editor/widgets/banner.h"
#include "app/editor/workbench/workbench.h"
#include "model/exchange/tiled/map_update.h"

namespace b2scene::editor {

/// Each fate of a conversion's report, with each item that met it.
using Losses = std::set<std::pair<std::string, std::string>>;

/// Scene > Tiled Map. It converts the current scene's map again, as one undo step, when that or one of its tilesets or
/// templates has been saved, and when the scene is first shown. The banner tells of conflicts, of errors, and of an
/// update that was undone.
class MapFollower : public QObject {
    Q_OBJECT

public:
    MapFollower(Workbench& bench, Banner& banner);

private:
    /// What is known of one tab.
    struct Followed {
        std::filesystem::path map;
        bool isDue = false;
        std::string compared;  // the scene's digests when it was last compared with the map
        bool isBehind = false;
        QString error;     // until the map converts again
        QStringList news;  // until they are dismissed, since a conflict is found only once
        std::set<BodyId> contested;
        std::optional<Losses> reported;  // what the last conversion could not carry over
    };

    void addCommands();
    void followDocuments();
    void updateIfDue();
    /// After an undo, a redo or a reload has brought other digests.
    void checkIfBehind();

    /// Nothing if it does not read, which the banner then says, or if the user cancels.
    std::optional<tiled::Map> read(const std::filesystem::path& file);
    void update(const std::set<BodyId>& reverted = {});
    void choose(const std::filesystem::path& file);
    /// Of the scene with that change. Nothing if it fails, which the banner then says, or if the user cancels.
    std::optional<tiled::MapUpdate> workOut(const Change& first, const tiled::Map& map,
                                            const tiled::MapChoices& choices, const std::set<BodyId>& reverted);
    void convert(const QString& step, const tiled::Map& map, const tiled::MapChoices& choices,
                 const std::set<BodyId>& reverted);
    void tellError(const QString& error);
    void dismiss();
    void showMessage();

    Workbench& bench_;
    Banner& banner_;
    std::map<const Document*, Followed> followed_;
    std::map<std::filesystem::path, std::set<std::filesystem::path>> filesOfMaps_;  // all that each was last read from
    FileWatcher watcher_;
};

}  // namespace b2scene::editor
