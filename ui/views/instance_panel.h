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

    /// One system, or two that were judged on one corpus.
    void setInstances(std::vector<SharedJudgement> systems, Subset subset, const QString& description);
    TableFrame& list() const { return *list_; }

signals:
    /// The user wants to see this instance on the Game page.
    void opened(const wsdg::Instance& instance);

private:
    struct SenseCard {
        QWidget* frame;
        QLabel* heading;
        QLabel* name;
        QLabel* gloss;
    };

    QWidget* makeDetail();
    void fillList(std::size_t limit);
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
};

}  // namespace wsdg::ui
