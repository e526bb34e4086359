#include "corpus/key_file.h"

#include <algorithm>

#include <fmt/format.h>
#include <tsl/robin_map.h>

#include "base/error.h"
#include "base/notice.h"
#include "base/parallel.h"
#include "io/read_file.h"
#include "lexicon/sense_key.h"

namespace wsdg {
namespace {

constexpr std::size_t keyFileLimit = 1024 * megabyte;

using Instances = tsl::robin_map<std::string_view, const Term*>;

struct KeyLine {
    std::string_view id;             // Empty on a line that gives no senses.
    const Term* instance = nullptr;  // If the corpus has the id.
    std::vector<SenseId> senses;
};

Instances instancesById(const Corpus& corpus) {
    std::size_t terms = 0;
    for (const Document& document : corpus.documents) terms += document.terms.size();
    Instances instances;
    instances.reserve(terms);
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

std::vector<std::string_view> cellsOnKeyLine(std::string_view line) {
    if (line.starts_with(byteOrderMark))
        line.remove_prefix(byteOrderMark.size());  // Where files were joined.
    // No sense key holds a comma, a semicolon or a quote, so a spreadsheet's file reads the same.
    auto cells = fields(line.substr(0, line.find("!!")), " \t,;\"");
    if (cells.size() < 2 || cells[0].starts_with('#')) cells.clear();
    return cells;
}

/// One for each line of `text`, into which they point.
std::vector<KeyLine> parseKeyLines(std::string_view text, const std::string& name, const WordNet& wordNet,
                                   const Corpus& corpus, UnknownKeys* unknown, const Job& job) {
    const Instances instances = instancesById(corpus);
    const auto all = lines(text);
    const auto isHeader = [&](std::string_view line) {
        const auto cells = cellsOnKeyLine(line);
        return cells.empty() || (!instances.contains(cells[0]) && line.find('%') == std::string_view::npos);
    };
    const std::size_t first = std::ranges::find_if_not(all, isHeader) - all.begin();

    std::vector<KeyLine> parsed(all.size());
    parallelBlocks(all.size(), 2048, job, [&](std::size_t begin, std::size_t end) {
        for (std::size_t at = std::max(begin, first); at < end; ++at) {
            const auto cells = cellsOnKeyLine(all[at]);
            if (cells.empty()) continue;
            const auto found = instances.find(cells[0]);
            const Term* instance = found == instances.end() ? nullptr : found->second;
            try {
                parsed[at] = {cells[0], instance,
                              sensesOnLine(std::span(cells).subspan(1), instance, wordNet, unknown)};
            } catch (const Error& error) {
                throw Error(placeOf(name, at + 1), error.what());
            }
        }
    });
    const auto isKnown = [](const KeyLine& line) { return line.instance != nullptr; };
    if (!instances.empty() && std::ranges::none_of(parsed, isKnown)) {
        throw Error(name, fmt::format("no line gives a sense to an instance of {}, such as {}", corpus.name,
                                      inQuotes(std::min_element(instances.begin(), instances.end())->first)));
    }
    return parsed;
}

void addNewSenses(std::span<const SenseId> added, std::vector<SenseId>& senses) {
    for (const SenseId sense : added) {
        if (std::ranges::find(senses, sense) == senses.end()) senses.push_back(sense);
    }
}

}  // namespace

Key readKey(const std::filesystem::path& path, const WordNet& wordNet, const Corpus& corpus, const Job& job) {
    const std::string text = readText(path, keyFileLimit);
    const auto parsed = parseKeyLines(text, path.string(), wordNet, corpus, nullptr, job);
    Key key(parsed.size());
    for (const KeyLine& line : parsed) {
        if (!line.id.empty()) addNewSenses(line.senses, key[std::string(line.id)]);
    }
    const auto isStray = [](const KeyLine& line) { return !line.id.empty() && line.instance == nullptr; };
    if (const auto stray = std::ranges::find_if(parsed, isStray); stray != parsed.end()) {
        giveNotice(
            fmt::format("{}: {} is no instance of {}; answers like this one, {} in all, are not scored",
                        placeOf(path.string(), 1 + (stray - parsed.begin())), inQuotes(stray->id),
                        corpus.name, std::ranges::count_if(parsed, isStray)));
    }
    return key;
}

void readGold(const std::filesystem::path& path, const WordNet& wordNet, Corpus& corpus, const Job& job,
              UnknownKeys* unknown) {
    const std::string text = readText(path, keyFileLimit);
    const auto parsed = parseKeyLines(text, path.string(), wordNet, corpus, unknown, job);
    for (Document& document : corpus.documents) {
        for (Term& term : document.terms) term.gold.clear();
    }
    for (std::size_t at = 0; at < parsed.size(); ++at) {
        const KeyLine& line = parsed[at];
        if (line.instance != nullptr) {
            addNewSenses(line.senses, const_cast<Term*>(line.instance)->gold);
        } else if (!line.id.empty()) {
            throw Error(placeOf(path.string(), at + 1),
                        fmt::format("{} is no instance of {}", inQuotes(line.id), corpus.name));
        }
    }
}

std::string keysOf(const std::vector<SenseId>& senses, const WordNet& wordNet) {
    std::string keys;
    for (const SenseId sense : senses) keys.append(keys.empty() ? "" : " ").append(wordNet.key(sense));
    return keys;
}

}  // namespace wsdg
