#include "views/plot_export.h"

#include <QBuffer>
#include <QFileDialog>
#include <QGraphicsView>
#include <QPdfWriter>
#include <QPicture>
#include <QRegularExpression>
#include <QSettings>
#include <QSvgGenerator>
#include <functional>

#include <qcustomplot.h>

#include "bridge/text.h"
#include "views/canvas.h"

namespace wsdg::ui {
namespace {

/// A plot as drawing commands, which any thread can play on any device.
struct RecordedPlot {
    QPicture picture;
    QSize size;
    int resolution;
    QColor background;
    QString title;

    void playOn(QPaintDevice& device) const { QPainter(&device).drawPicture(0, 0, picture); }
};

QPicture recordingOf(QWidget& plot, bool isVector) {
    QPicture picture;
    QCPPainter painter(&picture);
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
    painter.end();
    return picture;
}

std::string svgOfPlot(const RecordedPlot& plot) {
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setSize(plot.size);
    svg.setViewBox(QRect({}, plot.size));
    svg.setResolution(plot.resolution);
    svg.setTitle(plot.title.toHtmlEscaped());  // Qt 6.4 writes it as it is.
    plot.playOn(svg);
    return buffer.data().toStdString();
}

std::string pdfOfPlot(const RecordedPlot& plot) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(plot.title);
    pdf.setResolution(plot.resolution);
    pdf.setPageSize(
        QPageSize(QSizeF(plot.size) / plot.resolution, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    plot.playOn(pdf);
    return buffer.data().toStdString();
}

std::string pngOfPlot(const RecordedPlot& plot) {
    constexpr int scale = 3;
    QImage image(plot.size * scale, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(scale);
    image.fill(plot.background);
    plot.playOn(image);
    return pngOf(image);
}

}  // namespace

MakeBytes capturePlot(QWidget& plot, std::string_view format, const QString& title) {
    const auto encode = format == "svg" ? svgOfPlot : format == "pdf" ? pdfOfPlot : pngOfPlot;
    return std::bind_front(
        encode, RecordedPlot{recordingOf(plot, encode != pngOfPlot), plot.size(), plot.logicalDpiX(),
                             plot.palette().color(QPalette::Base), title});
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
