#include "pages/compare/pair_figure.h"

#include "bridge/text.h"
#include "theme/palette.h"

namespace wsdg::ui {

Figure pairFigure(std::span<const ComparisonRow> parts, const QString& nameA, const QString& nameB) {
    Figure figure{.layout = Figure::Layout::Rows,
                  .itemTitle = "Part",
                  .valueTitle = "Instances that only one gets right, % of the part",
                  .series = {{"A: " + nameA, Figure::Mark::Bar, seriesColour(0)},
                             {"B: " + nameB, Figure::Mark::HollowBar, seriesColour(1)}}};
    for (const auto& [name, part] : parts) {
        const auto percentOf = [instances = part.a.instances](const Subset& subset) {
            return 100.0 * static_cast<double>(subset.size()) / static_cast<double>(instances);
        };
        figure.items.push_back(
            {qt(name), QString("Only A: %1. Only B: %2.\n").arg(part.onlyA.size()).arg(part.onlyB.size()) +
                           qt(verdictOf(part, "A", "B"))});
        figure.series[0].values.emplace_back(percentOf(part.onlyA));
        figure.series[1].values.emplace_back(percentOf(part.onlyB));
    }
    return figure;
}

}  // namespace wsdg::ui
