#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "annotate/correction.h"
#include "base/strings.h"
#include "cli/console.h"
#include "cli/engine_options.h"
#include "formats/output.h"
#include "io/table.h"
#include "text/unicode.h"
#include "wsd/explanation.h"

namespace wsdg::cli {
namespace {

constexpr std::size_t mostNeighboursShown = 20;

// The terms that have `word` as their text, as their lemma, or else as one of their words.
std::vector<std::uint32_t> termsCalled(const Document& document, std::string_view word) {
    const auto spelt = [](std::string_view text) {
        return replaced(lowerCase(plainSpelling(onOneLine(text))), " ", "_");
    };
    const std::string wanted = spelt(word);
    std::vector<std::uint32_t> whole;
    std::vector<std::uint32_t> inPhrase;
    for (std::uint32_t index = 0; index < document.terms.size(); ++index) {
        const Term& term = document.terms[index];
        if (term.lemma == wanted || spelt(document.textOf(term)) == wanted) whole.push_back(index);
        const auto tokens = std::span(document.tokens).first(term.lastToken + 1).subspan(term.firstToken);
        if (std::ranges::any_of(tokens,
                                [&](const Token& token) { return spelt(document.textOf(token)) == wanted; }))
            inPhrase.push_back(index);
    }
    return whole.empty() ? inPhrase : whole;
}

Table senseTable(const Replay& replay, std::uint32_t term, Player player, const WordNet& wordNet) {
    Table table{
        .columns = {{"Sense", 0, "name"}, {"Prior", 3}, {"Probability", 3}, {"Key", 0, "sense"}, {"Gloss"}}};
    const Layout& layout = replay.wordGame.game.layout;
    const auto senses = layout.of(player, replay.wordGame.senses);
    const auto prior = layout.of(player, replay.wordGame.prior);
    const auto shares = replay.outcome.shares(term);
    for (std::size_t index = 0; index < senses.size(); ++index) {
        const SenseId sense = senses[index];
        table.rows.push_back({wordNet.name(sense), numberCell(prior[index]), numberCell(shares[index]),
                              std::string(wordNet.key(sense)),
                              std::string(wordNet.definition(wordNet.synsetOf(sense)))});
    }
    std::ranges::stable_sort(table.rows, std::greater(),
                             [](const auto& row) { return std::get<double>(row[2]); });
    return table;
}

Table causeTable(const Explanation& why, const Document& document, const WordNet& wordNet,
                 std::size_t mostNeighbours) {
    Table table{.columns = {{"Cause"}, {"Its sense", 0, "name"}, {"Contribution", 3}, {"Favours"}}};
    if (!why.rival) return table;
    const auto add = [&](std::string cause, Cell sense, float margin) {
        const Cell favoured = margin == 0 ? Cell() : wordNet.name(margin > 0 ? why.leader : *why.rival);
        table.rows.push_back({std::move(cause), std::move(sense), numberCell(margin), favoured});
    };
    add("(prior)", {}, why.priorMargin);
    if (why.evidenceMargin != 0) add("(own evidence)", {}, why.evidenceMargin);
    const std::size_t shown = std::min(why.neighbours.size(), mostNeighbours);
    for (const Influence& neighbour : std::span(why.neighbours).first(shown))
        add(wordsOf(document, document.terms[neighbour.term]), wordNet.name(neighbour.sense),
            neighbour.margin);
    float rest = 0;
    for (const Influence& neighbour : std::span(why.neighbours).subspan(shown)) rest += neighbour.margin;
    if (shown < why.neighbours.size())
        add(fmt::format("({} more words)", why.neighbours.size() - shown), {}, rest);
    return table;
}

class Explain final : public Command {
public:
    std::vector<Option> options() override {
        return engineOptions_.after({
            {"--text", &text_, "The text", true},
            {"--word", &word_, "The word to explain, as it is written or as its lemma", true},
            {"--occurrence", &occurrence_, "Which one, if the text has several"},
            {"--json", &json_, "Print JSON, with every neighbour"},
        });
    }

    int run(const Job& job) override {
        const Configuration configuration = engineOptions_.configuration();
        configuration.noteIdleChanges();
        const Settings& settings = configuration.settings;
        Resources resources;
        const WordNet& wordNet = resources.wordNet(job);
        Record record = textRecord(text_, "--text");
        annotateRecord(record, resources.annotator(job), job);
        const Document& document = record.document;
        const std::uint32_t term = findTerm(document);

        const Replay replay = Engine(resources, settings, job).replay(document, {.focusTerm = term}, job);
        const Player player = replay.wordGame.playerOf(term).value();
        const Explanation why = explain(replay, player, replay.trajectory.size() - 1);
        const std::string words = wordsOf(document, document.terms[term]);
        const Table senses = senseTable(replay, term, player, wordNet);
        const Table causes = causeTable(why, document, wordNet, json_ ? SIZE_MAX : mostNeighboursShown);
        if (json_) {
            printJson({{"text", words},
                       {"sense", wordNet.key(why.leader)},
                       {"runner_up", why.rival ? nlohmann::ordered_json(wordNet.key(*why.rival)) : nullptr},
                       {"senses", toJson(senses)},
                       {"causes", toJson(causes)}});
            return 0;
        }
        const auto describe = [&](SenseId sense, float share) {
            return fmt::format("{} ({:.2f}): {}\n", wordNet.name(sense), share,
                               wordNet.definition(wordNet.synsetOf(sense)));
        };
        print(fmt::format("\"{}\" is {}", words, describe(why.leader, why.leaderShare)));
        print(why.rival ? fmt::format("The runner-up is {}\n{}\n{}", describe(*why.rival, why.rivalShare),
                                      toText(causes), toText(senses))
                        : "It has no other sense, so there is no runner-up.\n");
        return 0;
    }

private:
    std::uint32_t findTerm(const Document& document) const {
        const auto terms = termsCalled(document, word_);
        if (terms.empty())
            throw Error("--word", inQuotes(word_) + " isn't a noun, verb, adjective or adverb of the text");
        if (occurrence_ < 0 || occurrence_ > std::ssize(terms))
            throw UsageError("--occurrence", fmt::format("expected 1 to {}, as often as {} occurs",
                                                         terms.size(), inQuotes(word_)));
        if (occurrence_ == 0 && terms.size() > 1)
            printMessage(fmt::format("{} occurs {} times; this is the first, and --occurrence picks another",
                                     inQuotes(word_), terms.size()));
        const std::uint32_t index = terms[std::max(occurrence_, 1) - 1];
        const Term& term = document.terms[index];
        if (!term.entry)
            throw Error("--word", inQuotes(word_) + " has no sense: " + whyNoSense(document, term));
        return index;
    }

    EngineOptions engineOptions_;
    std::string text_;
    std::string word_;
    int occurrence_ = 0;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> explainCommand() {
    return std::make_unique<Explain>();
}

}  // namespace wsdg::cli
