#include "app/editor/support/qt_text.h"

#include <QLocale>

#include "model/base/text.h"
#include "model/yaml/scalars.h"

namespace b2scene::editor {

QString showNumber(double value) {
    return toQt(formatNumber(value)).replace('.', QLocale().decimalPoint());
}

std::optional<double> parseTypedNumber(QString text) {
    return yaml::parseNumber(text.replace(QLocale().decimalPoint(), ".").replace(u'−', '-').trimmed().toStdString());
}

}  // namespace b2scene::editor
