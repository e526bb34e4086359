#include "pages/priors/prior_figures.h"

#include <algorithm>

#include "bridge/text.h"
#include "theme/palette.h"

namespace wsdg::ui {
namespace {

double f1Of(const SplitScore& score, InstanceKind kind) {
    return std::array{score.all(), score.first, score.rarer}[static_cast<std::size_t>(kind)].f1();
}

Figure beforeAndAfter(std::span<const PriorResult> results, InstanceKind kind,
                      std::array<Figure::Mark, 3> marks) {
    Figure figure{.valueTitle = std::array{"F1", "F1, first senses",
                                           "F1, rarer senses"}[static_cast<std::size_t>(kind)],
                  .isPercent = true,
                  .series = {{"Before the game", marks[0], colours().muted},
                             {"Game, with softmax", marks[1], seriesColour(1)},
                             {"Game, no softmax", marks[2], seriesColour(0)}}};
    const std::size_t count = results.size() / 2;
    for (std::size_t index = 0; index < count; ++index) {
        const PriorResult& plain = results[count + index];
        const std::array values{f1Of(plain.before, kind), f1Of(results[index].after, kind),
                                f1Of(plain.after, kind)};
        QString tip = qt(plain.prior.source);
        for (std::size_t series = 0; series < values.size(); ++series) {
            figure.series[series].values.emplace_back(values[series]);
            tip += "\n" + figure.series[series].name + ": " + numberText(values[series], 1);
        }
        figure.items.push_back({qt(plain.prior.label()), tip, 100.0 * static_cast<double>(index) / mixSteps});
    }
    return figure;
}

}  // namespace

Figure priorFigure(std::span<const PriorResult> results, InstanceKind kind) {
    Figure figure =
        beforeAndAfter(results, kind, {Figure::Mark::HollowBar, Figure::Mark::Bar, Figure::Mark::Bar});
    figure.itemTitle = "Prior";
    figure.showsValues = true;
    return figure;
}

Figure mixFigure(std::span<const PriorResult> results, InstanceKind kind, const QString& target) {
    Figure figure =
        beforeAndAfter(results, kind, {Figure::Mark::DashedLine, Figure::Mark::Line, Figure::Mark::Line});
    figure.layout = Figure::Layout::Numbers;
    figure.itemTitle = "Share of " + target + ", %";
    if (!results.empty() && results.front().prior.isOracle) figure.valueTitle += " (oracle)";
    return figure;
}

Figure lemmaFigure(const WordNet& wordNet, std::span<const NamedPrior> priors, EntryId entry) {
    constexpr std::size_t mostSenses = 6;
    const SenseRange senses = wordNet.senses(entry);
    Figure figure{.layout = Figure::Layout::Rows,
                  .itemTitle = "Prior",
                  .valueTitle = "Share of each sense of " + qt(wordNet.lemma(entry)) + ", %",
                  .isPercent = true};
    for (const SenseId sense : senses | std::views::take(mostSenses)) {
        figure.series.push_back(
            {QString::number(wordNet.rank(sense)), Figure::Mark::Bar, senseColour(wordNet.rank(sense))});
    }
    figure.series.front().name.prepend("Sense ");
    if (senses.size() > mostSenses)
        figure.series.push_back({"others", Figure::Mark::HollowBar, colours().faint});

    for (const NamedPrior& prior : priors) {
        const Profile shares = distributionOf(wordNet, prior, entry);
        QStringList lines;
        for (Figure::Series& series : figure.series) series.values.emplace_back(0);
        for (std::size_t index = 0; index < shares.size(); ++index) {
            *figure.series[std::min(index, mostSenses)].values.back() += 100 * shares[index];
            if (index >= mostSenses) continue;
            lines << QString("%1% %2: %3")
                         .arg(numberText(100 * shares[index], 0), qt(wordNet.name(senses[index])),
                              qt(wordNet.definition(wordNet.synsetOf(senses[index]))));
        }
        figure.items.push_back({qt(prior.label()), lines.join('\n')});
    }
    return figure;
}

}  // namespace wsdg::ui
