#include "experiment/sourced_corpus.h"

#include <fmt/format.h>

#include "base/error.h"
#include "base/parallel.h"
#include "corpus/corpus_files.h"
#include "eval/builtin_benchmark.h"
#include "io/data_sets.h"
#include "io/locations.h"
#include "io/sha256.h"

namespace wsdg {
namespace {

constexpr std::string_view sampleName = "sample";

std::string digestedBytes(const Document& document, const WordNet& wordNet) {
    std::string bytes;
    const auto add = [&](const auto&... parts) { (bytes.append(parts).append(1, '\0'), ...); };
    add(std::string_view(document.id), std::string_view(document.text));
    add(fmt::format("{}", fmt::join(document.sentenceStarts, " ")));
    for (const Term& term : document.terms) {
        add(std::string_view(term.id), std::string_view(term.lemma), posName(term.pos));
        add(std::to_string(term.firstToken), std::to_string(term.lastToken));
        for (const SenseId sense : term.gold) add(wordNet.key(sense));
    }
    return bytes;
}

std::string corpusDigest(const Corpus& corpus, const WordNet& wordNet, const Job& job) {
    std::vector<std::string> parts(corpus.documents.size());
    parallelFor(parts.size(), job,
                [&](std::size_t at) { parts[at] = digestedBytes(corpus.documents[at], wordNet); });
    Sha256 digest;
    for (const std::string& part : parts) digest.add(part);
    return digest.finish();
}

}  // namespace

SharedCorpus withSource(Corpus corpus, const WordNet& wordNet, std::string source, std::string goldSource,
                        const Job& job) {
    std::string digest = corpusDigest(corpus, wordNet, job);
    return std::make_shared<const SourcedCorpus>(
        SourcedCorpus{std::move(corpus), std::move(source), std::move(goldSource), std::move(digest)});
}

std::vector<std::filesystem::path> filesOfNamedCorpus(const std::string& name, FileTest isAlsoTagged) {
    if (std::filesystem::is_regular_file(name)) return {};
    if (name == sampleName) return {resourcePath("sample/sample.data.xml")};
    const DataSet* set = findDataSet(name);
    if (set == nullptr) return {};
    std::vector<std::filesystem::path> paths;
    for (const DataFile& file : set->files) {
        if (file.path != set->corpus && (isAlsoTagged == nullptr || !isAlsoTagged(file.path))) continue;
        const auto path = findData(file.path);
        if (!path)
            throw Error(name, fmt::format("not downloaded, or damaged; `wsdg fetch {}` gets it", set->name));
        paths.push_back(*path);
    }
    if (paths.empty()) throw Error(name, "this data set is not a sense-tagged corpus");
    return paths;
}

SharedCorpus resolveCorpus(const std::string& argument, const WordNet& wordNet, const Job& job,
                           const std::optional<std::filesystem::path>& goldKey) {
    const auto fromAnywhere = [](const std::filesystem::path& path) {
        return std::filesystem::absolute(path).lexically_normal().string();
    };
    const std::string goldSource = goldKey ? fromAnywhere(*goldKey) : "";
    if (argument == builtinName && !std::filesystem::is_regular_file(argument)) {
        if (goldKey) throw UsageError("the built-in benchmark has its own gold senses");
        return withSource(builtinBenchmark(wordNet, job), wordNet, argument, {}, job);
    }
    if (const auto files = filesOfNamedCorpus(argument); !files.empty()) {
        return withSource(readCorpus(files.front(), wordNet, job, goldKey), wordNet, argument, goldSource,
                          job);
    }
    if (!std::filesystem::exists(argument) && argument.find_first_of("./") == std::string::npos) {
        throw Error(inQuotes(argument), "no such file or corpus; `wsdg fetch` lists the public sets");
    }
    return withSource(readCorpus(argument, wordNet, job, goldKey), wordNet, fromAnywhere(argument),
                      goldSource, job);
}

std::vector<CorpusChoice> availableCorpora() {
    std::vector<CorpusChoice> choices = {{std::string(sampleName), "Sample"},
                                         {std::string(builtinName), "Built-in benchmark"}};
    for (const DataSet& set : allDataSets()) {
        if (!set.corpus.empty() && findData(set.corpus)) choices.push_back({set.name, set.title});
    }
    return choices;
}

}  // namespace wsdg
