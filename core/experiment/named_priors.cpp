#include "experiment/named_priors.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "base/error.h"
#include "base/strings.h"
#include "eval/counts_file.h"
#include "eval/sense_counts.h"
#include "experiment/judge_run.h"
#include "experiment/sourced_corpus.h"
#include "io/data_sets.h"

namespace wsdg {
namespace {

struct SourcedCounts {
    SenseCounts counts;
    std::string source;
};

NamedPrior priorOfCounts(const WordNet& wordNet, std::string name, SourcedCounts from, bool isOracle) {
    const auto counts = std::make_shared<const SenseCounts>(std::move(from.counts));
    // An oracle's counts are not SemCor's, so a document's own can't be taken out of them.
    Prior prior = countsPrior(wordNet, [counts](SenseId sense) { return (*counts)[sense]; }, !isOracle);
    return {std::move(name), std::move(from.source), std::move(prior), isOracle};
}

NamedPrior priorOfKind(const WordNet& wordNet, Settings settings, PriorKind kind, std::string name,
                       std::string source) {
    settings.prior = kind;
    settings.priorSoftmax = false;
    return {std::move(name), std::move(source), makePrior(wordNet, settings)};
}

SourcedCounts countsOfFile(const WordNet& wordNet, const std::filesystem::path& path) {
    const CountsFile file = readCountsFile(path, wordNet);
    std::string source = path.filename().string();
    if (file.unknownKeys > 0) source += fmt::format(", less {} keys that WordNet lacks", file.unknownKeys);
    return {file.over(tagCounts(wordNet), wordNet), source};
}

// V and the three priors that follow from it, as they were published for SemEval-2013.
std::vector<NamedPrior> publishedPriors(const WordNet& wordNet) {
    std::vector<NamedPrior> priors;
    for (const std::string name : {"v", "v+lfs", "gold", "gold+lfs"}) {
        const auto path = findData("priors/" + replaced(name, "+", "-") + ".counts.tsv");
        if (!path) return {};
        SourcedCounts published{countsOfFile(wordNet, *path).counts, "published by Postma et al. (2016)"};
        priors.push_back(priorOfCounts(wordNet, name, std::move(published), name.starts_with("gold")));
    }
    return priors;
}

SourcedCounts countsAtHand(Resources& resources, const Job& job) {
    std::vector<std::filesystem::path> glossFiles;
    std::vector<std::string_view> parts;
    for (const std::string_view part : {"noun", "verb", "adj", "adv"}) {
        if (const auto path = findData(fmt::format("wngt/{}.xml.gz", part))) {
            glossFiles.push_back(*path);
            parts.push_back(part);
        }
    }
    std::string source = "SemCor + WordNet's examples";
    if (!parts.empty()) source += fmt::format(" + gloss corpus ({})", fmt::join(parts, ", "));
    return {extendedCounts(resources.wordNet(job), resources.heldOut(), glossFiles, job), source};
}

void addTaggedCorpus(const WordNet& wordNet, const std::string& argument, const Corpus& benchmark,
                     SourcedCounts& v, const Job& job) {
    const SharedCorpus tagged = resolveCorpus(argument, wordNet, job);
    requireGold(*tagged);
    const auto [counted, leftOut] = addTaggedCounts(v.counts, *tagged, benchmark);
    v.source += fmt::format(" + {} ({} tags", tagged->name, counted);
    v.source += leftOut > 0 ? fmt::format("; {} more are in SemCor or the benchmark)", leftOut) : ")";
}

// A user's copy of a published GOLD file is as much an oracle as the original.
bool isMadeFromAnswers(const NamedCounts& file) {
    return asciiLower(file.name).starts_with("gold") ||
           asciiLower(file.path.filename().string()).starts_with("gold");
}

std::vector<NamedPrior> priorsFromV(Resources& resources, const Corpus& corpus, const PriorSources& sources,
                                    const Job& job) {
    const WordNet& wordNet = resources.wordNet(job);
    const auto ownV =
        std::ranges::find(sources.counts, "v", [](const auto& file) { return asciiLower(file.name); });
    const bool hasOwnV = ownV != sources.counts.end();
    const bool isPublishedFor = asciiLower(corpus.name) == "semeval2013";
    if (isPublishedFor && !hasOwnV && sources.taggedCorpora.empty()) {
        if (auto published = publishedPriors(wordNet); !published.empty()) return published;
    }
    std::optional<std::filesystem::path> vFile =
        isPublishedFor ? findData("priors/v.counts.tsv") : std::nullopt;
    if (hasOwnV) vFile = ownV->path;
    SourcedCounts v = vFile ? countsOfFile(wordNet, *vFile) : countsAtHand(resources, job);
    for (const std::string& tagged : sources.taggedCorpora) addTaggedCorpus(wordNet, tagged, corpus, v, job);

    const bool isOracle = hasOwnV && isMadeFromAnswers(*ownV);
    const SenseCounts gold = goldCounts(wordNet, corpus);
    SourcedCounts rarer{favourRarerSenses(wordNet, tagCounts(wordNet), v.counts),
                        "V, with first senses as in SemCor"};
    SourcedCounts byRarest{mimicGold(wordNet, v.counts, gold, Anchor::Rarest),
                           "V, scaled to the rarest answer"};
    SourcedCounts byCommonest{mimicGold(wordNet, v.counts, gold, Anchor::Commonest),
                              "V, scaled to the commonest answer"};
    return {priorOfCounts(wordNet, "v", std::move(v), isOracle),
            priorOfCounts(wordNet, "v+lfs", std::move(rarer), isOracle),
            priorOfCounts(wordNet, "gold", std::move(byRarest), true),
            priorOfCounts(wordNet, "gold+lfs", std::move(byCommonest), true)};
}

}  // namespace

std::string NamedPrior::label() const {
    return isOracle ? name + " (oracle)" : name;
}

Prior NamedPrior::asPlayed(const WordNet& wordNet) const {
    return hasSoftmax ? withSoftmax(wordNet, plain) : plain;
}

NamedCounts NamedCounts::ofFile(const std::filesystem::path& path) {
    return {path.stem().stem().string(), path};
}

NamedCounts NamedCounts::parse(std::string_view argument) {
    const std::size_t sign = argument.find('=');
    if (sign == std::string_view::npos) return ofFile(argument);
    if (sign == 0 || sign + 1 == argument.size()) throw UsageError(inQuotes(argument) + " is not NAME=FILE");
    return {std::string(argument.substr(0, sign)), argument.substr(sign + 1)};
}

std::vector<NamedPrior> gatherPriors(Resources& resources, const Corpus& corpus, const Settings& settings,
                                     const PriorSources& sources, const Job& job) {
    requireGold(corpus);
    const WordNet& wordNet = resources.wordNet(job);
    std::vector priors = {priorOfKind(wordNet, settings, PriorKind::Uniform, "uniform", "every sense alike"),
                          priorOfKind(wordNet, settings, PriorKind::SemCor, "semcor", "WordNet's tag counts"),
                          priorOfKind(wordNet, settings, PriorKind::Geometric, "geometric",
                                      fmt::format("the sense's rank, with p = {}", settings.geometricP))};
    std::ranges::move(priorsFromV(resources, corpus, sources, job), std::back_inserter(priors));

    StringSet names;
    for (const NamedCounts& file : sources.counts) {
        const std::string name = asciiLower(file.name);
        if (!names.insert(name).second) throw UsageError("two counts files are named " + inQuotes(file.name));
        if (name == "v") continue;
        const auto standard = std::ranges::find(priors, name, &NamedPrior::name);
        const bool isNew = standard == priors.end();
        NamedPrior prior = priorOfCounts(wordNet, isNew ? file.name : name, countsOfFile(wordNet, file.path),
                                         isMadeFromAnswers(file));
        (isNew ? priors.emplace_back() : *standard) = std::move(prior);
    }
    for (NamedPrior& prior : priors) prior.hasSoftmax = settings.priorSoftmax;
    return priors;
}

const NamedPrior& findPrior(std::span<const NamedPrior> priors, std::string_view name) {
    std::vector<std::string_view> names;
    for (const NamedPrior& prior : priors) {
        if (asciiLower(prior.name) == asciiLower(name)) return prior;
        names.emplace_back(prior.name);
    }
    throw UsageError(
        fmt::format("there is no prior {}; there are {}", inQuotes(name), fmt::join(names, ", ")));
}

std::vector<NamedPrior> withAndWithoutSoftmax(std::span<const NamedPrior> priors) {
    std::vector<NamedPrior> both;
    for (const bool hasSoftmax : {true, false}) {
        for (const NamedPrior& prior : priors) both.emplace_back(prior).hasSoftmax = hasSoftmax;
    }
    return both;
}

NamedPrior mixPriors(const NamedPrior& from, const NamedPrior& to, double share) {
    const auto mixed = [first = from.plain, second = to.plain, share = static_cast<float>(share)](
                           const Document& document, std::span<const std::uint32_t> terms) {
        Profile profile = first(document, terms);
        std::ranges::transform(profile, second(document, terms), profile.begin(),
                               [&](float left, float right) { return (1 - share) * left + share * right; });
        return profile;
    };
    return {
        .name = fmt::format("{:.0f}% {} + {:.0f}% {}", 100 * (1 - share), from.name, 100 * share, to.name),
        .source = "a mixture",
        .plain = mixed,
        .isOracle = (from.isOracle && share < 1) || (to.isOracle && share > 0),
        .hasSoftmax = from.hasSoftmax};
}

}  // namespace wsdg
