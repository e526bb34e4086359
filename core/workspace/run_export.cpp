#include "workspace/run_export.h"

#include <fmt/format.h>

#include "eval/score.h"

namespace wsdg {

std::string toKeyFile(const Run& run, const WordNet& wordNet) {
    std::string text = run.isOracle ? fmt::format("{}\n", oracleKeyLine) : "";
    for (const RunAnswer& answer : run.answers) {
        if (!answer.senses.empty())
            text += fmt::format("{} {}\n", run.termOf(answer).id, keysOf(answer.senses, wordNet));
    }
    return text;
}

Table answersTable(const Run& run, const WordNet& wordNet) {
    Table table{{{"Run"},
                 {"Document"},
                 {"Instance"},
                 {"Word"},
                 {"Lemma"},
                 {"POS"},
                 {"Gold"},
                 {"Senses"},
                 {"Probability", 3},
                 {"Sense before game"},
                 {"Credit", 2}}};
    const std::string label = run.label();
    for (const RunAnswer& answer : run.answers) {
        const Document& document = run.corpus->documents[answer.document];
        const Term& term = run.termOf(answer);
        table.rows.push_back(
            {label, document.id, term.id, std::string(document.textOf(term)), term.lemma,
             std::string(1, posLetter(term.pos)), keysOf(term.gold, wordNet), keysOf(answer.senses, wordNet),
             numberCell(answer.probability),
             answer.senseBeforeGame ? Cell(std::string(wordNet.key(*answer.senseBeforeGame))) : Cell(),
             term.gold.empty() ? Cell() : Cell(credit(term.gold, answer.senses))});
    }
    return table;
}

}  // namespace wsdg
