#include "bridge/text.h"

#include <QLocale>
#include <QRegularExpression>

namespace wsdg::ui {

QString numberText(double value, int decimals, bool withSign) {
    const QString digits = QString::number(std::abs(value), 'f', decimals);
    if (digits.toDouble() == 0) return digits;
    if (value < 0) return "−" + digits;
    return withSign ? "+" + digits : digits;
}

QString countText(std::size_t count, const QString& noun) {
    return QLocale(QLocale::English).toString(qulonglong{count}) + ' ' + noun + (count == 1 ? "" : "s");
}

QString plainTip(const QString& text, const QString& heading) {
    if (text.isEmpty() && heading.isEmpty()) return {};
    QStringList parts;
    if (!heading.isEmpty()) parts << "<b>" + heading.toHtmlEscaped() + "</b>";
    if (!text.isEmpty()) parts << text.toHtmlEscaped().replace('\n', "<br>");
    return "<qt>" + parts.join("<br>") + "</qt>";
}

QString commandLine(std::span<const std::string> arguments) {
    static const QRegularExpression harmless(R"(\A[\w@%+=:,./-]+\z)");
    QString line = "wsdg";
    for (const std::string& argument : arguments) {
        QString word = qt(argument);
        line += ' ' + (harmless.match(word).hasMatch() ? word : "'" + word.replace("'", R"('\'')") + "'");
    }
    return line;
}

}  // namespace wsdg::ui
