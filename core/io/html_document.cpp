#include "io/html_document.h"

#include <fmt/format.h>

#include "base/version.h"
#include "io/table.h"

namespace wsdg {

std::string htmlDocument(std::string_view title, std::string_view style, std::string_view body,
                         std::string_view credit) {
    return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>{}</title>
<style>
{}</style>
</head>
<body>
{}<footer class="quiet">Made by WSDG Workbench {}.{}{}</footer>
</body>
</html>
)",
                       escapeHtml(title), style, body, programVersion(), credit.empty() ? "" : " ",
                       escapeHtml(credit));
}

}  // namespace wsdg
