#pragma once

#include <QPointer>

#include "align/training.h"
#include "models/align/link_review.h"
#include "pages/page.h"

class QLabel;
class QStackedWidget;

namespace wsdg::ui {

class EmptyState;
class FigureView;
class HeatMap;
class ReviewPane;
class Segments;
class TableFrame;

/// Which senses of two dictionaries match: suggestions to review, their scores, and training.
class AlignPage : public Page {
public:
    explicit AlignPage(Session& session);

    void run() override { open(input_, model_); }
    std::vector<std::string> command() const override;
    QWidget* makeHeader() override;

    /// Without a model, by the shipped one. If it fails, what was open stays.
    void open(const AlignInput& input, const std::shared_ptr<const align::Model>& model = {});
    /// On the gold labels and the decisions; the new model then aligns the input.
    void train(const align::Recipe& recipe);
    /// In the form that the extension names.
    void exportTo(const std::filesystem::path& path, bool acceptedOnly);

protected:
    void refresh() override;

private:
    enum View : std::uint8_t { Review, Scores, Join };
    struct Opened {
        LinkReview review;
        Table queue;
        Table unmatched;
        QString problem;  ///< Why the decisions couldn't be read.
    };

    QWidget* makeScores();
    QWidget* makeOpenButton();
    QWidget* makeTrainButton();
    QWidget* makeSaveButton();
    std::string askForFile(const QString& title);
    void askToTrain(align::Method method);
    void openModel(const std::string& file);
    void saveModel(const std::filesystem::path& path);
    void readDecisions(const std::shared_ptr<const AlignedInput>& aligned,
                       const std::shared_ptr<const align::Model>& model);
    void begin(Opened opened);
    void showView(int view);
    void score();
    void showScores(const align::Confusion& confusion);
    void showCurve();
    void showNames();

    AlignInput input_;
    std::shared_ptr<const align::Model> model_;
    std::string modelFile_;  // Empty for a model that isn't saved.
    std::shared_ptr<const align::Model> trained_;
    AlignInput trainedOn_;
    std::optional<align::Confusion> heldOut_;  // While that model and input are open.
    std::vector<align::CurvePoint> curve_;
    ReviewPane* review_;
    TableFrame* measures_;
    TableFrame* labels_;
    HeatMap* confusion_;
    FigureView* curveView_;
    EmptyState* curveState_;
    TableFrame* summary_;
    TableFrame* unmatched_;
    EmptyState* reviewState_;
    QStackedWidget* views_;
    QPointer<Segments> viewChoice_;
    QPointer<QLabel> names_;
    JobRunner aligner_;
    JobRunner scorer_;
    JobRunner trainer_;
    JobRunner exporter_;
};

}  // namespace wsdg::ui
