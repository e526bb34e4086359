#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "align/decisions.h"
#include "align/measures.h"
#include "align/output.h"

namespace wsdg::ui {

/// Two dictionaries, with any file of links between them; or one file of pairs.
struct AlignInput {
    static AlignInput sample();

    std::string left;
    std::string right;
    std::string links;
    std::string pairs;

    bool operator==(const AlignInput&) const = default;
};

/// An input as a model has aligned it. A job makes it, and then it never changes.
struct AlignedInput {
    AlignedInput(AlignInput source, std::shared_ptr<const align::Model> aligner, const Job& job);

    AlignInput input;
    std::shared_ptr<const align::Model> model;
    align::PairList list;
    align::Task task;  ///< With any gold labels.
    align::Alignment alignment;
    std::vector<std::uint32_t> firstRowOfPair;
    /// The pairs that are linked or nearly so, the closest to the threshold first.
    std::vector<std::uint32_t> queue;
    Table joinSummary;
};

/// One entry, with its senses in the user's order, after a game in which decided pairs keep to their
/// decisions.
struct EntryScene {
    struct Link {
        std::uint32_t pair;  ///< In the whole task.
        int left;            ///< In `lefts`.
        int right;
        align::Label relation;  ///< The user's, or else the likeliest; never none.
        bool isLinked;
        bool isDecided;
        std::vector<float> shares;  ///< At the start and after each step.
    };

    const Link* find(int left, int right) const;
    const Link& linkOf(std::uint32_t pair) const;

    std::string title;
    std::vector<std::string> lefts;
    std::vector<std::string> rights;
    std::vector<Link> links;
};

/// The user's decisions on an alignment.
struct LinkReview {
    /// The queue, and then any other pair that has a decision.
    std::vector<std::uint32_t> listed() const;
    std::vector<Cell> cellsOf(std::uint32_t pair) const;
    Table tableOf(std::span<const std::uint32_t> pairs) const;
    EntryScene sceneOf(std::uint32_t entry) const;
    align::Label relationOf(std::uint32_t pair) const;
    /// The task with the gold labels and, over them, the decisions.
    align::Task labelledTask() const;
    /// Every row: as it was decided, or else as the model has it unless `acceptedOnly`.
    align::Answers answers(bool acceptedOnly) const;

    std::shared_ptr<const AlignedInput> aligned;
    std::vector<std::optional<align::Label>> decided;  ///< For each pair.
};

}  // namespace wsdg::ui
