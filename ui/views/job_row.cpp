#include "views/job_row.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

#include "bridge/text.h"
#include "views/controls.h"

namespace wsdg::ui {

JobRow::JobRow(JobRunner& runner, const QString& name, const QString& whenStopped)
    : status_(makeWrappedLabel()) {
    status_->setAccessibleName(name + " status");
    status_->setAlignment(Qt::AlignVCenter);
    QProgressBar* bar = makeProgressBar(name + " progress");
    QPushButton* stop = makeButton("Stop", [&runner] { runner.cancel(); });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(status_, 1);
    row->addWidget(bar);
    row->addWidget(stop);

    const auto poll = [this, bar, &runner] {
        const Progress progress = runner.progress();
        showProgress(*bar, progress);
        setStatus((progress.stage.empty() ? runner.title() : qt(progress.stage)) + "…");
    };
    const auto follow = [this, bar, stop, poll](bool isBusy) {
        bar->setVisible(isBusy);
        stop->setVisible(isBusy);
        if (!isBusy) return clock_.stop();
        clock_.start(150);
        poll();
    };
    follow(false);
    connect(&clock_, &QTimer::timeout, &runner, poll);
    connect(&runner, &JobRunner::busyChanged, this, follow);
    connect(&runner, &JobRunner::stopped, this,
            [this, whenStopped](const QString& cause) { setStatus(cause.isEmpty() ? whenStopped : cause); });
}

void JobRow::setStatus(const QString& status) {
    status_->setText(status);
}

QProgressBar* makeProgressBar(const QString& name) {
    auto* bar = named(new QProgressBar, name);
    bar->setTextVisible(false);
    bar->setFixedWidth(140);
    return bar;
}

void showProgress(QProgressBar& bar, const Progress& progress) {
    constexpr int steps = 1000;
    bar.setMaximum(progress.total > 0 ? steps : 0);
    if (progress.total > 0) bar.setValue(static_cast<int>(steps * progress.done / progress.total));
}

}  // namespace wsdg::ui
