#include "teach/handout.h"

#include <fmt/format.h>

#include "io/html_document.h"
#include "io/locations.h"
#include "io/read_file.h"

namespace wsdg {
namespace {

std::string sectionOf(const LessonStill& still, std::size_t number) {
    const Lesson& lesson = *still.lesson;
    std::string html = fmt::format(
        "<h2 id=\"lesson{0}\">{1}</h2>\n{2}\n<img alt=\"The figure of {1}\" "
        "src=\"data:image/png;base64,{3}\">\n",
        number, escapeHtml(still.heading), lesson.body.html(still.lab), escapeHtml(still.pngInBase64));
    if (!lesson.goals.empty())
        html += fmt::format("<aside><b>Try it in the workbench</b>{}</aside>\n", lesson.task.html(still.lab));
    if (!lesson.question) return html;
    const Reading answer = readLab(still.lab, lesson.question->answer.text);
    const std::string choices = escapeHtml(fmt::format("{}", fmt::join(answer.choices, " · ")));
    return html +
           fmt::format(
               "<aside><b>Question</b>{}<p class=\"quiet\">{}</p><details><summary>The answer, for the "
               "figure as it stands here</summary><p><b>{}</b></p>{}</details></aside>\n",
               lesson.question->ask.html(still.lab), choices, escapeHtml(answer.text),
               lesson.question->why.html(still.lab));
}

}  // namespace

std::string lessonStyle() {
    return readText(resourcePath("theme/lesson.css"), megabyte);
}

std::string handoutOf(std::span<const LessonStill> stills) {
    std::string contents;
    std::string sections;
    for (std::size_t number = 0; number < stills.size(); ++number) {
        contents += fmt::format("<a href=\"#lesson{}\">{}</a>\n", number, escapeHtml(stills[number].heading));
        sections += sectionOf(stills[number], number);
    }
    std::string style = readText(resourcePath("theme/handout.css"), megabyte) + lessonStyle();
    for (const char* colour : {"text", "muted", "accent"})
        style = replaced(style, fmt::format("$({})", colour), fmt::format("var(--{})", colour));
    constexpr std::string_view title = "Word sense disambiguation as a game";
    return htmlDocument(title, style,
                        fmt::format("<h1>{}</h1>\n<nav>\n{}</nav>\n{}", title, contents, sections),
                        "Senses come from Princeton University’s WordNet 3.0.");
}

}  // namespace wsdg
