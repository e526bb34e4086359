#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "base/job.h"
#include "corpus/document.h"
#include "lexicon/wordnet.h"

namespace wsdg {

/// The most bytes of text, and the most tokens, in one document.
inline constexpr std::size_t documentLimit = std::size_t{16} << 20;
inline constexpr std::size_t tokenLimit = 4'000'000;

/// A document with tokens and sentences, and no more. Throws past either limit.
Document tokenise(std::string text, std::string id);

/// Finds the sentences, words, tags, lemmas and terms of English text. Safe to share between threads.
class Annotator {
public:
    /// The tagger's and parser's weights that ship with the programs.
    static std::filesystem::path shippedWeights();

    /// `wordNet` must outlive the annotator.
    explicit Annotator(const WordNet& wordNet, const Job& job = {},
                       const std::filesystem::path& weights = shippedWeights());

    /// Identifies the weights.
    std::string fingerprint() const;

    /// `text` is UTF-8, and is kept as it is. Leaves out the tree. Throws past either limit.
    Document annotate(std::string text, std::string id = "text", const Job& job = {}) const;
    /// For a document that has tokens: keeps the tags and lemmas that it has, and adds the others and
    /// the terms.
    void complete(Document& document, const Job& job = {}) const;

    /// Gives a tree to each sentence that has none.
    void parse(Document& document, const Job& job = {}) const;
    /// Token::head for each token of a sentence: the document's own, or else the parser's.
    std::vector<int> heads(const Document& document, std::size_t sentence) const;

private:
    struct Parts;
    std::shared_ptr<Parts> parts_;
};

}  // namespace wsdg
