#pragma once

#include <span>
#include <string>
#include <vector>

#include "annotate/tagger.h"

namespace wsdg {

/// A greedy arc-hybrid dependency parser (Goldberg and Nivre, 2013), linear in a sentence's length.
class Parser {
public:
    explicit Parser(const TensorFile& file);
    /// Trains on tagged sentences.
    Parser(std::span<const TreebankSentence> treebank, const Job& job);

    void write(TensorWriter& writer) const;
    /// The head of each slot of a tagged sentence. There is one root, whose head is the sentence's size.
    std::vector<int> heads(const Sentence& sentence) const;
    std::vector<std::string_view> relations(const Sentence& sentence, std::span<const int> heads) const;

private:
    std::vector<std::string> relations_;
    LinearModel moves_;
    LinearModel labels_;
};

}  // namespace wsdg
