#pragma once

#include <string>
#include <vector>

#include "cli/command.h"
#include "experiment/sourced_corpus.h"
#include "io/table.h"

namespace wsdg::cli {

/// CORPUS, --gold, --json and --format, for the commands that analyse answers on a labelled corpus.
class BenchmarkOptions {
public:
    /// CORPUS, then `others`, then the rest of these.
    std::vector<Option> around(std::vector<Option> others);
    /// Throws if it has no gold senses.
    SharedCorpus corpus(const WordNet& wordNet, const Job& job) const;

    bool wantsJson() const { return json_; }
    /// The table as JSON, or in the chosen format. Only plain text has room for the `notes`.
    void printTable(const Table& table, const std::vector<std::string>& notes = {}) const;

private:
    std::string corpus_;
    std::string gold_;
    std::string format_ = "table";
    bool json_ = false;
};

}  // namespace wsdg::cli
