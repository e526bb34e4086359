#pragma once

#include <span>
#include <vector>

#include "annotate/linear_model.h"
#include "annotate/sentence.h"
#include "base/job.h"

namespace wsdg {

/// A sentence of a treebank with its right answers, by slot.
struct TreebankSentence {
    Sentence sentence;
    std::vector<std::string> tags;  ///< As Tag's constructor takes them.
    std::vector<int> heads;         ///< The root's is the sentence's size.
    std::vector<std::string> relations;
};

/// Tags from left to right. What WordNet knows of a word stands in where the treebank never saw it.
class Tagger {
public:
    explicit Tagger(const TensorFile& file);
    /// Trains, and leaves its guesses in the sentences, so that the parser learns from tags with errors.
    Tagger(std::span<TreebankSentence> treebank, const Job& job);

    void write(TensorWriter& writer) const;
    /// A token of the document that has a universal tag keeps it.
    void tag(Sentence& sentence, const Document& document) const;

private:
    ClassSet classesOf(std::string_view universal) const;
    Doubts doubtsOf(const ClassScores& scores, int chosen) const;

    std::vector<Tag> tags_;
    LinearModel model_;
};

/// The commonest names, as many as a model has classes, commonest first.
std::vector<std::string> commonestNames(std::span<const TreebankSentence> treebank,
                                        std::vector<std::string> TreebankSentence::* names);

}  // namespace wsdg
