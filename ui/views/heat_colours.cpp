#include "views/heat_colours.h"

#include <QPainter>
#include <array>
#include <cmath>

#include "bridge/text.h"
#include "theme/palette.h"
#include "views/canvas.h"

namespace wsdg::ui {
namespace {

float strongestIn(const HeatMapData& data, int top, int bottom, int left, int right) {
    float strongest = data.at({top, left});
    for (int row = top; row < bottom; ++row) {
        for (int column = left; column < right; ++column) {
            const float value = data.at({row, column});
            if (std::abs(value) > std::abs(strongest)) strongest = value;
        }
    }
    return strongest;
}

}  // namespace

HeatColours::HeatColours(const HeatMapData& data) : scale_(data.scale) {
    float low = INFINITY;
    float high = -INFINITY;
    for (const float value : data.values) {  // A NaN fails both comparisons.
        low = value < low ? value : low;
        high = value > high ? value : high;
    }
    if (low > high) return;
    high_ = scale_ == HeatScale::Diverging ? std::max(high, -low) : high;
    if (scale_ != HeatScale::Root) low_ = scale_ == HeatScale::Diverging ? -high_ : low;
}

double HeatColours::placeOf(float value) const {
    if (high_ <= low_) return scale_ == HeatScale::Root ? 0 : 0.5;
    const double place = std::clamp((value - low_) / (high_ - low_), 0.0F, 1.0F);
    return scale_ == HeatScale::Root ? std::sqrt(place) : place;
}

QColor HeatColours::colourAt(double place) const {
    return scale_ == HeatScale::Diverging ? divergingColour(2 * place - 1) : sequentialColour(place);
}

QColor HeatColours::of(float value) const {
    return std::isnan(value) ? colours().raised : colourAt(placeOf(value));
}

QImage HeatColours::image(const HeatMapData& data, const QRect& cells, QSize pixels) const {
    std::array<QRgb, 256> shades{};
    for (std::size_t shade = 0; shade < shades.size(); ++shade) shades[shade] = colourAt(shade / 255.0).rgb();
    QImage image(cells.size().boundedTo(pixels), QImage::Format_RGB32);
    const auto rowAt = [&](int y) { return cells.top() + y * cells.height() / image.height(); };
    const auto columnAt = [&](int x) { return cells.left() + x * cells.width() / image.width(); };
    for (int y = 0; y < image.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            const float value = strongestIn(data, rowAt(y), rowAt(y + 1), columnAt(x), columnAt(x + 1));
            line[x] = std::isnan(value) ? colours().raised.rgb() : shades[qRound(255 * placeOf(value))];
        }
    }
    return image;
}

void HeatColours::drawScale(QPainter& painter, const QRectF& box, const HeatMapData& data) const {
    const QRectF bar(box.left(), box.top(), 8, box.height());
    QLinearGradient gradient(bar.bottomLeft(), bar.topLeft());
    for (int stop = 0; stop <= 16; ++stop) gradient.setColorAt(stop / 16.0, colourAt(stop / 16.0));
    painter.fillRect(bar, gradient);

    painter.setPen(colours().muted);
    for (const double place : {0.0, 0.5, 1.0}) {
        const double value = low_ + (high_ - low_) * (scale_ == HeatScale::Root ? place * place : place);
        const double y = bar.bottom() - 10 - place * (bar.height() - 10);
        drawElided(painter, {bar.right() + 4, y, box.width(), 10}, Qt::AlignLeft,
                   numberText(value, data.decimals));
    }
    drawUpright(painter, {box.right() - 13, box.top() - 4, 13, box.height() + 8}, Qt::AlignHCenter,
                data.valueTitle);
}

}  // namespace wsdg::ui
