#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/strings.h"
#include "corpus/document.h"
#include "eval/facet.h"
#include "lexicon/wordnet.h"

namespace wsdg {

/// A term with gold senses, and how a system did on it.
struct Instance {
    std::uint32_t document = 0;
    std::uint32_t term = 0;
    SenseId gold = 0;               ///< The best-ranked, if there are several.
    std::optional<SenseId> answer;  ///< Of several, the first that is wrong, if any is.
    float credit = 0;               ///< The share of its answers that are right.
    float probability = 0;          ///< Only if Judgement::has(Facet::Confidence).
    bool isFirstSenseRight = false;
    bool wasRightBeforeGame = false;  ///< Only if Judgement::has(Facet::Change).
};

/// The best-ranked of a term's gold senses, of which it must have some.
SenseId bestGold(const WordNet& wordNet, const Term& term);

/// A system's answers beside the gold ones. Each facet is a column of small numbers, so that picking and
/// grouping hundreds of thousands of instances takes milliseconds.
class Judgement {
public:
    /// The code of an instance to which a facet doesn't apply, as a confusion doesn't to a right answer.
    static constexpr std::uint32_t noCode = UINT32_MAX;

    /// `name` already says so if the system is an oracle.
    Judgement(const WordNet& wordNet, std::shared_ptr<const Corpus> corpus, std::string name,
              bool isOracle = false);

    /// Call in the corpus's order. A term without gold senses is passed over.
    void add(std::uint32_t document, std::uint32_t term, std::span<const SenseId> answers,
             std::optional<float> probability = {}, std::optional<SenseId> senseBeforeGame = {});

    const WordNet& wordNet() const { return *wordNet_; }
    const Corpus& corpus() const { return *corpus_; }
    const std::string& name() const { return name_; }
    bool isOracle() const { return isOracle_; }

    std::span<const Instance> instances() const { return instances_; }
    const Document& documentOf(const Instance& instance) const {
        return corpus_->documents[instance.document];
    }
    const Term& termOf(const Instance& instance) const { return documentOf(instance).terms[instance.term]; }

    /// False for what the answers don't tell: a key file has no confidence, and no game.
    bool has(Facet facet) const { return columnOf(facet).isUsed; }
    /// Each instance's place in values(). That of a numeric facet is the number itself.
    std::span<const std::uint32_t> codes(Facet facet) const { return columnOf(facet).codes; }
    std::span<const std::string> values(Facet facet) const { return columnOf(facet).values; }

private:
    struct FacetColumn {
        std::vector<std::uint32_t> codes;
        std::vector<std::string> values;
        StringMap<std::uint32_t> codeOfValue;
        bool isUsed = false;
    };

    const FacetColumn& columnOf(Facet facet) const { return columns_[static_cast<std::size_t>(facet)]; }
    void addCode(Facet facet, std::uint32_t code);
    void addValue(Facet facet, std::string_view value);

    const WordNet* wordNet_;
    std::shared_ptr<const Corpus> corpus_;
    std::string name_;
    bool isOracle_;
    std::vector<Instance> instances_;
    std::array<FacetColumn, facetCount> columns_;
};

}  // namespace wsdg
