#include <fmt/format.h>

#include "base/error.h"
#include "report/run_report.h"
#include "runs.h"

namespace wsdg {
namespace {

using testing::HasSubstr;
using testing::Not;

wsdg::Run unrulyRun() {
    Corpus corpus = static_cast<const Corpus&>(*test::sampleRun().corpus);
    corpus.name = test::unruly;
    for (Document& document : corpus.documents) {
        document.id = test::unruly + "." + document.id;
        std::ranges::replace(document.text, 'e', '<');
        for (Term& term : document.terms) term.lemma = test::unruly;
    }
    wsdg::Run run = test::sampleRun(withSource(corpus, test::wordNet(), test::unruly));
    run.name = run.notes = run.prior = test::unruly;
    return run;
}

TEST(Report, GivesARunsScoreWithItsPlotsAndNeedsNothingElse) {
    const wsdg::Run run = test::sampleRun();
    const std::string html = reportOn(std::array{&run}, test::wordNet());
    EXPECT_THAT(html, HasSubstr(fmt::format("<b>{:.1f}</b>F1", evaluate(*run.corpus, run.key()).all.f1())));
    EXPECT_THAT(html, HasSubstr("aria-label=\"Accuracy (%) by Senses\""));
    for (const char* unwanted : {"src=", "href=", "url(", "\"nan", " nan", "-inf", "oracle"}) {
        EXPECT_THAT(html, Not(HasSubstr(unwanted)));
    }
}

TEST(Report, KeepsTextAsTextAndMarksAnOracle) {
    const wsdg::Run plain = unrulyRun();
    wsdg::Run oracle = plain;
    oracle.isOracle = true;
    for (RunAnswer& answer : oracle.answers) answer.senses = oracle.termOf(answer).gold;
    using Runs = std::vector<const wsdg::Run*>;
    for (const Runs& runs : {Runs{&oracle}, Runs{&plain, &oracle}}) {
        const std::string html = reportOn(runs, test::wordNet());
        EXPECT_THAT(html, HasSubstr("&lt;script&gt;"));
        EXPECT_THAT(html, Not(HasSubstr("<script")));
        EXPECT_THAT(html, Not(HasSubstr("th< ")));
        EXPECT_THAT(html, HasSubstr("is an oracle"));
    }
}

TEST(Export, NoCellOfTheAnswersIsAFormula) {
    const test::TempFolder folder;
    const wsdg::Run run = unrulyRun();
    exportRuns(std::array{&run}, test::wordNet(), folder / "a.csv");
    EXPECT_THAT(folder.read("a.csv"), HasSubstr("\n'=SUM"));
    EXPECT_THAT(folder.read("a.csv"), Not(testing::ContainsRegex("[,\n]\"?=")));
}

TEST(Export, RefusesWhatItCannotWrite) {
    const test::TempFolder folder;
    const wsdg::Run run = test::sampleRun();
    EXPECT_THROW(exportRuns(std::array{&run}, test::wordNet(), folder / "a.pdf"), UsageError);
    EXPECT_THROW(exportRuns(std::array{&run, &run}, test::wordNet(), folder / "a.key"), UsageError);
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

}  // namespace
}  // namespace wsdg
