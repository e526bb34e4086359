#pragma once

#include <QDialog>
#include <deque>

#include "bridge/session.h"
#include "io/data_sets.h"
#include "pages/show_dialog.h"

class QLabel;
class QPushButton;

namespace wsdg::ui {

class FetchedData;
class JobRow;
class TableFrame;

/// The public data sets with their licences, to download. Downloads go on when it is closed.
class DataDialog : public QDialog {
    Q_OBJECT

public:
    DataDialog(Session& session, QWidget* parent);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeTerms();
    QLayout* makeBottomRow();
    void showSets();
    void showSelection();
    std::vector<const DataSet*> missingAmongSelected() const;
    void downloadSelected();
    void downloadNext();

    Session& session_;
    FetchedData& data_;
    std::vector<bool> isPresent_;
    std::deque<const DataSet*> waiting_;  // The first is being downloaded.
    TableFrame* table_;
    QLabel* licence_;
    QLabel* credit_;
    JobRow* status_ = nullptr;
    QPushButton* download_ = nullptr;
    JobRunner downloader_;
};

}  // namespace wsdg::ui
