#include "teach/lesson.h"

#include <fmt/format.h>
#include <gif_lib.h>
#include <gmock/gmock.h>

#include "game/solver.h"
#include "shared_resources.h"
#include "support/support.h"
#include "teach/formula.h"
#include "teach/gif.h"
#include "teach/handout.h"
#include "teach/markdown.h"
#include "teach/working.h"

namespace wsdg {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::string_view ownLesson = R"md(+++
format = 1
title = "Mine <b>"

[figure]
views = ["players"]
text = "The bank is next to the river."
words = ["bank", "river"]
senses = ["bank.n.01", "bank.n.02"]

[try]
do = "Drag."
goals = ["start(bank.n.02) > 0.6"]

[question]
ask = "Its share?"
answer = "start(bank.n.02)"
+++

It has {{senses(bank)}} senses,
and $x_i = {{start(bank.n.01)}}$.
)md";

TEST(Lessons, AreCheckedAgainstTheLabAsItStands) {
    const test::TempFolder folder;
    const Lesson lesson =
        readLesson(folder.write("a.md", "\xEF\xBB\xBF\n" + replaced(ownLesson, "\n", "\r\n")));
    Lab lab = openLab(lesson, teachingResources());
    EXPECT_THAT(lesson.body.html(lab), testing::AllOf(HasSubstr(">10</span> senses"), HasSubstr(">0.50<")));
    EXPECT_FALSE(isTaskDone(lesson, lab));
    EXPECT_TRUE(isRightAnswer(*lesson.question, lab, "1/2"));
    lab.game->setStart(0, Profile{1, 3});
    EXPECT_TRUE(isTaskDone(lesson, lab));
    EXPECT_FALSE(isRightAnswer(*lesson.question, lab, "0.5"));
    EXPECT_TRUE(isRightAnswer(*lesson.question, lab, " 0,75"));
    EXPECT_THAT(test::errorOf([&] { isRightAnswer(*lesson.question, lab, "most"); }),
                HasSubstr("isn't a number"));

    const std::string page = handoutOf(std::vector<LessonStill>{{lesson.title, &lesson, lab, "AAAA"}});
    EXPECT_THAT(page,
                testing::AllOf(HasSubstr("Mine &lt;b&gt;"), HasSubstr("<b>0.75</b>"), Not(HasSubstr("$("))));
}

TEST(Lessons, AFaultIsNamedWithItsLine) {
    const test::TempFolder folder;
    const auto problem = [&](std::string_view from, std::string_view to) {
        return test::errorOf([&] {
            openLab(readLesson(folder.write("a.md", replaced(ownLesson, from, to))), teachingResources());
        });
    };
    EXPECT_THAT(problem("+++", "---"), HasSubstr("a.md:1: a lesson starts with TOML"));
    EXPECT_THAT(problem("format = 1", "format = 2"), HasSubstr("a.md:2: this lesson is for a newer version"));
    EXPECT_THAT(problem("\"players\"", "\"player\""), HasSubstr("a.md:6: "));
    EXPECT_THAT(problem("\"players\"", "\"accuracy\""), HasSubstr("needs a corpus"));
    EXPECT_THAT(problem("\"river\"]", "\"sea\"]"), HasSubstr("a.md:8: no word"));
    EXPECT_THAT(problem(", \"river\"]", "]"), HasSubstr("from 2 to 6 words"));
    EXPECT_THAT(problem("\"bank.n.02\"]", "\"bank.n.22\"]"), HasSubstr("a.md:9: "));
    EXPECT_THAT(problem("> 0.6", ">= 0.6"), HasSubstr("a.md:13: "));
    EXPECT_THAT(problem("{{start(bank.n.01)}}", "{{share(bank)}}"),
                testing::AllOf(HasSubstr("a.md:21: "), HasSubstr("isn't a value")));
    EXPECT_THAT(problem("senses(bank)}}", "senses(bank)"), HasSubstr("a.md:20: {{ needs its }}"));
    EXPECT_THAT(problem("x_i", "\\int"), HasSubstr("a.md:21: formulas don't know"));
    EXPECT_THAT(problem("x_i", replaced(std::string(500, '-'), "-", "{x")), HasSubstr("nested too deeply"));
    EXPECT_THAT(problem("It has", std::string(2 << 20, 'x')), HasSubstr("1 MB"));
}

TEST(Lessons, ABadFileLeavesTheRestOfItsFolder) {
    const test::TempFolder folder;
    EXPECT_THAT(test::errorOf([&] { readLessons(folder.path()); }), HasSubstr("no lesson here"));
    folder.write("10.md", replaced(ownLesson, "Mine", "Ten"));
    folder.write("9.MD", replaced(ownLesson, "Mine", "Nine"));
    folder.write("README.md", "Notes");
    folder.write("bad.md", "\xFF");
    const LessonFolder read = readLessons(folder.path());
    ASSERT_EQ(read.lessons.size(), 2);
    EXPECT_EQ(read.lessons[0].title, "Nine <b>");
    EXPECT_THAT(read.errors, testing::ElementsAre(HasSubstr("bad.md")));
}

TEST(Markdown, LoadsAndRunsNothing) {
    EXPECT_EQ(markdownToHtml("<script>a</script> [b](javascript:c) ![d](/etc/passwd) *e* $<f$", "a"),
              R"(<p>&lt;script&gt;a&lt;/script&gt; b d <i>e</i> <span class="math">&lt;<i>f</i></span></p>)");
    EXPECT_THAT(inlineFormula("x_{ij}^2"), HasSubstr("<i>x</i><sub><i>i</i><i>j</i></sub><sup>2</sup>"));
}

TEST(Working, HasTheNumbersOfTheEnginesNextStep) {
    Lab lab = openLab(readLesson(resourcePath("lessons/3-step.md")), teachingResources());
    const std::string html = workingOf(lab);
    for (const DynamicsKind kind : {DynamicsKind::Replicator, DynamicsKind::Paper}) {
        const Solution next = solve(lab.game->game(), *makeDynamics(kind), {1, 0});
        EXPECT_THAT(html, HasSubstr(fmt::format("{:.3f}</span>", next.profile[0])));
    }
    for (auto& row : lab.game->payoffs) std::ranges::fill(row, 0.0);
    EXPECT_THAT(workingOf(lab), testing::AllOf(HasSubstr("No sense earns anything"), Not(HasSubstr("nan"))));
}

TEST(Gif, KeepsFlatColoursExactlyAndStoresOnlyChanges) {
    const std::vector<std::uint32_t> first{0xFFFFFFFF, 0xFF0072B2, 0xFFFFFFFF, 0xFFE69F00};
    const std::vector<std::uint32_t> second{0xFFFFFFFF, 0xFF0072B2, 0xFF0072B2, 0xFFE69F00};
    const test::TempFolder folder;
    const auto path =
        folder.write("a.gif", encodeGif(2, 2, std::vector<GifFrame>{{first, 100}, {second, 2000}}));
    GifFileType* file = DGifOpenFileName(path.c_str(), nullptr);
    ASSERT_EQ(DGifSlurp(file), GIF_OK);
    ASSERT_EQ(file->ImageCount, 2);
    GraphicsControlBlock control{};
    DGifSavedExtensionToGCB(file, 1, &control);
    EXPECT_EQ(control.DelayTime, 200);
    EXPECT_EQ(file->SavedImages[1].RasterBits[0], control.TransparentColor);
    const GifColorType changed = file->SColorMap->Colors[file->SavedImages[1].RasterBits[2]];
    EXPECT_EQ(changed.Red << 16 | changed.Green << 8 | changed.Blue, 0x0072B2);
    DGifCloseFile(file, nullptr);
}

TEST(LiveText, AValueStaysTextWhateverItsCharacters) {
    EXPECT_EQ(LiveText("{{text()}} {{text()}}", "a", 1).html(Lab{.text = "\uE001"}), "<p>\uE001 \uE001</p>");
}

}  // namespace
}  // namespace wsdg
