#include "views/game/attention_view.h"

#include <QPainter>
#include <algorithm>
#include <cmath>
#include <numeric>

#include "bridge/text.h"
#include "theme/theme.h"

namespace wsdg::ui {

void AttentionView::setAttention(Attention attention, const QString& note) {
    attention_ = std::move(attention);
    note_ = note;
    update();
}

AttentionView::Line AttentionView::line() const {
    const QFontMetricsF metrics(uiFont(12, QFont::DemiBold));
    std::vector<double> widths;
    for (const Attention::Word& word : attention_.words)
        widths.push_back(metrics.horizontalAdvance(word.text) + 6);
    const double spare = width() - 8 - std::reduce(widths.begin(), widths.end());
    Line line{.y = height() - 44.0, .isSlanted = spare < 0};
    if (!line.isSlanted) {
        double left = 4;
        for (const double own : widths) {
            const double room = own + spare / static_cast<double>(widths.size());
            line.x.push_back(left + room / 2);
            left += room;
        }
        return line;
    }
    const double room = width() - 50.0;
    const std::size_t count = std::min(widths.size(), static_cast<std::size_t>(room / 17));
    line.first = std::min(attention_.centre - std::min(attention_.centre, count / 2), widths.size() - count);
    line.y = height() - 84.0;
    for (std::size_t index = 0; index < count; ++index) {
        line.x.push_back(44 + room * (static_cast<double>(index) + 0.5) / static_cast<double>(count));
    }
    return line;
}

std::optional<std::uint32_t> AttentionView::termAt(QPointF point) const {
    const Line at = line();
    if (at.x.empty() || point.y() < at.y - 8) return std::nullopt;
    const double x = point.x() + (at.isSlanted ? std::max(point.y() - at.y - 8, 0.0) * 0.84 : 0);
    const auto nearest = std::ranges::min_element(at.x, {}, [&](double each) { return std::abs(each - x); });
    return attention_.words[at.first + (nearest - at.x.begin())].term;
}

void AttentionView::paintArcs(QPainter& painter, const Line& line) const {
    const std::size_t centre = attention_.centre - line.first;
    const auto paid = [&](std::size_t from, std::size_t to) {
        return from == to ? 0 : attention_.words[line.first + from].paid[line.first + to];
    };
    const auto favourite = [&](std::size_t from) {
        return *std::ranges::max_element(std::views::iota(std::size_t{0}, line.x.size()), {},
                                         [&](std::size_t to) { return paid(from, to); });
    };
    const auto drawArc = [&](std::size_t from, std::size_t to, const QPen& pen) {
        const double span = std::abs(line.x[to] - line.x[from]);
        const double rise = (line.y - 6) * std::pow(span / width(), 0.6);
        painter.setPen(pen);
        painter.drawArc(QRectF(std::min(line.x[from], line.x[to]), line.y - rise, span, 2 * rise), 0,
                        180 * 16);
    };
    for (std::size_t from = 0; from < line.x.size(); ++from) {
        if (from != centre) drawArc(from, favourite(from), QPen(withAlpha(colours().faint, 0.35), 1));
    }
    const float most = paid(centre, favourite(centre));
    for (std::size_t to = 0; to < line.x.size() && most > 0; ++to) {
        const double share = paid(centre, to) / most;
        if (to != centre)
            drawArc(centre, to,
                    QPen(withAlpha(colours().accent, 0.2 + 0.7 * std::sqrt(share)), 0.6 + 5 * share));
    }
    painter.setPen(colours().muted);
    drawElided(painter, {0, height() - 15.0, static_cast<double>(width()), 14}, Qt::AlignLeft,
               "Last layer, without punctuation. The widest arc is " + numberText(most, 3) + '.');
}

void AttentionView::paintFocus(QPainter& painter) const {
    if (attention_.words.empty()) return drawNote(painter, rect(), note_);
    const Line at = line();
    paintArcs(painter, at);
    for (std::size_t index = 0; index < at.x.size(); ++index) {
        const Attention::Word& word = attention_.words[at.first + index];
        const bool isCentre = at.first + index == attention_.centre;
        const auto lead = word.term ? focus()->leadOf(*word.term) : std::nullopt;
        drawDot(painter, {at.x[index], at.y}, isCentre ? 6 : 3.5,
                lead ? senseColour(lead->rank) : colours().faint);
        painter.save();
        painter.setFont(uiFont(12, isCentre ? QFont::DemiBold : QFont::Normal));
        painter.setPen(lead ? colours().text : colours().muted);
        painter.translate(at.x[index], at.y + 9);
        if (at.isSlanted) {
            painter.rotate(-50);
            const double length = std::min(74.0, at.x[index] * 1.4);
            drawElided(painter, {-length, -7, length, 14}, Qt::AlignRight, word.text);
        } else {
            painter.drawText(QRectF(0, 0, 0, 16), Qt::AlignCenter | Qt::TextDontClip, word.text);
        }
        painter.restore();
    }
}

}  // namespace wsdg::ui
