#include "align/parses.h"

#include <algorithm>

#include <fmt/format.h>

#include "align/spelling.h"
#include "annotate/annotator.h"
#include "base/error.h"
#include "base/notice.h"
#include "base/parallel.h"
#include "base/strings.h"
#include "corpus/conllu.h"
#include "text/unicode.h"

namespace wsdg::align {
namespace {

void addSentence(const Document& document, std::size_t sentence, Parse& parse) {
    const auto tokens = document.sentence(sentence);
    for (const Token& token : tokens) {
        const std::string lemma = lowerCase(token.lemma.empty() ? document.textOf(token) : token.lemma);
        if (hasLetter(lemma)) parse.lemmas.push_back(lemma);
        if (token.head < 0 && parse.root.empty()) parse.root = lemma;
        if (const auto* tag = std::ranges::find(countedTags, token.tag); tag != countedTags.end())
            ++parse.tagCounts[tag - countedTags.begin()];
        int depth = 1;
        for (int head = token.head; head >= 0 && depth < std::ssize(tokens);
             head = document.tokens[head].head)
            ++depth;
        parse.depth = std::max(parse.depth, depth);
    }
}

std::string lettersOf(std::string_view text) {
    std::string letters;
    for (const std::string& word : definitionWords(tidied(text), -1)) letters += word;
    return letters;
}

}  // namespace

std::vector<Parse> parseEnglish(std::span<const std::string> definitions, const WordNet& wordNet,
                                const Job& job) {
    const Annotator annotator(wordNet, job);
    std::vector<Parse> parses(definitions.size());
    const auto parseOne = [&](std::size_t at) {
        Document document =
            annotator.annotate(std::string(withoutNumbering(definitions[at])), "definition", job.item());
        annotator.parse(document, job.item());
        for (std::size_t sentence = 0; sentence < document.sentenceStarts.size(); ++sentence)
            addSentence(document, sentence, parses[at]);
    };
    parallelFor(parses.size(), job, parseOne, "Parsing definitions");
    return parses;
}

std::vector<Parse> readParses(std::span<const std::string> definitions, const std::filesystem::path& conllu) {
    const Document treebank = readTreebank(conllu, ConlluTags::Universal);
    StringMap<std::optional<Parse>> byLetters;
    for (const std::string& definition : definitions) byLetters[lettersOf(definition)];
    std::vector<std::string> sentences;
    for (std::size_t at = 0; at < treebank.sentenceStarts.size(); ++at)
        sentences.push_back(lettersOf(treebank.textOfSentence(at)));
    constexpr std::size_t mostSentences = 16;
    for (std::size_t first = 0; first < sentences.size(); ++first) {
        std::string letters;
        for (std::size_t last = first; last < std::min(sentences.size(), first + mostSentences); ++last) {
            const auto found = byLetters.find(letters += sentences[last]);
            if (found == byLetters.end() || found->second) continue;
            found->second.emplace();
            for (std::size_t at = first; at <= last; ++at) addSentence(treebank, at, *found->second);
        }
    }
    std::vector<Parse> parses;
    std::size_t missing = 0;
    for (const std::string& definition : definitions) {
        const auto& parse = byLetters[lettersOf(definition)];
        missing += parse ? 0 : 1;
        parses.push_back(parse.value_or(Parse()));
    }
    if (missing == parses.size()) throw Error(conllu.string(), "none of its sentences spells a definition");
    if (missing > 0)
        giveNotice(
            fmt::format("{}: it lacks {} of the {} definitions", conllu.string(), missing, parses.size()));
    return parses;
}

}  // namespace wsdg::align
