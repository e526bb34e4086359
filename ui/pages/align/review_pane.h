#pragma once

#include <QWidget>

#include "bridge/session.h"
#include "models/align/link_review.h"

namespace wsdg::ui {

class FigureView;
class HeatMap;
class LinkView;
class Panel;
class TableFrame;

/// The queue of links, and all that bears on the selected one. Each decision goes to the workspace at once.
class ReviewPane : public QWidget {
public:
    explicit ReviewPane(Session& session);

    /// `queue` is the table of the pairs that the review lists.
    void begin(LinkReview review, Table queue);
    const LinkReview& review() const { return review_; }

private:
    void showCount();
    void showPair(std::uint32_t pair);
    void goToUndecided();
    void decide(std::optional<align::Label> label);
    void showDecision(const align::PairText& text, std::optional<align::Label> label);

    Session& session_;
    LinkReview review_;
    std::vector<std::uint32_t> listed_;
    std::uint32_t pair_ = 0;
    std::size_t row_ = 0;  // In listed_: the last that was selected.
    TableFrame* queue_;
    LinkView* links_;
    HeatMap* matrix_;
    FigureView* rivals_;
    FigureView* reasons_;
    Panel* entry_;
};

}  // namespace wsdg::ui
