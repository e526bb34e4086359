#include "train/training_corpora.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.h"
#include "base/notice.h"
#include "base/strings.h"
#include "corpus/corpus_files.h"
#include "corpus/gloss_corpus.h"
#include "experiment/sourced_corpus.h"
#include "io/data_sets.h"
#include "io/read_file.h"

namespace wsdg {
namespace {

bool isGlossFile(const std::filesystem::path& path) {
    return asciiLower(path.string()).ends_with(".xml.gz");
}

std::size_t tagsIn(const Document& document) {
    return std::ranges::count_if(document.terms, [](const Term& term) { return !term.gold.empty(); });
}

/// Every fifteenth of the documents with the most tags, up to twelve.
void setAsideForGame(TrainingCorpora& corpora) {
    constexpr std::size_t spacing = 15;
    constexpr std::size_t most = 12;
    const std::size_t richest = tagsIn(*std::ranges::max_element(corpora.training, {}, tagsIn));
    std::size_t eligible = 0;
    std::vector<Document> kept;
    for (Document& document : corpora.training) {
        const bool isChosen = 2 * tagsIn(document) >= richest && eligible++ % spacing == spacing / 2 &&
                              corpora.forGame.documents.size() < most;
        (isChosen ? corpora.forGame.documents : kept).push_back(std::move(document));
    }
    corpora.training = std::move(kept);
}

Corpus developmentCorpus(const TrainingPlan& plan, const WordNet& wordNet, const Job& job) {
    const std::string usual = "semeval2007";
    if (plan.development.empty() && !findDataSet(usual)->isPresent()) {
        giveNotice("SemEval-2007 has not been fetched, so the last checkpoint is kept, not the best");
        return {};
    }
    const SharedCorpus corpus =
        resolveCorpus(plan.development.empty() ? usual : plan.development, wordNet, job);
    if (!hasGold(*corpus)) throw Error(plan.development, "has no gold senses to pick a checkpoint by");
    return {corpus->name, corpus->documents};
}

}  // namespace

TrainingCorpora readTrainingCorpora(const TrainingPlan& plan, const WordNet& wordNet, const Job& job) {
    if (plan.corpora.empty()) throw UsageError("name a sense-tagged corpus to train on, such as semcor");
    TrainingCorpora corpora;
    for (const std::string& name : plan.corpora) {
        auto paths = filesOfNamedCorpus(name, isGlossFile);
        if (paths.empty()) paths.emplace_back(name);
        for (const auto& path : paths) {
            UnknownKeys unknown = 0;
            Corpus corpus = isGlossFile(path) ? readGlossDefinitions(path, wordNet)
                                              : readCorpus(path, wordNet, job, std::nullopt, &unknown);
            if (!hasGold(corpus))
                throw Error(path.string(),
                            "has no sense of this WordNet to learn from; is its gold key beside it?");
            if (unknown > 0)
                giveNotice(fmt::format("{}: skipped {} tags whose keys WordNet lacks", name, unknown.load()));
            corpora.unknownKeys += unknown;
            std::ranges::move(corpus.documents, std::back_inserter(corpora.training));
        }
    }
    setAsideForGame(corpora);
    corpora.development = developmentCorpus(plan, wordNet, job);
    return corpora;
}

HeldOut heldOutOf(const TrainingPlan& plan) {
    std::vector<std::filesystem::path> paths(plan.leftOut.begin(), plan.leftOut.end());
    for (const char* split : {"wic/dev.data.txt", "wic/test.data.txt"}) {
        if (const auto path = findData(split)) paths.push_back(*path);
    }
    if (paths.size() == plan.leftOut.size())
        giveNotice("WiC has not been fetched, so the model may learn from its test sentences");
    std::vector<std::string> sentences;
    for (const auto& path : paths) {
        const std::string text = readText(path, 256 * megabyte);
        for (const std::string_view cell : fields(text, "\t\r\n")) {
            if (cell.find(' ') != std::string_view::npos) sentences.emplace_back(cell);
        }
    }
    return HeldOut(sentences);
}

}  // namespace wsdg
