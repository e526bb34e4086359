#include "wsd/cooccurrence.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "base/parallel.h"
#include "input/input.h"
#include "io/cache.h"
#include "io/fingerprint.h"

namespace wsdg {
namespace {

constexpr std::string_view ownCorpus = "wordnet";
constexpr std::size_t countingSpan = 10;  // In content words of one passage, to each side.
constexpr std::size_t playingSpan = 50;   // In players, to each side.
constexpr std::size_t mostContentWords = 100'000'000;
constexpr EntryId passageEnd = UINT32_MAX;

// The entries of a corpus in order, with passageEnd after each sentence or gloss.
using EntryStream = std::vector<EntryId>;

void appendEntries(std::span<const Term> terms, EntryStream& stream) {
    for (const Term& term : terms) {
        if (term.entry) stream.push_back(*term.entry);
    }
    stream.push_back(passageEnd);
}

EntryStream entriesOfGlosses(const WordNet& wordNet, const Annotator& annotator, const HeldOut& heldOut,
                             const Job& job) {
    std::vector<EntryStream> bySynset(wordNet.synsetCount());
    const auto read = [&](std::size_t index) {
        const auto synset = static_cast<SynsetId>(index);
        EntryStream& stream = bySynset[synset];
        for (const SenseId sense : wordNet.members(synset)) stream.push_back(wordNet.entryOf(sense));
        appendEntries(annotator.annotate(std::string(wordNet.definition(synset))).terms, stream);
        for (const std::string_view example : heldOut.usableExamples(wordNet, synset))
            appendEntries(annotator.annotate(std::string(example)).terms, stream);
    };
    parallelFor(bySynset.size(), job, read, "Counting co-occurrences");
    EntryStream stream;
    for (const EntryStream& part : bySynset) stream.insert(stream.end(), part.begin(), part.end());
    return stream;
}

EntryStream entriesOfCorpus(const std::string& path, const WordNet& wordNet, const Annotator& annotator,
                            const HeldOut& heldOut, const Job& job) {
    EntryStream stream;
    const auto add = [&](Record record) {
        job.report("Counting co-occurrences");
        annotateRecord(record, annotator, job);
        const Document& document = record.document;
        for (std::size_t sentence = 0; sentence < document.sentenceStarts.size(); ++sentence) {
            if (!heldOut.isListed(document.textOfSentence(sentence)))
                appendEntries(document.termsOfSentence(sentence), stream);
        }
        if (stream.size() > mostContentWords)
            throw Error(path, fmt::format("longer than the limit of {} content words", mostContentWords));
    };
    readInput(path, InputFormat::Detect, wordNet, {add, [](const Error& error) { throw Error(error); }}, job);
    return stream;
}

// Calls visit(entry) for each other entry near a place of the stream.
template <class Visit>
void forEachPartner(const EntryStream& stream, std::size_t place, Visit visit) {
    for (const std::size_t step : {std::size_t{1}, SIZE_MAX}) {
        std::size_t other = place + step;
        for (std::size_t count = 0;
             count < countingSpan && other < stream.size() && stream[other] != passageEnd;
             ++count, other += step) {
            if (stream[other] != stream[place]) visit(stream[other]);
        }
    }
}

void writeAssociations(const EntryStream& stream, std::size_t entries, TensorWriter& writer) {
    std::vector<std::vector<std::uint32_t>> places(entries);
    std::vector<double> totals(entries);
    for (std::uint32_t place = 0; place < stream.size(); ++place) {
        if (stream[place] == passageEnd) continue;
        places[stream[place]].push_back(place);
        forEachPartner(stream, place, [&](EntryId partner) { ++totals[partner]; });
    }
    const double total = std::accumulate(totals.begin(), totals.end(), 0.0);

    std::vector<std::uint32_t> starts = {0};
    std::vector<SparseEntry> partners;
    std::vector<std::uint32_t> counts(entries);
    for (EntryId entry = 0; entry < entries; ++entry) {
        std::vector<EntryId> met;
        for (const std::uint32_t place : places[entry]) {
            forEachPartner(stream, place, [&](EntryId partner) {
                if (counts[partner]++ == 0) met.push_back(partner);
            });
        }
        std::ranges::sort(met);
        for (const EntryId partner : met) {
            const double count = std::exchange(counts[partner], 0);
            const double strength =
                std::log(count * total / (totals[entry] * totals[partner])) / std::log(total / count);
            if (count > 1 && strength > 0) partners.push_back({partner, static_cast<float>(strength)});
        }
        starts.push_back(static_cast<std::uint32_t>(partners.size()));
    }
    writer.add("starts", std::move(starts));
    writer.add("partners", std::move(partners));
}

TensorFile countedCorpus(const std::string& corpus, const WordNet& wordNet, const Annotator& annotator,
                         const HeldOut& heldOut, const Job& job) {
    const bool isOwn = corpus == ownCorpus;
    const std::string source = isOwn ? corpus : std::filesystem::absolute(corpus).string();
    const CacheEntry entry{
        .name = "cooccurrence-" + fingerprint(source + wordNet.fingerprint() + heldOut.fingerprint()),
        .recipe =
            fmt::format("cooccurrence 1 {} {}", annotator.fingerprint(), Cooccurrence::stampOf(corpus))};
    return openCached(entry, job, [&](TensorWriter& writer) {
        writeAssociations(isOwn ? entriesOfGlosses(wordNet, annotator, heldOut, job)
                                : entriesOfCorpus(source, wordNet, annotator, heldOut, job),
                          wordNet.entryCount(), writer);
    });
}

}  // namespace

Cooccurrence::Cooccurrence(const std::string& corpus, const WordNet& wordNet, const Annotator& annotator,
                           const HeldOut& heldOut, const Job& job)
    : file_(countedCorpus(corpus, wordNet, annotator, heldOut, job)),
      starts_(file_.view<std::uint32_t>("starts")),
      partners_(file_.view<SparseEntry>("partners")) {}

std::string Cooccurrence::stampOf(const std::string& corpus) {
    return corpus == ownCorpus || !std::filesystem::exists(corpus) ? "" : inputStamp(corpus);
}

float Cooccurrence::association(EntryId one, EntryId other) const {
    const auto partners = partners_.first(starts_[one + 1]).subspan(starts_[one]);
    const auto found = std::ranges::lower_bound(partners, other, {}, &SparseEntry::index);
    return found != partners.end() && found->index == other ? found->value : 0;
}

SparseMatrix Cooccurrence::weights(const Document& document, std::span<const std::uint32_t> terms) const {
    SparseMatrix weights(terms.size());
    std::vector<SparseEntry> row;
    for (std::size_t player = 0; player < terms.size(); ++player) {
        row.clear();
        for (std::size_t other = player - std::min(player, playingSpan);
             other < std::min(terms.size(), player + playingSpan + 1); ++other) {
            const float strength =
                association(*document.terms[terms[player]].entry, *document.terms[terms[other]].entry);
            if (strength > 0) row.push_back({static_cast<std::uint32_t>(other), strength});
        }
        weights.appendRow(row);
    }
    return weights;
}

}  // namespace wsdg
