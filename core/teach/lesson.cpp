#include "teach/lesson.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "io/read_file.h"
#include "teach/lesson_figure.h"

namespace wsdg {
namespace {

constexpr int lessonFormat = 1;

template <class Kind>
Kind kindNamed(const Field& field, std::initializer_list<std::string_view> names) {
    const auto* found = std::ranges::find(names, asciiLower(field.text()));
    if (found == names.end())
        field.fail(fmt::format("{} isn't one of {}", inQuotes(field.text()), fmt::join(names, ", ")));
    return static_cast<Kind>(found - names.begin());
}

std::vector<LessonView> readViews(const Field& figure) {
    std::vector<LessonView> views;
    for (const Field& name : figure["views"].list()) {
        views.push_back(
            kindNamed<LessonView>(name, {"model", "players", "payoffs", "table", "graph", "weights", "phase",
                                         "time", "race", "working", "equilibria", "accuracy"}));
        const bool needsCorpus = views.back() == LessonView::Accuracy;
        if (needsCorpus != figure.has("corpus"))
            name.fail(needsCorpus ? "this view needs a corpus" : "this view needs a text or a game");
    }
    if (views.empty() || views.size() > 3) figure["views"].fail("a figure has from one to three views");
    return views;
}

LiveText liveTextAt(const Field& table, std::string_view key, const std::string& file) {
    if (!table.has(key)) return {};
    return {table[key].text(), file, table.table().get(key)->source().begin.line};
}

Question readQuestion(const Field& table, const std::string& file) {
    table.allowOnly({"ask", "answer", "tolerance", "hint", "why"});
    if (trimmed(table["ask"].text()).empty()) table["ask"].fail("the question is empty");
    return {liveTextAt(table, "ask", file), Placed{table["answer"].text(), table["answer"].place()},
            table.has("tolerance") ? std::optional(std::abs(table["tolerance"].number())) : std::nullopt,
            liveTextAt(table, "hint", file), liveTextAt(table, "why", file)};
}

template <class Read>
auto readPlaced(const Placed& placed, const Lab& lab, Read read) {
    try {
        return read(lab, placed.text);
    } catch (const Error& error) {
        throw Error(placed.place, error.what());
    }
}

}  // namespace

Lesson readLesson(const std::filesystem::path& path) {
    const std::string name = path.string();
    const std::string text = readText(path, megabyte);
    const std::vector<std::string_view> all = lines(text);
    const auto isFence = [](std::string_view line) { return trimmed(line) == "+++"; };
    const auto open = std::ranges::find_if(all, [](std::string_view line) { return !trimmed(line).empty(); });
    const auto close =
        open != all.end() && isFence(*open) ? std::find_if(open + 1, all.end(), isFence) : all.end();
    if (close == all.end())
        throw Error(placeOf(name, 1), "a lesson starts with TOML between two lines of +++");
    const toml::table table = parseToml(
        fmt::format("{}{}", std::string(open - all.begin() + 1, '\n'), fmt::join(open + 1, close, "\n")),
        name);

    const Field file = Field::root(table, "lesson", lessonFormat);
    file.allowOnly({"format", "title", "part", "figure", "try", "question"});
    Lesson lesson{.title = file["title"].text(),
                  .body = {fmt::format("{}", fmt::join(close + 1, all.end(), "\n")), name,
                           static_cast<std::size_t>(close - all.begin()) + 2},
                  .views = readViews(file["figure"])};
    if (file.has("part")) {
        lesson.part = kindNamed<ModelPart>(file["part"], {"players", "graph", "payoffs", "prior", "simplex",
                                                          "step", "rules", "equilibrium", "answer"});
    }
    readFigure(file["figure"], path.parent_path(), lesson);
    if (file.has("try")) {
        file["try"].allowOnly({"do", "goals"});
        lesson.task = liveTextAt(file["try"], "do", name);
        for (const Field& goal : file["try"]["goals"].list())
            lesson.goals.push_back({goal.text(), goal.place()});
    }
    if (file.has("question")) lesson.question = readQuestion(file["question"], name);
    return lesson;
}

LessonFolder readLessons(const std::filesystem::path& folder) {
    constexpr std::size_t mostLessons = 100;
    std::error_code failure;
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator(folder, failure)) {
        const std::string name = asciiLower(entry.path().filename().string());
        if (name.ends_with(".md") && !name.starts_with('.') && name != "readme.md" && entry.is_regular_file())
            files.push_back(entry.path());
        if (files.size() > mostLessons) throw Error(folder.string(), "a folder holds up to 100 lessons");
    }
    if (failure) throw Error(folder.string(), failure.message());
    if (files.empty())
        throw Error(folder.string(), "there is no lesson here; a lesson is a file that ends in .md");
    // By number first, so that 10 follows 9.
    std::ranges::sort(files, {}, [](const std::filesystem::path& file) {
        const std::string name = file.filename().string();
        return std::pair(
            parseNumber<unsigned>(name.substr(0, name.find_first_not_of("0123456789"))).value_or(~0U), name);
    });
    LessonFolder found;
    for (const auto& file : files) {
        try {
            found.lessons.push_back(readLesson(file));
        } catch (const Error& error) {
            found.errors.emplace_back(error.what());
        }
    }
    return found;
}

Lab openLab(const Lesson& lesson, Resources& resources, const Job& job) {
    Lab lab = lesson.setUp(resources, job);
    lesson.body.html(lab);
    lesson.task.html(lab);
    for (const Placed& goal : lesson.goals) readPlaced(goal, lab, holds);
    if (!lesson.question) return lab;
    for (const LiveText* text : {&lesson.question->ask, &lesson.question->hint, &lesson.question->why})
        text->html(lab);
    readPlaced(lesson.question->answer, lab, readLab);
    return lab;
}

bool isTaskDone(const Lesson& lesson, const Lab& lab) {
    return std::ranges::all_of(lesson.goals,
                               [&](const Placed& goal) { return readPlaced(goal, lab, holds); });
}

bool isRightAnswer(const Question& question, const Lab& lab, std::string_view answer) {
    const Reading right = readPlaced(question.answer, lab, readLab);
    answer = trimmed(answer);
    if (!right.number) return asciiLower(answer) == asciiLower(right.text);
    if (answer.empty()) throw Error("type a number first");
    const double given = parsePayoff(answer);
    // Without a tolerance, it must be right to the last digit that the window would show.
    const double decimals =
        static_cast<double>(right.text.size() - std::min(right.text.find('.'), right.text.size() - 1) - 1);
    const double lastDigit = decimals > 0 ? std::pow(10, -decimals) : 0.5;
    return std::abs(given - *right.number) <= question.tolerance.value_or(lastDigit);
}

}  // namespace wsdg
