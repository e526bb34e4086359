#include "theme/palette.h"

#include <algorithm>
#include <array>
#include <span>

namespace wsdg::ui {
namespace {

const Palette* paletteInForce = nullptr;

QColor along(std::span<const QRgb> stops, double value) {
    const double place = std::clamp(value, 0.0, 1.0) * static_cast<double>(stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    return mixed(stops[below], stops[below + 1], place - static_cast<double>(below));
}

}  // namespace

const Palette& lightPalette() {
    static const Palette palette{.isDark = false,
                                 .window = 0xF2F4F7,
                                 .surface = 0xFFFFFF,
                                 .raised = 0xEDF0F4,
                                 .border = 0xD9DEE5,
                                 .grid = 0xE9ECF0,
                                 .text = 0x1B222C,
                                 .muted = 0x5C6775,
                                 .faint = 0xA3ACB8,
                                 .accent = 0x0072B2,
                                 .accentSoft = 0xDDECF7,
                                 .onAccent = 0xFFFFFF,
                                 .right = 0x00805D,
                                 .wrong = 0xC45200,
                                 .wrongSoft = 0xFCEBDD};
    return palette;
}

const Palette& darkPalette() {
    static const Palette palette{.isDark = true,
                                 .window = 0x14171C,
                                 .surface = 0x1D2128,
                                 .raised = 0x2A3039,
                                 .border = 0x353C47,
                                 .grid = 0x2A3039,
                                 .text = 0xE4E8EE,
                                 .muted = 0x9CA6B4,
                                 .faint = 0x626C7A,
                                 .accent = 0x56B4E9,
                                 .accentSoft = 0x213B4F,
                                 .onAccent = 0x0D1A24,
                                 .right = 0x2FC59B,
                                 .wrong = 0xF58540,
                                 .wrongSoft = 0x43291A};
    return palette;
}

const Palette& colours() {
    return paletteInForce != nullptr ? *paletteInForce : lightPalette();
}

void setColours(const Palette& palette) {
    paletteInForce = &palette;
}

QColor seriesColour(std::size_t index) {
    // The yellow is darkened on white, and the blue lightened on black.
    static constexpr std::array<QRgb, 8> onLight{0x0072B2, 0xE69F00, 0x009E73, 0xCC79A7,
                                                 0x56B4E9, 0xD55E00, 0xB5A800, 0x4D5560};
    static constexpr std::array<QRgb, 8> onDark{0x2F8FD6, 0xE69F00, 0x14B789, 0xCC79A7,
                                                0x8FD3F7, 0xE8701A, 0xF0E442, 0xB4BCC8};
    const QColor colour = (colours().isDark ? onDark : onLight)[index % onLight.size()];
    return index / onLight.size() % 2 == 0 ? colour : mixed(colour, colours().text, 0.35);
}

QColor senseColour(int rank) {
    return seriesColour(static_cast<std::size_t>(rank - 1));
}

QColor sequentialColour(double value) {
    static constexpr std::array<QRgb, 10> viridis{0x440154, 0x482878, 0x3E4A89, 0x31688E, 0x26828E,
                                                  0x1F9E89, 0x35B779, 0x6DCD59, 0xB4DE2C, 0xFDE725};
    return along(viridis, value);
}

QColor divergingColour(double value) {
    static constexpr std::array<QRgb, 5> onLight{0x08519C, 0x7DB8DE, 0xF7F7F5, 0xF5AE6B, 0xB33F00};
    static constexpr std::array<QRgb, 5> onDark{0x8FD3F7, 0x2A6C9E, 0x272C34, 0xB05A1C, 0xFFC37A};
    return along(colours().isDark ? onDark : onLight, (value + 1) / 2);
}

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto mix = [&](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(std::clamp(alpha, 0.0, 1.0)));
    return colour;
}

QColor inkOn(const QColor& ground) {
    return qGray(ground.rgb()) > 140 ? lightPalette().text : lightPalette().surface;
}

}  // namespace wsdg::ui
