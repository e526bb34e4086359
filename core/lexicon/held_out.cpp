#include "lexicon/held_out.h"

#include <algorithm>

#include "base/strings.h"
#include "io/fingerprint.h"

namespace wsdg {
namespace {

std::uint64_t sentenceHash(std::string_view sentence) {
    std::string letters = asciiLower(sentence);
    std::erase_if(letters, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); });
    return stableHash(letters);
}

}  // namespace

bool HeldOut::isInBenchmark(std::string_view sentence) {
    return sentenceHash(sentence) % 10 == 0;
}

HeldOut::HeldOut(std::span<const std::string> moreSentences) {
    std::ranges::transform(moreSentences, std::back_inserter(hashes_), sentenceHash);
    std::ranges::sort(hashes_);
}

bool HeldOut::contains(std::string_view sentence) const {
    return isInBenchmark(sentence) || isListed(sentence);
}

bool HeldOut::isListed(std::string_view sentence) const {
    return !hashes_.empty() && std::ranges::binary_search(hashes_, sentenceHash(sentence));
}

std::vector<std::string_view> HeldOut::usableExamples(const WordNet& wordNet, SynsetId synset) const {
    auto examples = wordNet.allExamples(synset);
    std::erase_if(examples, [&](std::string_view example) { return contains(example); });
    return examples;
}

std::string HeldOut::fingerprint() const {
    return wsdg::fingerprint(
        {reinterpret_cast<const char*>(hashes_.data()), hashes_.size() * sizeof(std::uint64_t)});
}

}  // namespace wsdg
