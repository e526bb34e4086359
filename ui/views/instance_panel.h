#pragma once

#include <QWidget>
#include <vector>

#include "bridge/benchmark.h"
#include "eval/slice.h"

class QLabel;
class QPushButton;

namespace wsdg::ui {

class EmptyState;
class Panel;
class TableFrame;

/// Instances in context and, for the selected one, the gold gloss beside each system's.
class InstancePanel : public QWidget {
    Q_OBJECT

public:
    /// `name` is that under which its division of the room is remembered.
    InstancePanel(Session& session, const QString& name);

    /// One system, or two that were judged on one corpus. `select` is called in a job.
    void setInstances(const std::vector<SharedJudgement>& systems, const std::function<Subset()>& select,
                      const QString& description);
    TableFrame& list() const { return *list_; }

signals:
    /// The user wants to see this instance on the Game page.
    void opened(const wsdg::Judgement& system, const wsdg::Instance& instance);

private:
    struct SenseCard {
        QWidget* frame;
        QLabel* heading;
        QLabel* name;
        QLabel* gloss;
    };

    QWidget* makeDetail();
    void fillList(const std::vector<SharedJudgement>& systems, const std::function<Subset()>& select,
                  const QString& description, bool listsAll);
    void showList(Table table);
    void showDetail(std::size_t row);
    void open(std::size_t row);

    std::vector<SharedJudgement> systems_;
    Subset subset_;
    QString description_;
    std::size_t current_ = 0;

    TableFrame* list_;
    QPushButton* showAll_;
    QLabel* sentence_ = nullptr;
    std::vector<SenseCard> cards_;
    EmptyState* detailState_;
    Panel* detail_;
    JobRunner lister_;
};

}  // namespace wsdg::ui
