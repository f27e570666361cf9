#pragma once

#include <QString>
#include <filesystem>
#include <optional>
#include <string_view>

#include "model/edit/arithmetic.h"

namespace b2scene::editor {

inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}
inline QString pathToQt(const std::filesystem::path& path) {
    return toQt(path.string());
}
inline std::filesystem::path toPath(const QString& path) {
    return path.toStdString();
}

/// Translates a word or a phrase from the model's tables, such as a field's label, unit or help, in the context
/// "model".
QString modelText(std::string_view text);

/// A tooltip guesses whether it is HTML, so users' text goes in through this.
inline QString plainTip(const QString& text) {
    return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}
/// For a menu, a tab or a button, where & would mark a shortcut.
inline QString plainCaption(QString text) {
    return text.replace('&', "&&").replace('\t', ' ');
}

/// The other way round: what a menu shows for this text.
QString withoutMnemonic(QString caption);

/// Every digit that the value has, with the locale's decimal mark.
QString showNumber(double value);
/// Takes a point everywhere, and a comma where that is the locale's decimal mark.
std::optional<double> parseTypedNumber(QString text);
/// The same with arithmetic.
std::optional<edit::TypedNumber> parseTypedFormula(QString text);

}  // namespace b2scene::editor
