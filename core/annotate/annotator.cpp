#include "annotate/annotator.h"

#include <algorithm>
#include <iterator>
#include <list>
#include <mutex>
#include <utility>

#include <fmt/format.h>

#include "annotate/parser.h"
#include "annotate/term_finder.h"
#include "base/error.h"
#include "base/parallel.h"
#include "io/locations.h"
#include "io/read_file.h"
#include "text/sentences.h"

namespace wsdg {
namespace {

constexpr std::size_t sentencesPerBlock = 64;
constexpr std::size_t mostWordsRemembered = 100'000;

// The token's own lemma, whatever term it is part of.
std::string lemmaOf(const Slot& slot, std::string_view text, const WordNet& wordNet) {
    const Tag& tag = *slot.tag;
    const std::string& word = slot.word->lower;
    if (tag.universal == "PROPN" || !slot.word->hasLetter) return std::string(text);
    if (word == "n't") return "not";
    if (word == "'ve") return "have";
    if (tag.universal == "AUX" && isListed(word, " 's 'm 're ")) return "be";
    if (!isListed(tag.penn, " NNS VBD VBG VBN VBP VBZ JJR JJS RBR RBS ")) return word;

    const Pos pos = tag.pos.value_or(Pos::Verb);
    const Reading* best = nullptr;
    for (const Reading& reading : slot.word->readings) {
        if (reading.pos == pos && (best == nullptr || reading.count > best->count)) best = &reading;
    }
    return best != nullptr ? std::string(wordNet.lemma(best->entry)) : word;
}

void fillTokens(const Sentence& sentence, std::span<const Term> terms, const WordNet& wordNet,
                Document& document) {
    for (const Term& term : terms) {
        Token& token = document.tokens[term.firstToken];
        const bool agrees = term.firstToken == term.lastToken && token.tag == posTag(term.pos);
        if (agrees && token.lemma.empty()) token.lemma = term.lemma;
    }
    for (int at = 0; at < sentence.size(); ++at) {
        Token& token = document.tokens[sentence[at].token];
        if (token.lemma.empty()) token.lemma = lemmaOf(sentence[at], document.textOf(token), wordNet);
    }
}

bool hasTree(std::span<const Token> sentence) {
    return std::ranges::any_of(sentence,
                               [](const Token& token) { return token.head >= 0 || !token.relation.empty(); });
}

// Token::head for each token. Emoji, which the parser doesn't see, hang from the root.
std::vector<int> tokenHeads(const Sentence& sentence, std::span<const int> heads, std::size_t first,
                            std::size_t count) {
    const auto rootSlot = static_cast<int>(std::ranges::find(heads, sentence.size()) - heads.begin());
    const std::size_t root = heads.empty() ? first : sentence[rootSlot].token;
    std::vector<int> result(count, static_cast<int>(root));
    for (int at = 0; at < sentence.size(); ++at)
        result[sentence[at].token - first] = static_cast<int>(sentence[heads[at]].token);
    result[root - first] = -1;
    return result;
}

}  // namespace

struct Annotator::Parts {
    Parts(const WordNet& wordNet, const Job& job, const TensorFile& weights)
        : wordNet(wordNet),
          phrases(wordNet, job),
          tagger(weights),
          parser(weights),
          termFinder(weights),
          fingerprint(weights.metadata("checksum")) {}

    // Lends a vocabulary that no other thread is using, with the words of earlier texts in it.
    void withVocabulary(const std::function<void(Vocabulary&)>& use) {
        std::list<Vocabulary> mine;
        if (const std::scoped_lock lock(mutex); !spare.empty()) mine.splice(mine.end(), spare, spare.begin());
        if (mine.empty()) mine.emplace_back(wordNet, phrases);
        use(mine.front());
        if (mine.front().size() > mostWordsRemembered) return;
        const std::scoped_lock lock(mutex);
        spare.splice(spare.begin(), mine);
    }

    Sentence tagged(const Document& document, std::size_t index, Vocabulary& vocabulary) const {
        Sentence sentence(document, index, vocabulary);
        tagger.tag(sentence, document);
        return sentence;
    }

    void forEachSentence(const Document& document, const Job& job,
                         const std::function<void(std::size_t, Vocabulary&)>& visit) {
        parallelBlocks(document.sentenceStarts.size(), sentencesPerBlock, job,
                       [&](std::size_t begin, std::size_t end) {
                           withVocabulary([&](Vocabulary& vocabulary) {
                               for (std::size_t index = begin; index < end; ++index) visit(index, vocabulary);
                           });
                       });
    }

    const WordNet& wordNet;
    Phrases phrases;
    Tagger tagger;
    Parser parser;
    TermFinder termFinder;
    std::string fingerprint;
    std::mutex mutex;
    std::list<Vocabulary> spare;
};

std::filesystem::path Annotator::shippedWeights() {
    return resourcePath("annotator/english.safetensors");
}

Annotator::Annotator(const WordNet& wordNet, const Job& job, const std::filesystem::path& weights)
    : parts_(std::make_shared<Parts>(wordNet, job, TensorFile(weights))) {}

std::string Annotator::fingerprint() const {
    return parts_->fingerprint;
}

Document tokenise(std::string text, std::string id) {
    if (text.size() > documentLimit) throwTooLarge(id, documentLimit);
    Document document{.id = std::move(id), .text = std::move(text)};
    const auto words = findWords(document.text);
    if (words.size() > tokenLimit)
        throw Error(document.id, fmt::format("longer than the limit of {} words and marks", tokenLimit));
    document.sentenceStarts = findSentences(document.text, words);
    document.tokens.reserve(words.size());
    for (const auto& [begin, end] : words) document.tokens.push_back({begin, end});
    return document;
}

Document Annotator::annotate(std::string text, std::string id, const Job& job) const {
    Document document = tokenise(std::move(text), std::move(id));
    complete(document, job);
    return document;
}

void Annotator::complete(Document& document, const Job& job) const {
    std::vector<std::vector<Term>> terms(document.sentenceStarts.size());
    parts_->forEachSentence(document, job, [&](std::size_t index, Vocabulary& vocabulary) {
        const Sentence sentence = parts_->tagged(document, index, vocabulary);
        terms[index] = parts_->termFinder.find(sentence, document, vocabulary);
        for (int at = 0; at < sentence.size(); ++at) {
            std::string& tag = document.tokens[sentence[at].token].tag;
            if (tag.empty()) tag = sentence[at].tag->universal;
        }
        fillTokens(sentence, terms[index], parts_->wordNet, document);
        for (Token& token : std::span(document.tokens)
                                .subspan(document.sentenceStarts[index], document.sentence(index).size())) {
            if (token.tag.empty()) token.tag = "SYM";
        }
    });
    std::size_t count = 0;
    for (const auto& some : terms) count += some.size();
    document.terms.clear();
    document.terms.reserve(count);
    for (auto& some : terms) std::ranges::move(std::exchange(some, {}), std::back_inserter(document.terms));
}

void Annotator::parse(Document& document, const Job& job) const {
    parts_->forEachSentence(document, job, [&](std::size_t index, Vocabulary& vocabulary) {
        if (hasTree(document.sentence(index))) return;
        const Sentence sentence = parts_->tagged(document, index, vocabulary);
        const auto heads = parts_->parser.heads(sentence);
        std::size_t token = document.sentenceStarts[index];
        for (const int head : tokenHeads(sentence, heads, token, document.sentence(index).size())) {
            document.tokens[token].head = head;
            document.tokens[token++].relation = head < 0 ? "root" : "discourse";
        }
        const auto relations = parts_->parser.relations(sentence, heads);
        for (int at = 0; at < sentence.size(); ++at)
            document.tokens[sentence[at].token].relation = relations[at];
    });
}

std::vector<int> Annotator::heads(const Document& document, std::size_t sentence) const {
    const auto tokens = document.sentence(sentence);
    std::vector<int> heads;
    if (tokens.empty() || hasTree(tokens)) {
        std::ranges::transform(tokens, std::back_inserter(heads), &Token::head);
        return heads;
    }
    parts_->withVocabulary([&](Vocabulary& vocabulary) {
        const Sentence tagged = parts_->tagged(document, sentence, vocabulary);
        heads = tokenHeads(tagged, parts_->parser.heads(tagged), document.sentenceStarts[sentence],
                           tokens.size());
    });
    return heads;
}

}  // namespace wsdg
