#include "views/plot_frame.h"

#include <QMenu>
#include <QStackedWidget>

#include "bridge/file_saver.h"
#include "bridge/session.h"
#include "bridge/text.h"
#include "views/controls.h"
#include "views/plot_export.h"

namespace wsdg::ui {

PlotFrame::PlotFrame(Session& session, const QString& title, QWidget* plot, std::function<Table()> data)
    : Panel(title, plot), session_(session), content_(plot), data_(std::move(data)) {
    addControl(makeExportButton(
        session, *this,
        {{"PNG image…", "png"}, {"SVG drawing…", "svg"}, {"PDF…", "pdf"}, {"Data as CSV…", "csv"}},
        [this](const auto& path) { save(path); }));
}

QWidget& PlotFrame::plot() const {
    const auto* stack = qobject_cast<QStackedWidget*>(content_);
    return stack != nullptr ? *stack->currentWidget() : *content_;
}

void PlotFrame::save(const std::filesystem::path& path) const {
    const std::string format = qt(path.extension().string()).mid(1).toLower().toStdString();
    auto& saver = session_.service<FileSaver>();
    if (format != "csv") return saver.save(path, capturePlot(plot(), format, title()));
    saver.save(path, [table = std::make_shared<const Table>(data_())] { return toCsv(*table); });
}

QWidget* makeExportButton(Session& session, const Panel& panel,
                          std::initializer_list<std::pair<const char*, const char*>> formats,
                          const std::function<void(const std::filesystem::path&)>& save) {
    QToolButton* button = makeToolButton("export", "Export");
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    for (const auto& [name, extension] : formats) {
        button->menu()->addAction(name, button, [&session, &panel, button, save, extension = extension] {
            const auto path = askSavePath(button, panel.title(), extension);
            if (path) session.attempt([&] { save(*path); });
        });
    }
    return button;
}

}  // namespace wsdg::ui
