#pragma once

#include <filesystem>
#include <functional>

#include "io/table.h"
#include "views/panel.h"

namespace wsdg::ui {

class Session;

/// A panel whose plot exports to PNG, SVG and PDF, and its data to CSV. Of a QStackedWidget, the plot is
/// the widget on top.
class PlotFrame : public Panel {
public:
    PlotFrame(Session& session, const QString& title, QWidget* plot, std::function<Table()> data);

    QWidget& plot() const;
    /// In the format that the extension names. The file is written off the GUI thread.
    void save(const std::filesystem::path& path) const;

private:
    Session& session_;
    QWidget* content_;
    std::function<Table()> data_;
};

/// A menu button that asks for a file in one of `formats`, given by name and extension, and saves it.
QWidget* makeExportButton(Session& session, const Panel& panel,
                          std::initializer_list<std::pair<const char*, const char*>> formats,
                          const std::function<void(const std::filesystem::path&)>& save);

}  // namespace wsdg::ui
