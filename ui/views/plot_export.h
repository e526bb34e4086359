#pragma once

#include <QWidget>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace wsdg::ui {

/// A Canvas, a QCustomPlot, a QChartView or any other widget, as the bytes of a "png" (at three times
/// its size on screen), "svg" or "pdf" file.
std::string renderPlot(QWidget& plot, std::string_view format, const QString& title = {});

/// Asks where to save a file with this extension, and suggests a name made from `title`.
std::optional<std::filesystem::path> askSavePath(QWidget* parent, const QString& title,
                                                 const QString& extension);

}  // namespace wsdg::ui
