#pragma once

#include <QObject>
#include <QString>
#include <cstdint>
#include <functional>
#include <memory>
#include <type_traits>
#include <vector>

#include "bridge/mailbox.h"
#include "experiment/worker.h"

namespace wsdg::ui {

class JobRunner;

/// Every job that is running, for the status bar.
class Jobs : public QObject {
    Q_OBJECT

public:
    bool isIdle() const { return running_.empty(); }
    /// Oldest first.
    const std::vector<JobRunner*>& running() const { return running_; }
    void cancelAll();

signals:
    void changed();
    void failed(const QString& message);

private:
    friend class JobRunner;
    std::vector<JobRunner*> running_;
};

/// Hands a function from a job to the GUI thread, which calls it unless the job is stale by then.
using Post = std::function<void(std::function<void()>)>;

/// Runs one kind of job off the GUI thread. A newer job cancels the last, whose result is never seen.
/// Declare it as its owner's last member: its destructor waits for the job.
class JobRunner : public QObject {
    Q_OBJECT

public:
    explicit JobRunner(Jobs& jobs, Priority priority = Priority::Background);
    ~JobRunner() override;

    /// Calls `work(job)` or `work(job, post)` on the worker, then `done(value)` on the GUI thread. What
    /// `work` throws goes to the banner. It should capture values, not the widget.
    template <class Work, class Done>
    void run(const QString& title, Work work, Done done) {
        start(title,
              [work = std::move(work), done = std::move(done)](const Job& job, const Post& post) mutable {
                  auto value = shared(call(work, job, post));
                  return std::function<void()>([done, value]() mutable { done(std::move(*value)); });
              });
    }

    void cancel();
    bool isBusy() const;
    const QString& title() const { return title_; }
    Progress progress() const { return worker_.progress(); }

signals:
    void busyChanged(bool isBusy);
    /// The job ended without a value: it failed with this message or, if that is empty, was cancelled.
    void stopped(const QString& message);

private:
    using Body = std::function<std::function<void()>(const Job&, const Post&)>;

    template <class Work>
    static auto call(Work& work, const Job& job, const Post& post) {
        if constexpr (std::is_invocable_v<Work&, const Job&>) {
            return work(job);
        } else {
            return work(job, post);
        }
    }
    template <class Value>
    static auto shared(Value value) {
        return std::make_shared<Value>(std::move(value));
    }

    void start(const QString& title, Body body);
    void finish(const std::function<void()>& deliver, const std::exception_ptr& failure);
    void setBusy(bool busy);

    Jobs& jobs_;
    QString title_;
    std::uint64_t generation_ = 0;
    Mailbox mailbox_;
    Worker worker_;
};

}  // namespace wsdg::ui
