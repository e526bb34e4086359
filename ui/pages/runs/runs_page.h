#pragma once

#include <filesystem>
#include <vector>

#include "bridge/run_list.h"
#include "pages/benchmark_page.h"

class QPushButton;

namespace wsdg::ui {

class RunEditor;
class TableFrame;

/// Every run of the workspace, with what can be done to one.
class RunsPage : public BenchmarkPage {
public:
    explicit RunsPage(Session& session);

    /// Plays the chosen benchmark under the present settings.
    void run() override;
    std::vector<std::string> command() const override;
    QWidget* makeHeader() override;

    /// The selected runs, as the extension says.
    void exportTo(const std::filesystem::path& path);

protected:
    void follow() override;

private:
    QWidget* makeButtons();
    QPushButton* makeExportMenu();
    /// With none of `selected` left, selects the current run.
    void showRuns(std::vector<RunId> selected);
    void showSelection();
    std::vector<RunId> selectedRuns() const;
    void repeat();
    void removeSelected();
    void analyse();

    RunList& runs_;
    std::vector<RunId> ids_;  // By row.
    bool isFilling_ = false;
    TableFrame* table_;
    TableFrame* details_;
    RunEditor* editor_;
    QPushButton* analyse_ = nullptr;
    QPushButton* repeat_ = nullptr;
    QPushButton* adopt_ = nullptr;
    QPushButton* export_ = nullptr;
    QPushButton* delete_ = nullptr;
    JobRunner player_;
    JobRunner exporter_;
};

}  // namespace wsdg::ui
