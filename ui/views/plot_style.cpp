#include "views/plot_style.h"

#include <QAbstractAxis>
#include <QGraphicsLayout>

#include <qcustomplot.h>

#include "theme/theme.h"

namespace wsdg::ui {

void stylePlot(QCustomPlot& plot) {
    const Palette& c = colours();
    plot.setBackground(c.surface);
    for (QCPAxis* axis : plot.axisRect()->axes()) {
        axis->setBasePen(QPen(c.faint));
        axis->setTickPen(QPen(c.faint));
        axis->setTickLength(0, 3);
        axis->setSubTicks(false);
        axis->setTickLabelFont(uiFont(11));
        axis->setTickLabelColor(c.muted);
        axis->setLabelFont(uiFont(11));
        axis->setLabelColor(c.muted);
        axis->grid()->setPen(axis->orientation() == Qt::Vertical ? QPen(c.grid) : QPen(Qt::NoPen));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    plot.legend->setFont(uiFont(11));
    plot.legend->setTextColor(c.text);
    plot.legend->setBrush(withAlpha(c.surface, 0.85));
    plot.legend->setBorderPen(Qt::NoPen);
}

void styleChart(QChart& chart) {
    const Palette& c = colours();
    chart.setBackgroundBrush(c.surface);
    chart.setBackgroundPen(Qt::NoPen);
    chart.setBackgroundRoundness(0);
    chart.setMargins({0, 0, 4, 0});
    chart.layout()->setContentsMargins(0, 0, 0, 0);
    chart.legend()->setFont(uiFont(11));
    chart.legend()->setLabelColor(c.text);
    chart.legend()->setContentsMargins(0, 0, 0, 0);
    for (QAbstractAxis* axis : chart.axes()) {
        axis->setLinePen(QPen(c.faint));
        axis->setLabelsFont(uiFont(11));
        axis->setLabelsColor(c.muted);
        axis->setTitleFont(uiFont(11));
        axis->setTitleBrush(c.muted);
        axis->setGridLinePen(QPen(c.grid));
        axis->setGridLineVisible(axis->orientation() == Qt::Vertical);
    }
}

}  // namespace wsdg::ui
