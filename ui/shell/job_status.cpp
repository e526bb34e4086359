#include "shell/job_status.h"

#include <QBoxLayout>
#include <QLocale>
#include <QProgressBar>

#include "bridge/jobs.h"
#include "bridge/text.h"
#include "views/controls.h"
#include "views/job_row.h"

namespace wsdg::ui {

JobStatus::JobStatus(Jobs& jobs) : jobs_(jobs), text_(makeElidedLabel()), bar_(makeProgressBar("Progress")) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 6, 0);
    row->addWidget(text_);
    row->addWidget(bar_);
    row->addWidget(makeButton("Cancel", [&jobs] { jobs.cancelAll(); }));

    timer_.setInterval(150);
    connect(&timer_, &QTimer::timeout, this, [this] { poll(); });
    connect(&jobs, &Jobs::changed, this, [this] {
        if (jobs_.isIdle()) return poll();
        if (!timer_.isActive()) timer_.start();
    });
    if (!jobs.isIdle()) timer_.start();
    hide();
}

void JobStatus::poll() {
    setHidden(jobs_.isIdle());
    if (jobs_.isIdle()) return timer_.stop();
    const JobRunner& runner = *jobs_.running().front();
    const Progress progress = runner.progress();
    const QLocale english(QLocale::English);
    QStringList parts{runner.title()};
    if (!progress.stage.empty() && qt(progress.stage) != runner.title()) parts << qt(progress.stage);
    if (progress.total > 0) {
        parts << english.toString(qulonglong{progress.done}) + " of " +
                     english.toString(qulonglong{progress.total});
    }
    if (jobs_.running().size() > 1) parts << countText(jobs_.running().size() - 1, "more job");
    text_->setText(parts.join(" · "));
    showProgress(*bar_, progress);
}

}  // namespace wsdg::ui
