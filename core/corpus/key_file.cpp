#include "corpus/key_file.h"

#include <algorithm>
#include <unordered_map>

#include <fmt/format.h>

#include "base/error.h"
#include "io/read_file.h"
#include "lexicon/sense_key.h"

namespace wsdg {
namespace {

constexpr std::size_t keyFileLimit = 1024 * megabyte;

std::unordered_map<std::string_view, const Term*> instancesById(const Corpus& corpus) {
    std::unordered_map<std::string_view, const Term*> instances;
    for (const Document& document : corpus.documents) {
        for (const Term& term : document.terms) {
            if (!term.id.empty()) instances[term.id] = &term;
        }
    }
    return instances;
}

// The instance's sense in the synset that the label names.
std::optional<SenseId> senseAtOffset(std::string_view label, const Term& instance, const WordNet& wordNet) {
    const auto named = parseSynsetOffset(asciiLower(label));
    if (!named) return std::nullopt;
    const auto synset = wordNet.findSynset(named->offset, named->pos);
    for (const SenseId sense : synset ? wordNet.members(*synset) : std::span<const SenseId>()) {
        if (wordNet.entryOf(sense) == instance.entry) return sense;
    }
    throw Error(
        fmt::format("{} is no sense of {} in Princeton's WordNet 3.0; is the offset from another version?",
                    inQuotes(label), inQuotes(instance.lemma)));
}

std::vector<SenseId> sensesOnLine(std::span<const std::string_view> labels, const Term* instance,
                                  const WordNet& wordNet, UnknownKeys* unknown) {
    std::vector<SenseId> senses;
    for (const std::string_view label : labels) {
        auto sense = wordNet.findSense(label);
        if (!sense && instance != nullptr) sense = senseAtOffset(label, *instance, wordNet);
        if (sense) {
            senses.push_back(*sense);
        } else if (unknown != nullptr) {
            ++*unknown;
        } else {
            throw Error(fmt::format("unknown sense key {}: it is not in WordNet 3.0", inQuotes(label)));
        }
    }
    return senses;
}

}  // namespace

Key readKey(const std::filesystem::path& path, const WordNet& wordNet, const Corpus& corpus,
            UnknownKeys* unknown) {
    const std::string text = readText(path, keyFileLimit);
    const auto instances = instancesById(corpus);
    Key key;
    bool fitsCorpus = false;
    std::size_t number = 0;
    for (const std::string_view line : lines(text)) {
        ++number;
        // No sense key holds a comma, a semicolon or a quote, so a spreadsheet's file reads the same.
        const auto parts = fields(line.substr(0, line.find("!!")), " \t,;\"");
        if (parts.size() < 2 || parts[0].starts_with('#')) continue;
        const auto instance = instances.find(parts[0]);
        const bool isKnown = instance != instances.end();
        if (!isKnown && key.empty() && line.find('%') == std::string_view::npos)
            continue;  // A title or header.
        fitsCorpus |= isKnown;
        try {
            auto& senses = key[std::string(parts[0])];
            for (const SenseId sense : sensesOnLine(std::span(parts).subspan(1),
                                                    isKnown ? instance->second : nullptr, wordNet, unknown)) {
                if (std::ranges::find(senses, sense) == senses.end()) senses.push_back(sense);
            }
        } catch (const Error& error) {
            throw Error(placeOf(path.string(), number), error.what());
        }
    }
    if (!fitsCorpus && !instances.empty()) {
        throw Error(path.string(),
                    fmt::format("no line gives a sense to an instance of {}, such as {}", corpus.name,
                                inQuotes(std::ranges::min(instances | std::views::keys))));
    }
    return key;
}

std::string keysOf(const std::vector<SenseId>& senses, const WordNet& wordNet) {
    std::string keys;
    for (const SenseId sense : senses) keys.append(keys.empty() ? "" : " ").append(wordNet.key(sense));
    return keys;
}

void attachGold(Corpus& corpus, const Key& gold, const std::string& name) {
    const auto instances = instancesById(corpus);
    for (const auto& [id, senses] : gold) {
        if (!instances.contains(id))
            throw Error(name, fmt::format("{} is no instance of {}", inQuotes(id), corpus.name));
    }
    for (Document& document : corpus.documents) {
        for (Term& term : document.terms) {
            const auto found = gold.find(term.id);
            term.gold = found == gold.end() ? std::vector<SenseId>() : found->second;
        }
    }
}

}  // namespace wsdg
