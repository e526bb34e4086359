#include "annotate/parser.h"

#include <algorithm>
#include <bit>

#include "annotate/perceptron.h"

namespace wsdg {
namespace {

constexpr Perceptron::Recipe moveRecipe = {
    .width = 3, .mostFeatures = 80000, .epochs = 15, .margin = 30, .dropoutPercent = 15};
constexpr Perceptron::Recipe labelRecipe = {
    .width = mostClasses, .mostFeatures = 4000, .epochs = 6, .margin = 8, .dropoutPercent = 10};

// Left hangs the top of the stack from the next word, and Right from the word under it.
enum Move : std::uint8_t { Shift, Left, Right };

struct Dependants {
    int leftmost = -1;
    int nextLeftmost = -1;
    int rightmost = -1;
    int onLeft = 0;
    int onRight = 0;
};

int distanceClass(int from, int to) {
    const int distance = std::abs(to - from);
    return distance <= 4 ? distance : 2 + static_cast<int>(std::bit_width(std::min(distance, 16) + 0U));
}

// The root is a word after the last.
class ParseState {
public:
    explicit ParseState(const Sentence& sentence)
        : sentence_(sentence), heads_(sentence.size()), dependants_(sentence.size() + 2) {}

    bool isDone() const { return stack_.empty() && next_ == sentence_.size(); }
    const std::vector<int>& heads() const { return heads_; }

    ClassSet allowedMoves() const {
        const bool hasWords = next_ < sentence_.size();
        return (hasWords ? onlyClass(Shift) : 0) | (stack_.size() >= 2 ? onlyClass(Right) : 0) |
               (stack_.size() == 1 || (hasWords && !stack_.empty()) ? onlyClass(Left) : 0);
    }

    // The allowed moves that lose the fewest of the right arcs.
    ClassSet bestMoves(std::span<const int> right) const {
        const int top = stacked(0);
        ClassScores gains{};
        if (next_ < sentence_.size()) {
            gains[Shift] -= right[next_] < top && std::ranges::binary_search(stack_, right[next_]) ? 1 : 0;
            for (const int word : stack_) gains[Shift] -= right[word] == next_ ? 1 : 0;
        }
        if (top >= 0) {
            const auto orphans = static_cast<int>(std::count(right.begin() + next_, right.end(), top));
            gains[Left] = -orphans - (right[top] > next_ || right[top] == stacked(1) ? 1 : 0);
            gains[Right] = -orphans - (right[top] >= next_ ? 1 : 0);
        }
        const int highest = gains[bestClass(gains, allowedMoves())];
        ClassSet best = 0;
        for (const Move move : {Shift, Left, Right}) best |= gains[move] == highest ? onlyClass(move) : 0;
        return best & allowedMoves();
    }

    void make(int move) {
        if (move == Shift) return stack_.push_back(next_++);
        const int word = stack_.back();
        stack_.pop_back();
        heads_[word] = move == Left ? next_ : stack_.back();
        Dependants& dependants = dependants_[heads_[word] + 1];
        if (move == Left) {
            dependants.nextLeftmost = dependants.leftmost;
            dependants.leftmost = word;
            ++dependants.onLeft;
        } else {
            dependants.rightmost = word;
            ++dependants.onRight;
        }
    }

    Features features() const {
        const auto form = [&](int at) { return sentence_[at].word->form; };
        const auto tag = [&](int at) { return sentence_[at].tag->fine; };
        const auto kind = [&](int at) { return sentence_[at].tag->coarse; };
        const int top = stacked(0);
        const int under = stacked(1);

        Features features;
        for (const int at : {top, under, next_}) {
            const Dependants& below = dependants_[at + 1];
            features.add(form(at));
            features.add(tag(at), std::min(below.onLeft, 3), std::min(below.onRight, 3));
            features.add(tag(at), form(below.leftmost));
            features.add(tag(at), tag(below.leftmost), tag(below.nextLeftmost));
        }
        for (const auto& [left, right] : {std::pair(top, next_), std::pair(under, top)}) {
            const Dependants& ofLeft = dependants_[left + 1];
            const Dependants& ofRight = dependants_[right + 1];
            features.add(tag(left), tag(right));
            features.add(form(left), tag(right));
            features.add(tag(left), form(right));
            features.add(form(left), form(right));
            features.add(kind(left), kind(right), distanceClass(left, right));
            features.add(kind(left), kind(right), tag(ofLeft.leftmost));
            features.add(kind(left), kind(right), tag(ofLeft.rightmost));
            features.add(kind(left), kind(right), form(ofRight.leftmost));
            features.add(form(left), kind(right), form(ofRight.leftmost));
            features.add(tag(left), tag(right), kind(ofRight.leftmost), kind(ofRight.nextLeftmost));
            features.add(kind(left), kind(right), tag(ofLeft.leftmost), tag(ofRight.leftmost));
            features.add(kind(left), kind(left + 1), kind(right - 1), kind(right));
        }
        features.add(tag(under), tag(top), tag(next_));
        features.add(kind(under), kind(top), form(next_));
        features.add(kind(under), form(top), kind(next_));
        features.add(kind(stacked(2)), kind(under), kind(top));
        features.add(kind(stacked(2)), kind(under), kind(top), kind(next_));
        features.add(kind(under), tag(dependants_[top + 1].leftmost), kind(top), kind(next_));
        features.add(tag(top), tag(next_), tag(next_ + 1));
        features.add(kind(top), form(next_), tag(next_ + 1));
        features.add(kind(top), kind(next_), form(next_ + 1));
        features.add(kind(top), kind(next_), kind(next_ + 1), kind(next_ + 2));
        features.add(tag(next_), tag(next_ + 1), tag(next_ + 2));
        features.add(kind(next_), kind(next_ + 1), kind(next_ + 2), kind(next_ + 3));
        features.add(form(next_), form(next_ + 1));
        features.add(sentence_[top].shape, sentence_[next_].shape, sentence_[next_].isAttached,
                     sentence_[next_ + 1].isAttached);
        return features;
    }

private:
    int stacked(std::size_t depth) const {
        return depth < stack_.size() ? stack_[stack_.size() - 1 - depth] : -1;
    }

    const Sentence& sentence_;
    std::vector<int> stack_;
    int next_ = 0;
    std::vector<int> heads_;
    std::vector<Dependants> dependants_;  // Of word i at i + 1, so that "no word" has some too.
};

std::vector<int> firstDependants(std::span<const int> heads) {
    std::vector<int> first(heads.size() + 1, -1);
    for (int word = static_cast<int>(heads.size()) - 1; word >= 0; --word) first[heads[word]] = word;
    return first;
}

Features labelFeatures(const Sentence& sentence, int at, int head, std::span<const int> first) {
    const Slot& word = sentence[at];
    const Slot& parent = sentence[head];
    const Slot& opener = sentence[first[at]];
    const bool isBefore = at < head;
    Features features;
    features.add(word.word->form);
    features.add(word.tag->fine, isBefore);
    features.add(word.tag->fine, parent.tag->fine, isBefore);
    features.add(word.tag->coarse, parent.tag->coarse, isBefore, distanceClass(at, head));
    features.add(word.tag->coarse, parent.word->form, isBefore);
    features.add(word.word->form, parent.tag->coarse, isBefore);
    features.add(word.tag->coarse, parent.tag->coarse, opener.tag->fine, isBefore);
    features.add(word.tag->coarse, opener.word->form);
    features.add(word.tag->coarse, sentence[at - 1].tag->fine, isBefore);
    features.add(word.tag->coarse, sentence[at + 1].tag->fine, isBefore);
    features.add(word.tag->coarse, parent.tag->fine, sentence[head - 1].word->form, isBefore);
    features.add(word.tag->coarse, sentence[first[head]].tag->fine, first[head] == at);
    return features;
}

}  // namespace

Parser::Parser(const TensorFile& file) : moves_(file, "parser"), labels_(file, "labeller") {
    const std::string names = file.metadata("relations");
    for (const std::string_view name : lines(names)) relations_.emplace_back(name);
}

Parser::Parser(std::span<const TreebankSentence> treebank, const Job& job)
    : relations_(commonestNames(treebank, &TreebankSentence::relations)) {
    // It follows its own guesses, and so learns to recover from them.
    const auto parsing = [&](Perceptron& perceptron, std::size_t example) {
        for (ParseState state(treebank[example].sentence); !state.isDone();) {
            state.make(perceptron.learnClass(state.features(), state.allowedMoves(),
                                             state.bestMoves(treebank[example].heads)));
        }
    };
    moves_ = Perceptron::train(moveRecipe, treebank.size(), job, "Training the parser", parsing);

    const auto labelling = [&](Perceptron& perceptron, std::size_t example) {
        const auto& [sentence, tags, heads, relations] = treebank[example];
        const auto first = firstDependants(heads);
        for (int at = 0; at < sentence.size(); ++at) {
            const auto right = std::ranges::find(relations_, relations[at]);
            if (right == relations_.end()) continue;
            perceptron.learnClass(labelFeatures(sentence, at, heads[at], first),
                                  firstClasses(relations_.size()), onlyClass(right - relations_.begin()));
        }
    };
    labels_ = Perceptron::train(labelRecipe, treebank.size(), job, "Training the labeller", labelling);
}

void Parser::write(TensorWriter& writer) const {
    std::string names;
    for (const std::string& relation : relations_) names += relation + '\n';
    writer.setMetadata("relations", names);
    moves_.write(writer, "parser");
    labels_.write(writer, "labeller");
}

std::vector<int> Parser::heads(const Sentence& sentence) const {
    ParseState state(sentence);
    while (!state.isDone()) state.make(bestClass(moves_.score(state.features().all()), state.allowedMoves()));
    return state.heads();
}

std::vector<std::string_view> Parser::relations(const Sentence& sentence, std::span<const int> heads) const {
    const auto first = firstDependants(heads);
    const auto root = std::ranges::find(relations_, "root") - relations_.begin();
    const ClassSet belowRoot = firstClasses(relations_.size()) & ~onlyClass(root);
    std::vector<std::string_view> relations(heads.size(), "root");
    for (int at = 0; at < sentence.size(); ++at) {
        if (heads[at] == sentence.size()) continue;
        const ClassScores scores = labels_.score(labelFeatures(sentence, at, heads[at], first).all());
        relations[at] = relations_[bestClass(scores, belowRoot)];
    }
    return relations;
}

}  // namespace wsdg
