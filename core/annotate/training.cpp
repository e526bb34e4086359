#include "annotate/training.h"

#include <algorithm>

#include "annotate/annotator.h"
#include "annotate/parser.h"
#include "annotate/term_finder.h"
#include "base/error.h"

namespace wsdg {
namespace {

std::vector<TreebankSentence> treebankSentences(const Document& document, Vocabulary& vocabulary) {
    std::vector<TreebankSentence> sentences;
    for (std::size_t index = 0; index < document.sentenceStarts.size(); ++index) {
        TreebankSentence example{.sentence = Sentence(document, index, vocabulary)};
        const auto tokens = document.sentence(index);
        const auto isComplete = [](const Token& token) {
            return !token.tag.empty() && !token.relation.empty();
        };
        if (std::ssize(tokens) != example.sentence.size() || !std::ranges::all_of(tokens, isComplete))
            continue;
        const auto first = static_cast<int>(document.sentenceStarts[index]);
        for (const Token& token : tokens) {
            example.tags.push_back(token.tag);
            example.heads.push_back(token.head < 0 ? example.sentence.size() : token.head - first);
            example.relations.push_back(token.relation);
        }
        sentences.push_back(std::move(example));
    }
    return sentences;
}

// The document is cut and tagged afresh, as a user's text would be.
void addSenseTaggedSentences(const Document& gold, const Tagger& tagger, Vocabulary& vocabulary,
                             std::vector<SenseTaggedSentence>& sentences) {
    // Half of SemCor has only its verbs tagged.
    const auto isTaggedNoun = [](const Term& term) { return !term.gold.empty() && term.pos == Pos::Noun; };
    const bool isFullyTagged = std::ranges::count_if(gold.terms, isTaggedNoun) > std::ssize(gold.terms) / 10;
    std::vector<const Term*> termAtByte(gold.text.size());
    for (const Term& term : gold.terms) {
        if (term.gold.empty()) continue;
        std::fill_n(termAtByte.begin() + gold.tokens[term.firstToken].begin, gold.textOf(term).size(), &term);
    }
    const Document document = tokenise(gold.text, gold.id);
    for (std::size_t index = 0; index < document.sentenceStarts.size(); ++index) {
        SenseTaggedSentence example{.sentence = Sentence(document, index, vocabulary),
                                    .isFullyTagged = isFullyTagged};
        tagger.tag(example.sentence, document);
        for (int at = 0; at < example.sentence.size(); ++at) {
            const std::uint32_t begin = document.tokens[example.sentence[at].token].begin;
            const Term* term = termAtByte[begin];
            example.terms.push_back(term);
            example.startsTerm.push_back(term != nullptr && gold.tokens[term->firstToken].begin == begin);
        }
        sentences.push_back(std::move(example));
    }
}

}  // namespace

void trainAnnotator(const WordNet& wordNet, const Document& treebank, const Corpus& senseTagged,
                    const std::filesystem::path& weights, const Job& job) {
    const Phrases phrases(wordNet, job);
    Vocabulary vocabulary(wordNet, phrases);
    auto trees = treebankSentences(treebank, vocabulary);
    if (trees.empty()) throw Error(treebank.id, "no sentence has both tags and a tree");

    TensorWriter writer;
    const Tagger tagger(trees, job);
    tagger.write(writer);
    Parser(trees, job).write(writer);

    std::vector<SenseTaggedSentence> sentences;
    for (const Document& document : senseTagged.documents)
        addSenseTaggedSentences(document, tagger, vocabulary, sentences);
    TermFinder(sentences, vocabulary, job).write(writer);
    writer.save(weights);
}

}  // namespace wsdg
