#include "embed/context_vectors.h"

#include <array>
#include <utility>

#include <fmt/format.h>

#include "base/error.h"
#include "base/strings.h"
#include "math/vector_ops.h"

namespace wsdg {
namespace {

/// One pass over a sentence serves attention and every choice among the last four layers.
Readout sharedReadout(const Encoder& encoder) {
    Readout readout = encoder.lastFour();
    readout.concatenates = readout.attention = true;
    return readout;
}

/// Calls visit(begin, end, encoding) for each run of `terms` that share a sentence.
template <class Visit>
void encodeSentences(const Encoder& encoder, const Document& document, std::span<const std::uint32_t> terms,
                     const Readout& readout, const Job& job, Visit visit) {
    std::vector<Passage> passages;
    std::vector<std::size_t> starts;
    std::size_t previous = 0;
    for (std::size_t i = 0; i < terms.size(); ++i) {
        const std::size_t sentence = document.sentenceOf(document.terms[terms[i]].firstToken);
        if (std::exchange(previous, sentence) == sentence && i > 0) continue;
        passages.push_back(sentencePassage(document, sentence));
        starts.push_back(i);
    }
    starts.push_back(terms.size());
    const auto receive = [&](std::size_t i, const Encoding& encoding) {
        visit(starts[i], starts[i + 1], encoding);
    };
    encoder.encode(passages, readout, receive, job, "Encoding sentences");
}

float meanAttention(const Encoding& encoding, std::span<const std::uint32_t> from,
                    std::span<const std::uint32_t> to) {
    float total = 0;
    for (const std::uint32_t source : from) {
        for (const std::uint32_t target : to) total += encoding.attentionTo(source, target);
    }
    return total / static_cast<float>(from.size() * to.size());
}

}  // namespace

Passage sentencePassage(const Document& document, std::size_t sentence) {
    Passage passage;
    for (const Token& token : document.sentence(sentence)) passage.words.emplace_back(document.textOf(token));
    return passage;
}

std::vector<std::uint32_t> wordsInSentence(const Document& document, const Term& term) {
    const std::size_t sentence = document.sentenceOf(term.firstToken);
    std::vector<std::uint32_t> words;
    for (const std::uint32_t token : tokensOfTerm(term)) {
        const std::uint32_t word = token - document.sentenceStarts[sentence];
        if (word < document.sentence(sentence).size()) words.push_back(word);
    }
    return words;
}

ContextVectors::ContextVectors(std::shared_ptr<const Encoder> encoder, std::string_view layers)
    : encoder_(std::move(encoder)), wanted_(encoder_->lastFour()) {
    wanted_.concatenates = layers == "concat";
    if (layers == "sum" || layers == "concat") return;
    const int count = static_cast<int>(encoder_->architecture().layers);
    const auto number = layers == "embedding" ? 0 : parseNumber<int>(layers);
    if (!number || *number > count || *number < -count) {
        throw UsageError(fmt::format(
            "the encoder has no layer {0}; choose sum, concat, embedding, 1 to {1}, or -1 to -{1}",
            inQuotes(layers), count));
    }
    wanted_.firstLayer = wanted_.lastLayer = *number < 0 ? count + 1 + *number : *number;
}

Matrix ContextVectors::rows(const Document& document, std::span<const std::uint32_t> terms,
                            const Job& job) const {
    const Readout shared = sharedReadout(*encoder_);
    const Readout read = wanted_.firstLayer >= shared.firstLayer ? shared : wanted_;
    const std::size_t width = encoder_->architecture().width;
    const std::size_t layers = 1 + wanted_.lastLayer - wanted_.firstLayer;
    Matrix vectors(terms.size(), wanted_.concatenates ? layers * width : width);
    const auto pool = [&](std::size_t begin, std::size_t end, const Encoding& encoding) {
        for (std::size_t row = begin; row < end; ++row) {
            const auto words = wordsInSentence(document, document.terms[terms[row]]);
            for (const std::uint32_t word : words) {
                const auto given =
                    encoding.vectors[word].subspan((wanted_.firstLayer - read.firstLayer) * width);
                for (std::size_t layer = 0; layer < layers; ++layer) {
                    addScaled(vectors[row].subspan(wanted_.concatenates ? layer * width : 0, width),
                              1 / static_cast<float>(words.size()), given.subspan(layer * width, width));
                }
            }
        }
    };
    encodeSentences(*encoder_, document, terms, read, job, pool);
    return vectors;
}

Encoding sentenceAttention(const Encoder& encoder, const Document& document, std::size_t sentence,
                           const Job& job) {
    Encoding result;
    const auto keep = [&](std::size_t, Encoding encoding) {
        result.attention = std::move(encoding.attention);
    };
    encoder.encode(std::array{sentencePassage(document, sentence)}, sharedReadout(encoder), keep, job);
    return result;
}

void addAttention(const Encoder& encoder, const Document& document, std::span<const std::uint32_t> terms,
                  MatrixSpan weights, const Job& job) {
    const auto add = [&](std::size_t begin, std::size_t end, const Encoding& encoding) {
        std::vector<std::vector<std::uint32_t>> words;
        for (std::size_t i = begin; i < end; ++i)
            words.push_back(wordsInSentence(document, document.terms[terms[i]]));
        for (std::size_t from = begin; from < end; ++from) {
            for (std::size_t to = begin; to < end; ++to) {
                if (to != from)
                    weights[from][to] += meanAttention(encoding, words[from - begin], words[to - begin]);
            }
        }
    };
    encodeSentences(encoder, document, terms, sharedReadout(encoder), job, add);
}

}  // namespace wsdg
