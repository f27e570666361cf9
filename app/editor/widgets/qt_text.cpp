#include "app/editor/widgets/qt_text.h"

#include <QCoreApplication>
#include <QLocale>

#include "model/base/text.h"
#include "model/yaml/scalars.h"

namespace b2scene::editor {
namespace {

std::string inPlainDigits(QString text) {
    return text.replace(QLocale().decimalPoint(), ".").replace(u'−', '-').trimmed().toStdString();
}

}  // namespace

QString modelText(std::string_view text) {
    return text.empty() ? QString() : QCoreApplication::translate("model", std::string(text).c_str());
}

QString withoutMnemonic(QString caption) {
    for (qsizetype at = caption.indexOf('&'); at >= 0; at = caption.indexOf('&', at + 1)) caption.remove(at, 1);
    return caption;
}

QString showNumber(double value) {
    return toQt(formatNumber(value)).replace('.', QLocale().decimalPoint());
}

std::optional<double> parseTypedNumber(QString text) {
    return yaml::parseNumber(inPlainDigits(std::move(text)));
}

std::optional<edit::TypedNumber> parseTypedFormula(QString text) {
    return edit::parseArithmetic(inPlainDigits(std::move(text)));
}

}  // namespace b2scene::editor
