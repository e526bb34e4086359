#pragma once

#include <QTimer>
#include <QWidget>

#include "bridge/jobs.h"

class QLabel;
class QProgressBar;

namespace wsdg::ui {

/// A dialog's line of status. While a runner is busy, it shows the stage, the progress and Stop.
class JobRow : public QWidget {
public:
    /// `name`, such as "Download", begins the accessible names. `whenStopped` is shown after Stop.
    JobRow(JobRunner& runner, const QString& name, const QString& whenStopped);

    void setStatus(const QString& status);

private:
    QLabel* status_;
    QTimer clock_;
};

QProgressBar* makeProgressBar(const QString& name);
/// Without a total, the bar only shows that something goes on.
void showProgress(QProgressBar& bar, const Progress& progress);

}  // namespace wsdg::ui
