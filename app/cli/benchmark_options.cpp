#include "cli/benchmark_options.h"

#include "cli/console.h"
#include "eval/builtin_benchmark.h"
#include "experiment/judge_run.h"
#include "text/unicode.h"

namespace wsdg::cli {

std::vector<Option> BenchmarkOptions::around(std::vector<Option> others) {
    others.insert(others.begin(),
                  {"CORPUS", &corpus_, "A .data.xml with its gold key, a fetched set, or builtin", true});
    others.push_back({"--gold", &gold_, "The gold key, if it isn't beside the corpus"});
    others.push_back({"--format", &format_, "The table's format", false, {"table", "csv", "latex"}});
    others.push_back({"--json", &json_, "Print the figures as JSON"});
    return others;
}

SharedCorpus BenchmarkOptions::corpus(const WordNet& wordNet, const Job& job) const {
    auto corpus = resolveCorpus(corpus_, wordNet, job, gold_.empty() ? std::nullopt : std::optional(gold_));
    requireGold(*corpus);
    return corpus;
}

void BenchmarkOptions::printTable(const Table& table, const std::vector<std::string>& notes) const {
    if (json_ || format_ != "table") return printRows(table, json_, format_);
    std::string text = toText(table);
    if (!notes.empty()) text += '\n';
    for (const std::string& note : notes) text += onOneLine(note) + '\n';
    if (corpus_ == builtinName) text.append(builtinCaveat) += '\n';
    print(text);
}

}  // namespace wsdg::cli
