#pragma once

#include <filesystem>
#include <vector>

#include "bridge/run_list.h"
#include "pages/page.h"

class QPushButton;

namespace wsdg::ui {

class EmptyState;
class RunEditor;
class TableFrame;

/// Every run of the workspace, with what can be done to one.
class RunsPage : public Page {
public:
    explicit RunsPage(Session& session);

    /// Plays the chosen benchmark under the present settings.
    void run() override;
    std::vector<std::string> command() const override;
    QWidget* makeHeader() override;

    /// Key files, each as a run on the chosen benchmark.
    void importKeys(const Paths& files);
    /// The selected runs, as the extension says.
    void exportTo(const std::filesystem::path& path);

protected:
    void refresh() override {}

private:
    QWidget* makeButtons();
    QPushButton* makeExportMenu();
    void askToImport();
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
    EmptyState* state_ = nullptr;
    QPushButton* analyse_ = nullptr;
    QPushButton* repeat_ = nullptr;
    QPushButton* adopt_ = nullptr;
    QPushButton* export_ = nullptr;
    QPushButton* delete_ = nullptr;
    JobRunner player_;
    JobRunner importer_;
    JobRunner exporter_;
};

}  // namespace wsdg::ui
