#include "pages/correct/sense_review.h"

#include <string>
#include <utility>

namespace wsdg::ui {

std::optional<SenseId> SenseReview::usersSense(std::size_t row, const Corrections& corrections) const {
    const auto found = corrections.find(placeOf(row));
    return found == corrections.end() ? std::nullopt : std::optional(found->second);
}

std::vector<Cell> SenseReview::cellsOf(std::size_t row, std::optional<SenseId> usersSense,
                                       const WordNet& wordNet) const {
    const Answer answer = *outcome.answer(order[row]);
    const char* mark = usersSense == answer.sense ? "✓ confirmed" : "✎ corrected";
    return {std::string(document().textOf(document().terms[order[row]])), numberCell(answer.probability),
            wordNet.name(usersSense.value_or(answer.sense)), usersSense ? mark : ""};
}

CheckList::CheckList(const SenseReview& review, Corrections made, const WordNet& wordNet)
    : corrections(std::move(made)) {
    for (std::size_t row = 0; row < review.order.size(); ++row) {
        const auto sense = review.usersSense(row, corrections);
        isChecked.push_back(sense.has_value());
        table.rows.push_back(review.cellsOf(row, sense, wordNet));
    }
}

}  // namespace wsdg::ui
