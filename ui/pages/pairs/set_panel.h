#pragma once

#include <QWidget>
#include <optional>
#include <vector>

#include "bridge/jobs.h"
#include "bridge/session.h"
#include "io/table.h"
#include "pages/pairs/played_set.h"

class QDoubleSpinBox;
class QLabel;

namespace wsdg::ui {

class Panel;
class PairPanel;
class ScorePlot;
class TableFrame;

/// A whole set: how each method did, the chosen one's scores and threshold, and its worst misses.
class SetPanel : public QWidget {
public:
    /// What is picked here is shown in `pair`.
    SetPanel(Session& session, PairPanel& pair);

    /// With `isNew`, a pair of the set takes the place of one that was typed.
    void setSet(SharedPlayedSet set, bool isNew);
    /// Null until there is a set.
    const PairScorer* scorer() const { return set_ ? &set_->results.methods[method_].scorer : nullptr; }

private:
    QWidget* makePlotFooter();
    const std::vector<SentencePair>& pairs() const { return set_->results.listedPairs(); }
    const PairAnswers& answers() const { return set_->results.listed(set_->results.methods[method_]); }
    bool hasThreshold() const;
    void chooseMethod(std::size_t method);
    void setThreshold(float threshold);
    void showMisses(Table table, std::vector<std::size_t> pairOfRow);
    void pick(std::size_t pair, bool opensGame = false);

    PairPanel& pair_;
    SharedPlayedSet set_;
    std::size_t method_ = 0;
    std::size_t picked_ = 0;
    std::vector<std::size_t> pairOfRow_;

    TableFrame* methods_;
    QLabel* description_;
    ScorePlot* plot_;
    Panel* plotPanel_;
    QWidget* thresholdRow_;
    QDoubleSpinBox* threshold_;
    QLabel* figures_;
    TableFrame* misses_;
    JobRunner scorer_;
};

}  // namespace wsdg::ui
