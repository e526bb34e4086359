#include "annotate/tagger.h"

#include <algorithm>
#include <map>

#include "annotate/perceptron.h"

namespace wsdg {
namespace {

constexpr Perceptron::Recipe taggerRecipe = {
    .width = mostClasses, .mostFeatures = 20000, .epochs = 15, .margin = 20, .dropoutPercent = 20};

Features taggerFeatures(const Sentence& sentence, int at) {
    const Slot& here = sentence[at];
    const Word& word = *here.word;
    const Word& before = *sentence[at - 1].word;
    const Word& next = *sentence[at + 1].word;
    const Word& afterNext = *sentence[at + 2].word;
    const Feature lastTag = sentence[at - 1].tag->fine;
    const Feature tagBeforeLast = sentence[at - 2].tag->coarse;

    Features features;
    features.add(word.form);
    features.add(word.form, here.shape, at == 0);
    for (const Feature suffix : word.suffixes) features.add(suffix);
    for (const Feature asPos : word.asPos) features.add(asPos);
    features.add(word.prefix);
    features.add(word.profile);
    features.add(here.shape, at == 0, word.likeliest);
    features.add(sentence[at - 1].shape, here.shape, sentence[at + 1].shape);

    features.add(lastTag);
    features.add(lastTag, tagBeforeLast);
    features.add(lastTag, word.form);
    features.add(lastTag, word.profile);
    features.add(sentence[at - 1].tag->coarse, tagBeforeLast, sentence[at - 3].tag->coarse);
    features.add(before.form);
    features.add(before.form, word.form);
    features.add(sentence[at - 2].word->form);

    features.add(next.form);
    features.add(next.suffixes[1]);
    features.add(next.profile);
    features.add(word.form, next.form);
    features.add(word.form, next.likeliest);
    features.add(word.likeliest, next.form);
    features.add(lastTag, word.likeliest, next.likeliest);
    features.add(afterNext.form);
    features.add(next.likeliest, afterNext.likeliest);

    // Whether the clause has its verb yet tells a past tense from a participle, and a verb from a noun.
    int verb = at - 1;
    while (verb >= 0 && verb > at - 10 && !sentence[verb].tag->penn.starts_with('V')) --verb;
    features.add(sentence[verb].tag->penn.starts_with('V') ? sentence[verb].tag->fine : 0, word.likeliest);
    // An auxiliary has a verb soon after it.
    features.add(word.form, next.asPos[indexOf(Pos::Verb)] != 0, afterNext.asPos[indexOf(Pos::Verb)] != 0,
                 next.suffixes[1]);
    features.add(word.likeliest, next.likeliest, afterNext.likeliest);
    return features;
}

}  // namespace

std::vector<std::string> commonestNames(std::span<const TreebankSentence> treebank,
                                        std::vector<std::string> TreebankSentence::* names) {
    std::map<std::string, int> counts;
    for (const TreebankSentence& sentence : treebank) {
        for (const std::string& name : sentence.*names) ++counts[name];
    }
    std::vector<std::string> commonest;
    for (const auto& [name, count] : counts) commonest.push_back(name);
    std::ranges::stable_sort(commonest, std::greater(),
                             [&](const std::string& name) { return counts[name]; });
    commonest.resize(std::min(commonest.size(), mostClasses));
    return commonest;
}

Tagger::Tagger(const TensorFile& file) : model_(file, "tagger") {
    const std::string names = file.metadata("tags");
    for (const std::string_view name : lines(names)) tags_.emplace_back(name);
}

Tagger::Tagger(std::span<TreebankSentence> treebank, const Job& job) {
    const auto names = commonestNames(treebank, &TreebankSentence::tags);
    for (const std::string& name : names) tags_.emplace_back(name);
    const auto rightClasses = [&](const std::string& name) {
        const auto found = std::ranges::find(names, name);
        return found != names.end() ? onlyClass(found - names.begin()) : classesOf(Tag(name).universal);
    };
    const auto lesson = [&](Perceptron& perceptron, std::size_t example) {
        Sentence& sentence = treebank[example].sentence;
        for (int at = 0; at < sentence.size(); ++at) {
            const int guess = perceptron.learnClass(taggerFeatures(sentence, at), firstClasses(tags_.size()),
                                                    rightClasses(treebank[example].tags[at]));
            sentence.setTag(at, tags_[guess]);
        }
    };
    model_ = Perceptron::train(taggerRecipe, treebank.size(), job, "Training the tagger", lesson);
}

void Tagger::write(TensorWriter& writer) const {
    std::string names;
    for (const Tag& tag : tags_) names += tag.universal + ' ' + tag.penn + '\n';
    writer.setMetadata("tags", names);
    model_.write(writer, "tagger");
}

ClassSet Tagger::classesOf(std::string_view universal) const {
    ClassSet classes = 0;
    for (std::size_t index = 0; index < tags_.size() && !universal.empty(); ++index) {
        if (tags_[index].universal == universal) classes |= onlyClass(index);
    }
    return classes;
}

Doubts Tagger::doubtsOf(const ClassScores& scores, int chosen) const {
    constexpr int pointsPerStep = 16;
    constexpr int mostSteps = 10;
    Doubts doubts;
    doubts.fill(mostSteps);
    for (std::size_t index = 0; index < tags_.size(); ++index) {
        const int steps = std::max(0, (scores[chosen] - scores[index] + pointsPerStep - 1) / pointsPerStep);
        if (steps >= mostSteps || !tags_[index].pos) continue;
        std::uint8_t& doubt = doubts[indexOf(*tags_[index].pos)];
        doubt = std::min(doubt, static_cast<std::uint8_t>(steps));
    }
    return doubts;
}

void Tagger::tag(Sentence& sentence, const Document& document) const {
    for (int at = 0; at < sentence.size(); ++at) {
        const ClassSet given = classesOf(document.tokens[sentence[at].token].tag);
        const ClassScores scores = model_.score(taggerFeatures(sentence, at).all());
        const int chosen = bestClass(scores, given != 0 ? given : firstClasses(tags_.size()));
        sentence.setTag(at, tags_[chosen],
                        sentence[at].word->readings.size() > 1 ? doubtsOf(scores, chosen) : Doubts());
    }
}

}  // namespace wsdg
