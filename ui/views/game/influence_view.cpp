#include "views/game/influence_view.h"

#include <QPainter>
#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "bridge/text.h"
#include "theme/theme.h"

namespace wsdg::ui {
namespace {

constexpr double influenceRow = 20;
constexpr double influenceTop = 22;
constexpr double influenceBottom = 17;

/// The uses of one word that have the same sense, with the strongest of them as its term.
struct Pull {
    std::uint32_t term;
    double margin = 0;
    std::size_t words = 0;
};

std::vector<Pull> pullsBySense(const Explanation& why) {
    std::vector<Pull> pulls;
    std::unordered_map<SenseId, std::size_t> placeOf;
    for (const Influence& neighbour : why.neighbours) {
        const auto [place, isNew] = placeOf.try_emplace(neighbour.sense, pulls.size());
        if (isNew) pulls.push_back({neighbour.term});
        pulls[place->second].margin += neighbour.margin;
        ++pulls[place->second].words;
    }
    std::ranges::stable_sort(pulls, std::greater(), [](const Pull& pull) { return std::abs(pull.margin); });
    return pulls;
}

}  // namespace

bool InfluenceView::isInLogOdds() const {
    return focus()->scene->request.settings.dynamics == DynamicsKind::Logit;
}

std::vector<InfluenceView::Bar> InfluenceView::bars() const {
    const Explanation& why = focus()->why;
    if (!why.rival) return {};
    const bool staysInPlay = focus()->scene->replay.dynamics->worth(1, 0) != 0;
    std::vector<Bar> bars{{"prior", why.priorMargin, {}, staysInPlay}};
    if (why.evidenceMargin != 0) bars.push_back({"own evidence", why.evidenceMargin, {}, staysInPlay});

    const auto room =
        static_cast<std::size_t>(std::max((height() - influenceTop - influenceBottom) / influenceRow, 3.0));
    const std::vector<Pull> pulls = pullsBySense(why);
    const std::size_t shown = bars.size() + pulls.size() <= room ? pulls.size() : room - bars.size() - 1;
    for (const Pull& pull : std::span(pulls).first(shown)) {
        const QString times = pull.words > 1 ? QString(" ×%1").arg(pull.words) : "";
        bars.push_back({focus()->scene->wordsOf(pull.term) + times, pull.margin, pull.term});
    }
    Pull rest{};
    for (const Pull& pull : std::span(pulls).subspan(shown)) {
        rest.margin += pull.margin;
        rest.words += pull.words;
    }
    if (rest.words > 0) bars.push_back({countText(rest.words, "other"), rest.margin});
    return bars;
}

QRectF InfluenceView::boxOf(std::size_t bar) const {
    return {0, influenceTop + static_cast<double>(bar) * influenceRow, static_cast<double>(width()),
            influenceRow};
}

std::optional<std::uint32_t> InfluenceView::termAt(QPointF point) const {
    const std::vector<Bar> all = bars();
    for (std::size_t bar = 0; bar < all.size(); ++bar) {
        if (boxOf(bar).contains(point)) return all[bar].term;
    }
    return std::nullopt;
}

void InfluenceView::paintSides(QPainter& painter) const {
    const Explanation& why = focus()->why;
    const double half = width() / 2.0 - 18;
    painter.setFont(uiFont(12));
    drawDot(painter, {4, 9}, 4, colourOf(*why.rival));
    drawElided(painter, {13, 1, half, 16}, Qt::AlignLeft, focus()->scene->nameOf(*why.rival));
    painter.setFont(uiFont(12, QFont::DemiBold));
    drawDot(painter, {width() - 8.0, 9}, 4, colourOf(why.leader));
    drawElided(painter, {width() - 17 - half, 1, half, 16}, Qt::AlignRight,
               focus()->scene->nameOf(why.leader));
}

void InfluenceView::paintFocus(QPainter& painter) const {
    const Explanation& why = focus()->why;
    if (!why.rival)
        return drawNote(painter, rect(),
                        "This word has one sense, so it has nothing to choose. It still sways others.");
    paintSides(painter);

    const std::vector<Bar> all = bars();
    double low = 0;
    double high = 1e-9;
    double total = 0;
    for (const Bar& bar : all) {
        if (!bar.isToScale) continue;
        low = std::min(low, bar.margin);
        high = std::max(high, bar.margin);
        total += bar.margin;
    }
    const int decimals = high - low < 0.3 ? 3 : 2;
    const double labelWidth = std::min(width() * 0.38, 130.0);
    const double pixels = (width() - labelWidth - 64) / (high - low);
    const double zero = labelWidth + 6 - low * pixels;
    for (std::size_t index = 0; index < all.size(); ++index) {
        const Bar& bar = all[index];
        const QRectF row = boxOf(index);
        const bool isPartner = bar.term && bar.term == focus()->partner;
        painter.setFont(uiFont(12, isPartner ? QFont::DemiBold : QFont::Normal));
        painter.setPen(bar.term ? colours().text : colours().muted);
        drawElided(painter, {0, row.top(), labelWidth, row.height()}, Qt::AlignLeft, bar.label);
        painter.setFont(uiFont(11));
        painter.setPen(colours().muted);
        const QString value = numberText(bar.margin, bar.isToScale ? decimals : 2, true);
        drawElided(painter, row.adjusted(labelWidth, 0, -4, 0), Qt::AlignRight,
                   bar.isToScale ? value : "starts at log odds " + value);
        if (!bar.isToScale) continue;
        const QColor colour = colourOf(bar.margin >= 0 ? why.leader : *why.rival);
        painter.fillRect(QRectF(zero, row.top() + 4, bar.margin * pixels, row.height() - 8).normalized(),
                         bar.term ? colour : withAlpha(colour, 0.55));
        painter.fillRect(QRectF(std::round(zero), row.top(), 1, row.height()), colours().faint);
    }
    drawElided(painter, {0, boxOf(all.size()).top() + 2, width() - 4.0, 14}, Qt::AlignRight,
               QString(isInLogOdds() ? "margin in log odds" : "margin in payoff") + ", in all " +
                   numberText(total, decimals, true));
}

}  // namespace wsdg::ui
