#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "eval/judgement.h"
#include "support/support.h"

namespace wsdg::test {

/// An instance and a system's answer to it, with senses given by their numbers.
struct Case {
    std::string lemma;
    Pos pos;
    std::vector<int> gold;
    std::vector<int> answers;
    std::optional<float> probability;
    std::optional<int> before;
};

inline SenseId numberedSense(const std::string& lemma, Pos pos, int number) {
    return wordNet().senses(wordNet().findEntry(lemma, pos).value())[number - 1];
}

/// One document, in which each case is a sentence of one word.
inline Corpus corpusOfCases(const std::vector<Case>& cases) {
    Document document{.id = "d0"};
    for (const Case& each : cases) {
        const auto index = static_cast<std::uint32_t>(document.tokens.size());
        const auto begin = static_cast<std::uint32_t>(document.text.size());
        document.text += each.lemma + " ";
        document.tokens.push_back({begin, static_cast<std::uint32_t>(begin + each.lemma.size())});
        document.sentenceStarts.push_back(index);
        document.terms.push_back({index, index, each.lemma, each.pos,
                                  wordNet().findEntry(each.lemma, each.pos), "t" + std::to_string(index)});
        for (const int number : each.gold)
            document.terms.back().gold.push_back(numberedSense(each.lemma, each.pos, number));
    }
    return {"cases", {document}};
}

inline Judgement judged(const std::vector<Case>& cases, const std::string& name = "system",
                        bool isOracle = false) {
    Judgement judgement(wordNet(), std::make_shared<Corpus>(corpusOfCases(cases)), name, isOracle);
    for (std::uint32_t index = 0; index < cases.size(); ++index) {
        const Case& each = cases[index];
        std::vector<SenseId> answers;
        for (const int number : each.answers) answers.push_back(numberedSense(each.lemma, each.pos, number));
        std::optional<SenseId> before;
        if (each.before) before = numberedSense(each.lemma, each.pos, *each.before);
        judgement.add(0, index, answers, each.probability, before);
    }
    return judgement;
}

}  // namespace wsdg::test
