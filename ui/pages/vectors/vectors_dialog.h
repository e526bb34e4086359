#pragma once

#include <QDialog>
#include <memory>
#include <string>

#include "bridge/session.h"
#include "pages/show_dialog.h"

class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace wsdg {
class VectorInspector;
struct VectorInfo;
}  // namespace wsdg

namespace wsdg::ui {

class EmptyState;
class Panel;
class TableFrame;

/// The word and sense vectors: their coverage and neighbours, and adding, building and exporting them.
class VectorsDialog : public QDialog {
    Q_OBJECT

public:
    VectorsDialog(Session& session, QWidget* parent);

private:
    QWidget* makeDetails();
    QLayout* makeButtons();
    void listTables(const std::string& selected);
    void select(std::size_t row);
    void inspect();
    void showInfo(const VectorInfo& info);
    void findNeighbours();
    void makeTable(const std::string& name, const std::function<void(const Job&)>& make);
    void exportTable();
    void removeTable();
    void use(const std::string& setting);

    Session& session_;
    std::string name_;
    std::shared_ptr<const VectorInspector> inspector_;
    TableFrame* tables_;
    Panel* coverage_ = nullptr;
    QLabel* coverageText_;
    QProgressBar* coverageBar_;
    QLineEdit* query_;
    TableFrame* neighbours_;
    EmptyState* details_ = nullptr;
    QLabel* status_;
    QPushButton* useForWords_;
    QPushButton* useForSenses_;
    QPushButton* export_;
    QPushButton* remove_;
    JobRunner reader_;
    JobRunner maker_;
};

}  // namespace wsdg::ui
