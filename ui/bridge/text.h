#pragma once

#include <QString>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace wsdg::ui {

inline QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline std::filesystem::path pathOf(const QString& file) {
    return file.toStdString();
}

/// For buttons and menus, which take a lone ampersand for a shortcut's mark.
inline QString withoutShortcut(QString text) {
    return text.replace('&', "&&");
}

/// A number with a true minus sign, and with a plus sign if `withSign`.
QString numberText(double value, int decimals, bool withSign = false);
/// "1 word", "1,212 words".
QString countText(std::size_t count, const QString& noun);

/// A tooltip that shows any text as it is, wrapped, under an optional bold `heading`.
QString plainTip(const QString& text, const QString& heading = {});

/// "wsdg" and the arguments, quoted for a POSIX shell.
QString commandLine(std::span<const std::string> arguments);

}  // namespace wsdg::ui
