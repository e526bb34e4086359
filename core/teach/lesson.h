#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "teach/lab.h"
#include "teach/live_text.h"

namespace wsdg {

enum class LessonView {
    Model,
    Players,
    Payoffs,
    Table,
    Graph,
    Weights,
    Phase,
    Time,
    Race,
    Working,
    Equilibria,
    Accuracy
};

/// The parts of the opening diagram.
enum class ModelPart { Players, Graph, Payoffs, Prior, Simplex, Step, Rules, Equilibrium, Answer };

/// An expression or a condition, with where it was written.
struct Placed {
    std::string text;
    std::string place;
};

struct Question {
    LiveText ask;
    Placed answer;
    std::optional<double> tolerance;
    LiveText hint;
    LiveText why;
};

struct Lesson {
    std::string title;
    std::optional<ModelPart> part;
    LiveText body;
    std::vector<LessonView> views;
    /// Plays the figure's text or corpus.
    std::function<Lab(Resources&, const Job&)> setUp;
    std::optional<Settings> settings;  ///< Those that it is played under.
    LiveText task;
    std::vector<Placed> goals;  ///< None if there is nothing to try.
    std::optional<Question> question;
};

/// Markdown of up to 1 MB, below TOML between two lines of +++. docs/lessons.md describes it.
Lesson readLesson(const std::filesystem::path& path);

struct LessonFolder {
    std::vector<Lesson> lessons;
    std::vector<std::string> errors;  ///< One for each file that was left out.
};

/// Its .md files, by name, but for README.md. Up to 100.
LessonFolder readLessons(const std::filesystem::path& folder);

/// The figure as the lesson starts. Throws if any of the lesson's values or goals can't be read from it.
Lab openLab(const Lesson& lesson, Resources& resources, const Job& job = {});

bool isTaskDone(const Lesson& lesson, const Lab& lab);

/// Against the lab as it stands. Throws an Error if a number is wanted and `answer` isn't one.
bool isRightAnswer(const Question& question, const Lab& lab, std::string_view answer);

}  // namespace wsdg
