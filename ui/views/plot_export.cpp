#include "views/plot_export.h"

#include <QBuffer>
#include <QFileDialog>
#include <QGraphicsView>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSettings>
#include <QSvgGenerator>

#include <qcustomplot.h>

#include "bridge/text.h"
#include "views/canvas.h"

namespace wsdg::ui {
namespace {

void paintPlot(QWidget& plot, QPaintDevice& device, bool isVector) {
    QCPPainter painter(&device);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    if (const auto* canvas = dynamic_cast<Canvas*>(&plot)) {
        canvas->draw(painter);
    } else if (auto* custom = qobject_cast<QCustomPlot*>(&plot)) {
        painter.setMode(QCPPainter::pmVectorized, isVector);
        painter.setMode(QCPPainter::pmNonCosmetic);
        custom->toPainter(&painter, plot.width(), plot.height());
    } else if (auto* view = qobject_cast<QGraphicsView*>(&plot)) {
        view->render(&painter, plot.rect(), view->viewport()->rect());
    } else {
        plot.render(&painter);
    }
}

}  // namespace

MakeBytes capturePlot(QWidget& plot, std::string_view format, const QString& title) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setSize(plot.size());
        svg.setViewBox(plot.rect());
        svg.setResolution(plot.logicalDpiX());
        svg.setTitle(title.toHtmlEscaped());  // Qt 6.4 writes it as it is.
        paintPlot(plot, svg, true);
    } else if (format == "pdf") {
        QPdfWriter pdf(&buffer);
        pdf.setTitle(title);
        pdf.setResolution(plot.logicalDpiX());
        pdf.setPageSize(
            QPageSize(QSizeF(plot.size()) / plot.logicalDpiX(), QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paintPlot(plot, pdf, true);
    } else {
        constexpr int scale = 3;
        QImage image(plot.size() * scale, QImage::Format_ARGB32_Premultiplied);
        image.setDevicePixelRatio(scale);
        image.fill(plot.palette().color(QPalette::Base));
        paintPlot(plot, image, false);
        return [image] { return pngOf(image); };
    }
    return [bytes = buffer.data()] { return bytes.toStdString(); };
}

std::string pngOf(const QImage& image) {
    QBuffer png;
    image.save(&png, "png");
    return png.data().toStdString();
}

std::optional<std::filesystem::path> askSavePath(QWidget* parent, const QString& title,
                                                 const QString& extension) {
    static const QRegularExpression gaps(R"(\W+)");
    const QString stem = title.toLower().split(gaps, Qt::SkipEmptyParts).join('-');
    QFileDialog dialog(parent, "Export", QSettings().value("folders/export").toString(),
                       QString("%1 (*.%2)").arg(extension.toUpper(), extension));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(extension);
    dialog.selectFile(stem + '.' + extension);
    if (dialog.exec() != QDialog::Accepted) return std::nullopt;
    QSettings().setValue("folders/export", dialog.directory().path());
    return pathOf(dialog.selectedFiles().first());
}

}  // namespace wsdg::ui
