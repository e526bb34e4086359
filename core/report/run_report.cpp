#include "report/run_report.h"

#include <algorithm>
#include <array>
#include <list>

#include <fmt/format.h>

#include "base/error.h"
#include "eval/builtin_benchmark.h"
#include "eval/comparison.h"
#include "eval/instance_table.h"
#include "experiment/judge_run.h"
#include "experiment/systems.h"
#include "io/output_file.h"
#include "report/facet_charts.h"
#include "report/html_page.h"
#include "workspace/run_export.h"
#include "workspace/run_summary.h"

namespace wsdg {
namespace {

using Systems = std::span<const Judgement* const>;

constexpr std::size_t mostExamples = 200;
constexpr std::size_t mostLemmas = 15;

void addCaveats(HtmlPage& page, std::span<const Run* const> runs) {
    for (const Run* run : runs) {
        if (!run->isOracle) continue;
        page.addNotice(
            fmt::format("{} is an oracle: it was made from the gold answers, so its score is a bound, "
                        "not a result.",
                        inQuotes(run->name)));
    }
    if (runs.front()->corpus->source == builtinName) page.addNotice(builtinCaveat);
}

void addHeadline(HtmlPage& page, const Run& run, const Judgement& baseline) {
    const RunSummary summary = summaryOf(run);
    const auto percent = [](double value) { return fmt::format("{:.1f}", value); };
    std::vector<std::pair<std::string, std::string>> figures = {{percent(summary.score.f1()), "F1"}};
    if (summary.f1BeforeGame) figures.emplace_back(percent(*summary.f1BeforeGame), "before the game");
    figures.emplace_back(
        percent(breakDown(baseline, selectInstances(baseline), Facet::Result).total.score.f1()),
        "first sense");
    figures.emplace_back(std::to_string(summary.score.instances), "instances");
    page.addFigures(figures);
    page.addParagraph(run.notes);
}

void addAccuracyByPart(HtmlPage& page, Systems systems) {
    std::vector charts = {accuracyChart(systems, Facet::Pos)};
    if (systems.front()->values(Facet::Set).size() > 1) charts.push_back(accuracyChart(systems, Facet::Set));
    page.addCharts(charts);
}

std::vector<std::string> generalFindings(const Judgement& system) {
    return findingsOf(system, breakDown(system, selectInstances(system), Facet::Result));
}

void addBreakdown(HtmlPage& page, const Judgement& system, Facet facet, std::string_view heading) {
    if (!system.has(facet)) return;
    Breakdown breakdown = breakDown(system, selectInstances(system), facet);
    page.addHeading(heading);
    // The findings on the whole, which every facet repeats, are given once.
    const auto general = generalFindings(system);
    for (const std::string& finding : findingsOf(system, breakdown)) {
        if (std::ranges::count(general, finding) == 0) page.addParagraph(finding);
    }
    if (infoOf(facet).isNumeric || facet == Facet::Confidence) {
        page.addCharts(std::array{countsChart(system, facet), accuracyChart(std::array{&system}, facet)});
        page.addTable(breakdownTable(system, breakdown), "The figures");
        return;
    }
    breakdown.groups.resize(std::min(breakdown.groups.size(), mostLemmas));
    page.addTable(breakdownTable(system, breakdown));
}

void addAnalysis(HtmlPage& page, const Judgement& system) {
    addBreakdown(page, system, Facet::Polysemy, "By the number of senses");
    addBreakdown(page, system, Facet::Rank, "By the gold sense's rank");
    addBreakdown(page, system, Facet::Confidence, "Confidence against accuracy");
    addBreakdown(page, system, Facet::Pos, "By part of speech");
    addBreakdown(page, system, Facet::Lemma, "The most missed lemmas");
    addBreakdown(page, system, Facet::Confusion, "The most confused senses");
}

void addDuel(HtmlPage& page, std::span<const Run* const> runs, Systems systems) {
    const Judgement& a = *systems[0];
    const Judgement& b = *systems[1];
    const auto rows = compareByPart(a, b);
    const Comparison& whole = rows.front().comparison;
    page.addHeading("Is the difference real?");
    page.addParagraph(fmt::format("A is {}, and B is {}. {}", inQuotes(a.name()), inQuotes(b.name()),
                                  verdictOf(whole, "A", "B")));
    page.addTable(comparisonTable(a, b, rows));
    if (const Table differences = differencesOf(*runs[0], *runs[1]); !differences.rows.empty()) {
        page.addTable(differences);
    }
    for (auto [letter, selection] : {std::pair('A', whole.onlyA), std::pair('B', whole.onlyB)}) {
        if (selection.empty()) continue;
        const std::string summary = fmt::format(
            "Instances that only {} gets right: {}{}", letter, selection.size(),
            selection.size() > mostExamples ? fmt::format(", of which the first {}", mostExamples) : "");
        selection.resize(std::min(selection.size(), mostExamples));
        page.addTable(instanceTable(systems, selection), summary);
    }
}

std::string exportedText(std::span<const Run* const> runs, const WordNet& wordNet,
                         const std::filesystem::path& path) {
    const std::string extension = asciiLower(path.extension().string());
    if (extension == ".html") return reportOn(runs, wordNet);
    if (runs.size() > 1)
        throw UsageError(path.string(), "several runs can be exported only as an .html report");
    const Run& run = *runs.front();
    if (extension == ".key" || extension == ".txt") return toKeyFile(run, wordNet);
    if (extension == ".csv") return toCsv(answersTable(run, wordNet));
    if (extension != ".toml")
        throw UsageError(path.string(), "the name must end in .html, .key, .txt, .csv or .toml");
    if (!run.configuration || !run.prior.empty()) {
        throw Error(path.string(), fmt::format("no settings file repeats {}", inQuotes(run.label())));
    }
    return run.configuration->toToml();
}

}  // namespace

std::string reportOn(std::span<const Run* const> given, const WordNet& wordNet) {
    // Runs that share a name, as a repeat does, are told apart by their numbers.
    std::list<Run> renamed;
    std::vector<const Run*> runs(given.begin(), given.end());
    for (const Run*& run : runs) {
        if (std::ranges::count(given, run->name, &Run::name) == 1) continue;
        renamed.emplace_back(*run).name = fmt::format("#{} {}", run->id, run->name);
        run = &renamed.back();
    }
    const Run& first = *runs.front();
    requireGold(*first.corpus);
    std::vector<Judgement> judgements;
    for (const Run* run : runs) judgements.push_back(judge(wordNet, *run));
    judgements.push_back(judge(wordNet, firstSenseRun(wordNet, first.corpus)));
    std::vector<const Judgement*> withBaseline;
    for (const Judgement& judgement : judgements) withBaseline.push_back(&judgement);
    const Systems systems = Systems(withBaseline).first(runs.size());

    const bool isSingle = runs.size() == 1;
    HtmlPage page(isSingle ? first.label() : fmt::format("{} runs compared", runs.size()),
                  fmt::format("Word sense disambiguation on {}", first.corpus->name));
    addCaveats(page, runs);
    if (isSingle) addHeadline(page, first, judgements.back());
    page.addHeading("Scores");
    if (isSingle) page.addParagraph(fmt::format("{}", fmt::join(generalFindings(judgements.front()), " ")));
    page.addTable(leaderboard(withBaseline));
    addAccuracyByPart(page, systems);
    if (isSingle) {
        addAnalysis(page, *systems.front());
    } else {
        page.addHeading("By the number of senses, and by the gold sense's rank");
        page.addCharts(
            std::array{accuracyChart(systems, Facet::Polysemy), accuracyChart(systems, Facet::Rank)});
    }
    if (runs.size() == 2) addDuel(page, runs, systems);

    page.addHeading("Settings and inputs");
    for (const Run* run : runs) page.addTable(runDetails(summaryOf(*run)), isSingle ? "" : run->label());
    return page.html();
}

void exportRuns(std::span<const Run* const> runs, const WordNet& wordNet, const std::filesystem::path& path) {
    writeFile(path, exportedText(runs, wordNet, path));
}

}  // namespace wsdg
