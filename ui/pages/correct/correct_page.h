#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "bridge/open_workspace.h"
#include "pages/correct/sense_review.h"
#include "pages/page.h"

class QTextEdit;

namespace wsdg::ui {

class EmptyState;
class Panel;
class SenseChooser;
class TableFrame;

/// Confirms or corrects a document's senses from the keyboard, the least certain first.
class CorrectPage : public Page {
public:
    explicit CorrectPage(Session& session);

    void run() override;
    QWidget* makeHeader() override;

    /// The open corpus as unified XML, with a key of the senses that were confirmed or corrected.
    void exportTo(const std::filesystem::path& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    using SharedReview = std::shared_ptr<const SenseReview>;

    const Document& document() const { return review_->document(); }
    std::optional<SenseId> usersSense(std::size_t row) const {
        return review_->usersSense(row, corrections_);
    }
    void readCorrections(const SharedReview& review);
    void begin(const SharedReview& review, CheckList list);
    void followSelection();
    void showCount();
    void showWord(std::size_t row);
    void showContext(const Term& term);
    void goToUnchecked(std::size_t from);
    void decide(std::optional<SenseId> sense);
    void showCorrection(const std::string& textName, const WordPlace& place, std::optional<SenseId> sense);

    OpenWorkspace& workspace_;
    SharedReview review_;
    Corrections corrections_;
    std::vector<bool> isChecked_;  // By row.
    std::size_t row_ = 0;
    TableFrame* queue_;
    QTextEdit* context_;
    SenseChooser* chooser_;
    Panel* senses_;
    EmptyState* state_ = nullptr;
    JobRunner player_;
    JobRunner exporter_;
};

}  // namespace wsdg::ui
