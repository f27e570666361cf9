#pragma once

#include <QCoreApplication>
#include <QStringList>
#include <vector>

#include "model/play/playback.h"
#include "render/play/overlays.h"

namespace b2scene::render {

/// The text over a run: first put into words, then laid out in the corners of the view.
struct Hud {
    struct Notice {
        QString text;
        Color color;
    };

    struct Key {
        QString name;
        QString effects;
        bool held = false;
    };

    using Table = std::vector<QStringList>;  // rows; the first is the heading

    /// `fallbackTitle` is for a scene without a name. `frameTime` is that between two pictures while it plays.
    static Hud of(const Playback& playback, const Scene& edited, const QString& fallbackTitle, const Overlays& overlays,
                  Seconds frameTime);

    QString title;
    QString clock;
    std::vector<Notice> notices;
    std::vector<Key> keys;
    bool explainsKeys = false;  // or else they shrink to one row of names
    std::vector<Table> tables;  // at most two

    Q_DECLARE_TR_FUNCTIONS(Hud)
};

void paintHud(Canvas& canvas, const Hud& hud);

}  // namespace b2scene::render
