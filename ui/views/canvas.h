#pragma once

#include <QWidget>

namespace wsdg::ui {

/// A plot that paints itself, in the same way on screen and into an exported file.
class Canvas : public QWidget {
public:
    Canvas();

    /// The ground, then paint().
    void draw(QPainter& painter) const;

protected:
    /// Into rect(), with antialiasing on and the font of a plot's labels.
    virtual void paint(QPainter& painter) const = 0;
    /// The tooltip for a point, from plainTip(); empty for none.
    virtual QString tipAt(QPointF /*point*/) const { return {}; }

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

/// One line of text, cut short with "…" if it is wider than `box`.
void drawElided(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text);
/// The same, reading upwards.
void drawUpright(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text);
void drawDot(QPainter& painter, QPointF centre, double radius, const QColor& colour);
/// What a plot says in place of data.
void drawNote(QPainter& painter, const QRectF& box, const QString& text);

}  // namespace wsdg::ui
