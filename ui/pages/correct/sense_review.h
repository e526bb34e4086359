#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "io/table.h"
#include "workspace/corrections.h"

namespace wsdg::ui {

/// A played document whose words are to be checked. A job makes it, and it never changes.
struct SenseReview {
    const Document& document() const { return corpus->documents[documentIndex]; }
    const WordPlace& placeOf(std::size_t row) const { return places[order[row]]; }
    std::optional<SenseId> usersSense(std::size_t row, const Corrections& corrections) const;
    std::vector<Cell> cellsOf(std::size_t row, std::optional<SenseId> usersSense,
                              const WordNet& wordNet) const;

    std::shared_ptr<const Corpus> corpus;
    std::size_t documentIndex = 0;
    Outcome outcome;
    std::vector<std::uint32_t> order;  ///< Terms, by row.
    std::vector<WordPlace> places;     ///< By term.
};

/// A review's rows under the user's corrections.
struct CheckList {
    CheckList(const SenseReview& review, Corrections made, const WordNet& wordNet);

    Corrections corrections;
    std::vector<bool> isChecked;  ///< By row.
    Table table{{{"Word"}, {"Confidence", 2}, {"Sense"}, {"Checked"}}};
};

}  // namespace wsdg::ui
