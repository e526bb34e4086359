#pragma once

#include <QDialog>
#include <QTimer>
#include <deque>

#include "bridge/session.h"
#include "io/data_sets.h"

class QLabel;
class QProgressBar;
class QPushButton;

namespace wsdg::ui {

class TableFrame;

/// The public data sets with their licences, to download. Downloads go on when it is closed.
class DataDialog : public QDialog {
public:
    DataDialog(Session& session, QWidget* parent);

private:
    QWidget* makeTerms();
    QLayout* makeBottomRow();
    void checkSets();
    void showSets();
    void showSelection();
    std::vector<const DataSet*> missingAmongSelected() const;
    void downloadSelected();
    void downloadNext();
    void showProgress();

    Session& session_;
    std::vector<bool> isPresent_;
    std::deque<const DataSet*> waiting_;  // The first is being downloaded.
    TableFrame* table_;
    QLabel* licence_;
    QLabel* credit_;
    QLabel* status_;
    QProgressBar* progress_;
    QPushButton* download_ = nullptr;
    QPushButton* stop_ = nullptr;
    QTimer clock_;
    JobRunner checker_;
    JobRunner downloader_;
};

/// Shows the one dialog of the window that `widget` is in.
DataDialog& showDataDialog(Session& session, QWidget& widget);

}  // namespace wsdg::ui
