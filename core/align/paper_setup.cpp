#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include <fmt/format.h>

#include "align/paper_features.h"
#include "text/words.h"
#include "vectors/word_training.h"

namespace wsdg::align {
namespace {

enum class Need { Nothing, Trees, WordNet, Encoder };

struct PaperFeature {
    std::string_view name;
    std::string_view languages;  // For which the paper chose it. Others follow "*", as its Portuguese does.
    Need need = Need::Nothing;
};

constexpr std::string_view withVectors = " eu da nl et de ga pt sr * ";
constexpr std::string_view allButEnglish = " eu bg da nl et de ga it pt ru sr sl * ";
constexpr std::string_view paperLanguages = " eu bg da nl en et de ga it pt ru sr sl * ";

constexpr std::array<PaperFeature, 17> paperFeatures = {{
    {"cosine", withVectors},
    {"Jaccard", withVectors},
    {"word mover's distance", ""},
    {"tf-idf", allButEnglish},
    {"contextual similarity", " en ", Need::Encoder},
    {"similarity to the headword", " en "},
    {"same first word", allButEnglish},
    {"same root word", allButEnglish, Need::Trees},
    {"length difference", paperLanguages},
    {"POS count difference", " nl en de ", Need::Trees},
    {"headword POS", paperLanguages.substr(3)},
    {"matching lemmas", paperLanguages},
    {"POS counts", " nl en de ", Need::Trees},
    {"dependency depth", " en ", Need::Trees},
    {"headword synsets", " en ", Need::WordNet},
    {"mean synsets", " en ", Need::WordNet},
    {"semicolons", " en "},
}};

// With the words numbered from the commonest.
NumberedText numberedDefinitions(std::span<const Words> definitions, const StringSet& leftOut) {
    std::map<std::string_view, std::uint32_t> numbers;
    for (const Words& words : definitions) {
        for (const std::string& word : words) {
            if (!leftOut.contains(word)) ++numbers[word];
        }
    }
    std::vector<std::pair<std::string_view, std::uint32_t>> ranked(numbers.begin(), numbers.end());
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& counted) { return counted.second; });
    NumberedText text;
    for (const auto& [word, count] : ranked) {
        numbers[word] = text.words.size();
        text.words.emplace_back(word);
        text.counts.push_back(count);
    }
    for (const Words& words : definitions) {
        for (const std::string& word : words) {
            if (!leftOut.contains(word)) text.tokens.push_back(numbers[word]);
        }
        text.starts.push_back(text.tokens.size());
    }
    return text;
}

StringSet stopWordsFor(std::span<const Words> definitions, const std::filesystem::path& list) {
    StringSet stopWords;
    if (list.empty()) {
        const auto commonest = numberedDefinitions(definitions, {}).words;
        stopWords.insert(commonest.begin(),
                         commonest.begin() + std::min<std::ptrdiff_t>(30, std::ssize(commonest) / 20));
        return stopWords;
    }
    const std::string text = readText(list, megabyte);
    for (const std::string_view line : lines(text)) {
        for (std::string& word : definitionWords(tidied(line.substr(0, line.find_first_of("#|"))), -1))
            stopWords.insert(std::move(word));
    }
    return stopWords;
}

std::vector<std::string> stringsIn(const TensorFile& file, const std::string& name) {
    const auto parts = fields(file.tensor(name).bytes, "\n");
    return {parts.begin(), parts.end()};
}

}  // namespace

PaperDescriber::PaperDescriber(const Task& task, const Recipe& recipe, const Model& model,
                               std::vector<std::string>& off, const Job& job)
    : language_(model.language),
      encoders_(model.encoders),
      readsConllu_(!recipe.annotations.conllu.empty()),
      vectorFile_(recipe.vectors.empty() ? "" : std::filesystem::absolute(recipe.vectors).string()) {
    chooseFeatures(recipe, off);
    const auto words = wordsOfAll(task.definitions, job);
    stopWords_ = stopWordsFor(words, recipe.stopWords);
    TermCounts counts;
    counts.add(words, nullptr, job);
    storedCounts_ = counts.stored();
    const NumberedText text = numberedDefinitions(words, stopWords_);
    if (vectorFile_.empty() && !text.words.empty() &&
        (wants("cosine") || wants("similarity to the headword")))
        trainedVectors_ = trainWord2Vec(text, {.dimensions = 48, .epochs = 20}, job);
}

PaperDescriber::PaperDescriber(const TensorFile& file, const Model& model)
    : language_(model.language),
      encoders_(model.encoders),
      features_(stringsIn(file, "paper features")),
      readsConllu_(file.metadata("reads CoNLL-U") == "yes"),
      vectorFile_(file.metadata("vector file")),
      trainedVectors_{stringsIn(file, "words")} {
    for (std::string& word : stringsIn(file, "stop words")) stopWords_.insert(std::move(word));
    const auto counts = file.view<std::uint32_t>("term counts");
    storedCounts_.assign(counts.begin(), counts.end());
    if (const std::size_t rows = trainedVectors_.keys.size(); rows > 0) {
        const auto values = file.view<float>("word vectors");
        trainedVectors_.vectors = Matrix::copyOf({values.data(), rows, values.size() / rows});
    }
}

void PaperDescriber::save(TensorWriter& writer) const {
    const auto addStrings = [&](const char* name, const auto& strings) {
        writer.add(name, fmt::format("{}\n", fmt::join(strings, "\n")));
    };
    addStrings("paper features", features_);
    addStrings("stop words", std::set(stopWords_.begin(), stopWords_.end()));
    addStrings("words", trainedVectors_.keys);
    if (!trainedVectors_.keys.empty()) learn::writeMatrix(writer, "word vectors", trainedVectors_.vectors);
    writer.add("term counts", std::span(storedCounts_));
    writer.setMetadata("reads CoNLL-U", readsConllu_ ? "yes" : "no");
    writer.setMetadata("vector file", vectorFile_);
}

bool PaperDescriber::wants(std::string_view feature) const {
    return std::ranges::count(features_, feature) > 0;
}

void PaperDescriber::chooseFeatures(const Recipe& recipe, std::vector<std::string>& off) {
    const std::string column = isListed(language_, paperLanguages) ? language_ : "*";
    for (const auto& [name, languages, need] : paperFeatures) {
        if (!recipe.usesAllFeatures && !isListed(column, languages)) continue;
        std::string_view lack;
        if (need == Need::Trees && language_ != "en" && !readsConllu_) lack = "it needs CoNLL-U";
        if (need == Need::WordNet && language_ != "en") lack = "it needs English";
        if (need == Need::Encoder && encoders_.empty()) lack = "it needs an encoder";
        lack.empty() ? features_.emplace_back(name) : off.emplace_back(fmt::format("{} ({})", name, lack));
    }
}

}  // namespace wsdg::align
