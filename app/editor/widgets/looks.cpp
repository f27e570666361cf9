#include "app/editor/widgets/looks.h"

#include <QApplication>
#include <QFile>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QStyleFactory>

#include "render/theme.h"

namespace b2scene::editor {

void applyLooks(QApplication& application) {
    using render::toQColor;
    QApplication::setStyle(QStyleFactory::create("Fusion"));
    QFont font = QApplication::font();
    if (font.pointSizeF() > 9) font.setPointSizeF(9);
    QApplication::setFont(font);
    // Beside an OpenGL widget, each blink has Qt compose the whole window again.
    QApplication::setCursorFlashTime(0);

    const QColor panel(0x22252C);
    QPalette palette(QColor(0x2E323B), panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, toQColor(render::theme::kText));
        palette.setColor(QPalette::Disabled, role, QColor(0x636B79));
    }
    palette.setColor(QPalette::Base, QColor(0x1A1C22));
    palette.setColor(QPalette::AlternateBase, panel);
    palette.setColor(QPalette::ToolTipBase, QColor(0x2E323B));
    palette.setColor(QPalette::Mid, QColor(0x3A3F4A));
    palette.setColor(QPalette::PlaceholderText, toQColor(render::theme::kFaintText));
    palette.setColor(QPalette::Highlight, QColor(0x2F5F9E));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, toQColor(render::theme::kAccent));
    QApplication::setPalette(palette);

    QFile sheet(":/editor.qss");
    if (sheet.open(QIODevice::ReadOnly)) application.setStyleSheet(QString::fromUtf8(sheet.readAll()));
    QApplication::setWindowIcon(icon("b2scene"));
}

QIcon icon(const QString& name) {
    return QIcon(":/icons/" + name + ".svg");
}

QIcon tintedIcon(const QString& name, Color color) {
    constexpr int kSide = 32;  // sharp up to a display scale of 2
    const QString key = name + render::toQColor(color).name(QColor::HexArgb);
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = icon(name).pixmap(kSide);
        QPainter painter(&pixmap);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(pixmap.rect(), render::toQColor(color));
        painter.end();
        QPixmapCache::insert(key, pixmap);
    }
    QIcon tinted(pixmap);
    tinted.addPixmap(pixmap, QIcon::Selected);
    return tinted;
}

QIcon swatch(Color color) {
    return tintedIcon("swatch", color);
}

}  // namespace b2scene::editor
