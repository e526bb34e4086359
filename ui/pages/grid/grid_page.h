#pragma once

#include <array>
#include <optional>

#include "bridge/open_grid.h"
#include "pages/page.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace wsdg::ui {

class AxisEditor;
class HeatMap;
class Panel;
class Segments;
class TableFrame;

/// Two settings against each other, such as word vectors and sense vectors, as a heat map.
class GridPage : public Page {
public:
    explicit GridPage(Session& session);

    void run() override;
    std::vector<std::string> command() const override;
    QWidget* makeHeader() override;

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeMapFooter();
    QWidget* makeAxisPanel(std::size_t index, const QString& title);
    void openExperiment(const std::string& source);
    void useWindowSettings();
    void listCorpora();
    void showGrid();
    void showResults();
    void choose(std::size_t cell);
    void openChosen();

    OpenGrid& grid_;
    std::optional<std::size_t> chosen_;  // By the user; until then, the best is marked.
    std::optional<std::size_t> marked_;
    std::vector<std::size_t> cellOfRow_;

    QComboBox* experiment_;
    QComboBox* corpus_;
    std::array<AxisEditor*, 2> axes_{};
    HeatMap* map_;
    Panel* mapPanel_;
    Segments* measure_;
    QLabel* description_;
    QPushButton* play_ = nullptr;
    TableFrame* cells_;
    QPushButton* openCell_;
};

}  // namespace wsdg::ui
