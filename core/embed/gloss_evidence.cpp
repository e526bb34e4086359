#include "embed/gloss_evidence.h"

#include <numeric>

#include "embed/gloss_passages.h"
#include "lexicon/illustration.h"
#include "math/decomposition.h"
#include "math/products.h"
#include "math/vector_ops.h"

namespace wsdg {
namespace {

enum GlossPart : std::size_t { LeadingLemma, UsesInExamples, WholeGloss, GlossPartCount };

constexpr std::size_t sampleSize = 1200;
constexpr std::size_t lexicographerFiles = 45;
constexpr float ownGlossShare = 0.58F;

/// The mean vector of the longer words in the sample's longer examples, which are most like running text.
std::vector<float> meanOfWords(const WordNet& wordNet, const HeldOut& heldOut, const Encoder& encoder,
                               std::span<const SenseId> sample, const Job& job) {
    std::vector<Passage> passages;
    for (const SenseId sense : sample) {
        for (const std::string_view example : heldOut.usableExamples(wordNet, wordNet.synsetOf(sense))) {
            if (example.size() <= 60 || passages.size() == 200) continue;
            Passage& passage = passages.emplace_back();
            auto words = appendWords(example, passage);
            std::erase_if(words, [&](std::uint32_t word) { return passage.words[word].size() <= 3; });
            passage.words.emplace_back(".");
            passage.groups = {words};
        }
    }
    Matrix means(passages.size(), encoder.architecture().width);
    const auto keep = [&](std::size_t row, const Encoding& encoding) {
        addScaled(means[row], 1, encoding.vectors[0]);
    };
    encoder.encode(passages, encoder.lastFour(), keep, job, "Encoding examples");
    return meanRow(means);
}

}  // namespace

Passage sensePassage(const WordNet& wordNet, const HeldOut& heldOut, SenseId sense) {
    constexpr std::size_t most = 3;
    const SynsetId synset = wordNet.synsetOf(sense);
    Passage passage{.groups = {GlossPartCount, std::vector<std::uint32_t>()}};
    passage.groups[LeadingLemma] = appendWords(wordNet.spelling(sense), passage);
    passage.words.emplace_back(":");
    std::size_t synonyms = 0;
    for (const SenseId member : wordNet.members(synset)) {
        if (member == sense || ++synonyms > most) continue;
        appendWords(wordNet.spelling(member), passage);
        passage.words.emplace_back(",");
    }
    appendWords(wordNet.definition(synset), passage);
    passage.words.emplace_back(".");

    const auto examples = heldOut.usableExamples(wordNet, synset);
    auto& uses = passage.groups[UsesInExamples];
    for (std::size_t i = 0; i < std::min(most, examples.size()); ++i) {
        if (i > 0) passage.words.emplace_back(".");
        const Illustration use = findIllustration(wordNet, synset, examples[i]).value_or(Illustration{});
        appendWords(examples[i].substr(0, use.begin), passage);
        std::ranges::copy(appendWords(examples[i].substr(use.begin, use.end - use.begin), passage),
                          std::back_inserter(uses));
        appendWords(examples[i].substr(use.end), passage);
    }
    if (uses.empty()) uses = passage.groups[LeadingLemma];
    passage.groups[WholeGloss].resize(passage.words.size());
    std::iota(passage.groups[WholeGloss].begin(), passage.groups[WholeGloss].end(), 0);
    return passage;
}

GlossEvidence::GlossEvidence(const WordNet& wordNet, const HeldOut& heldOut,
                             std::shared_ptr<const Encoder> encoder,
                             std::shared_ptr<const SenseVectors> places, const Job& job)
    : wordNet_(wordNet),
      heldOut_(heldOut),
      encoder_(std::move(encoder)),
      contexts_(encoder_, "sum"),
      places_(std::move(places)) {
    const std::size_t width = encoder_->architecture().width;
    const auto sample = typicalSenses(wordNet, sampleSize);
    wordCentre_ = meanOfWords(wordNet, heldOut, *encoder_, sample, job);

    Matrix parts(sample.size(), GlossPartCount * width);
    const auto keep = [&](std::size_t row, const Encoding& encoding) {
        std::copy_n(encoding.vectors.data(), parts.columns(), parts[row].begin());
    };
    encodeSenses(sample, keep, job);
    partCentres_ = Matrix::copyOf({meanRow(parts).data(), GlossPartCount, width});

    Matrix glosses(sample.size(), width);
    for (std::size_t row = 0; row < sample.size(); ++row)
        addParts({parts[row].data(), GlossPartCount, width}, glosses[row]);
    normaliseRows(glosses);
    placeToGloss_ = ridgeRegression(placeRows(sample, job).view(), glosses, 1, job);
}

void GlossEvidence::encodeSenses(std::span<const SenseId> senses, const Encoder::Receiver& receiver,
                                 const Job& job) const {
    std::vector<Passage> passages;
    for (const SenseId sense : senses) passages.push_back(sensePassage(wordNet_, heldOut_, sense));
    encoder_->encode(passages, encoder_->lastFour(), receiver, job, "Encoding glosses");
}

void GlossEvidence::addParts(MatrixSpan parts, std::span<float> row) const {
    for (std::size_t part = 0; part < GlossPartCount; ++part) {
        addScaled(parts[part], -1, partCentres_[part]);
        normalise(parts[part]);
        addScaled(row, 1, parts[part]);
    }
}

Matrix GlossEvidence::placeRows(std::span<const SenseId> senses, const Job& job) const {
    const SenseRows places = places_->rows(senses, job);
    Matrix rows(senses.size(), lexicographerFiles + places.vectors.columns());
    for (std::size_t row = 0; row < senses.size(); ++row) {
        rows[row][wordNet_.lexicographerFile(wordNet_.synsetOf(senses[row])) % lexicographerFiles] = 0.5F;
        std::ranges::copy(places.vectors[places.rowOf[row]], rows[row].begin() + lexicographerFiles);
    }
    return rows;
}

Matrix GlossEvidence::wordRows(const Document& document, std::span<const std::uint32_t> terms,
                               const Job& job) const {
    Matrix words = contexts_.rows(document, terms, job);
    for (std::size_t row = 0; row < words.rows(); ++row) addScaled(words[row], -1, wordCentre_);
    normaliseRows(words);
    return words;
}

Matrix GlossEvidence::senseRows(std::span<const SenseId> senses, const Job& job) const {
    if (senses.empty()) return {0, wordCentre_.size()};
    Matrix rows = product(placeRows(senses, job).view(), placeToGloss_, job);
    normaliseRows(rows);
    std::vector<SenseId> contested;
    std::vector<std::size_t> rowOf;
    for (std::size_t row = 0; row < senses.size(); ++row) {
        if (wordNet_.senses(wordNet_.entryOf(senses[row])).size() == 1) continue;
        contested.push_back(senses[row]);
        rowOf.push_back(row);
    }
    const auto blend = [&](std::size_t index, Encoding encoding) {
        const std::size_t row = rowOf[index];
        std::vector<float> own(rows.columns());
        addParts(encoding.vectors, own);
        normalise(own);
        scale(rows[row], 1 - ownGlossShare);
        addScaled(rows[row], ownGlossShare, own);
    };
    encodeSenses(contested, blend, job);
    return rows;
}

}  // namespace wsdg
