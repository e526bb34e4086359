#pragma once

#include <QColor>
#include <cstddef>

namespace wsdg::ui {

/// Every colour of the window. Series are Okabe and Ito's, which colour-blind readers can tell apart.
struct Palette {
    bool isDark;
    QColor window;   ///< Behind the panels.
    QColor surface;  ///< A panel, and so the ground of every plot.
    QColor raised;   ///< Hover, tracks of bars, alternate rows.
    QColor border;
    QColor grid;
    QColor text;
    QColor muted;
    QColor faint;  ///< For marks without a meaning of their own, and disabled text.
    QColor accent;
    QColor accentSoft;  ///< Behind whatever is selected.
    QColor onAccent;
    QColor right;  ///< Never alone: add ✓ or ✗, or a pattern.
    QColor wrong;
    QColor wrongSoft;
};

const Palette& lightPalette();
const Palette& darkPalette();
/// The one in force. Read it when painting, or again in onThemeChange().
const Palette& colours();
void setColours(const Palette& palette);

/// The colour of a plot's series, from 0.
QColor seriesColour(std::size_t index);
/// The colour that a word's sense has in every view, by its number from 1.
QColor senseColour(int rank);

/// Viridis, for 0 to 1.
QColor sequentialColour(double value);
/// Blue to vermilion through the ground's colour, for -1 to 1.
QColor divergingColour(double value);

QColor mixed(const QColor& from, const QColor& to, double share);
QColor withAlpha(QColor colour, double alpha);
/// Black or white, whichever reads better.
QColor inkOn(const QColor& ground);

}  // namespace wsdg::ui
