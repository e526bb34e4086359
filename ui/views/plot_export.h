#pragma once

#include <QImage>
#include <QWidget>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "bridge/file_saver.h"

namespace wsdg::ui {

/// A Canvas, a QCustomPlot, a QChartView or any other widget, as the bytes of a "png" (at three times
/// its size on screen), "svg" or "pdf" file. It is recorded now, and the result draws it on any thread.
MakeBytes capturePlot(QWidget& plot, std::string_view format, const QString& title = {});

std::string pngOf(const QImage& image);

/// Asks where to save a file with this extension, and suggests a name made from `title`.
std::optional<std::filesystem::path> askSavePath(QWidget* parent, const QString& title,
                                                 const QString& extension);

}  // namespace wsdg::ui
