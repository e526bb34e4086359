#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace wsdg::ui {

class Jobs;

/// The oldest running job, with its progress and Cancel. Jobs that end at once never show.
class JobStatus : public QWidget {
public:
    explicit JobStatus(Jobs& jobs);

private:
    void poll();

    Jobs& jobs_;
    QLabel* text_;
    QProgressBar* bar_;
    QTimer timer_;
};

}  // namespace wsdg::ui
