#include "teach/live_text.h"

#include <algorithm>
#include <map>

#include "base/error.h"
#include "io/table.h"
#include "teach/lab.h"
#include "teach/markdown.h"

namespace wsdg {
namespace {

constexpr std::size_t mostBlanks = 200;
constexpr char markStart = '\xEE';
constexpr std::size_t markSize = 3;

// U+E000 and on: one character, which Markdown and formulas pass along whole.
std::string markOfBlank(std::size_t index) {
    return {markStart, static_cast<char>(0x80 + index / 64), static_cast<char>(0x80 + index % 64)};
}

}  // namespace

LiveText::LiveText(std::string_view markdown, std::string_view file, std::size_t firstLine) {
    std::string marked;
    for (auto open = markdown.find("{{"); open != std::string_view::npos; open = markdown.find("{{")) {
        open =
            std::min(markdown.find_first_not_of('{', open), markdown.size()) - 2;  // As in \frac{{{a}}}{b}.
        marked += markdown.substr(0, open);
        const std::string place = placeOf(file, firstLine + std::ranges::count(marked, '\n'));
        const auto close = markdown.find("}}", open);
        if (close == std::string_view::npos || close > markdown.find('\n', open))
            throw Error(place, "{{ needs its }} on the same line");
        if (blanks_.size() == mostBlanks) throw Error(place, "a text has up to 200 values");
        marked += markOfBlank(blanks_.size());
        blanks_.push_back({std::string(markdown.substr(open + 2, close - open - 2)), place});
        markdown.remove_prefix(close + 2);
    }
    html_ = markdownToHtml(marked += markdown, file, firstLine);
}

std::string LiveText::html(const Lab& lab) const {
    std::map<std::string, std::string> values;
    for (const Blank& blank : blanks_) {
        try {
            const Reading value = readLab(lab, blank.expression);
            const std::string text = escapeHtml(value.text);
            const bool isLive = value.number || !value.choices.empty();
            values.emplace(markOfBlank(values.size()),
                           isLive ? R"(<span class="value">)" + text + "</span>" : text);
        } catch (const Error& error) {
            throw Error(blank.place, error.what());
        }
    }
    // In one pass, so that a value which holds a mark stays text.
    std::string html;
    for (std::size_t at = 0; at < html_.size();) {
        const auto found = html_[at] == markStart ? values.find(html_.substr(at, markSize)) : values.end();
        if (found == values.end()) {
            html += html_[at++];
        } else {
            html += found->second;
            at += markSize;
        }
    }
    return html;
}

}  // namespace wsdg
