#include "pages/align/align_page.h"

#include <QLabel>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>

#include <fmt/format.h>

#include "align/join.h"
#include "base/error.h"
#include "bridge/file_saver.h"
#include "bridge/model_offer.h"
#include "bridge/open_workspace.h"
#include "bridge/text.h"
#include "encoder/model_files.h"
#include "io/output_file.h"
#include "pages/align/align_figures.h"
#include "pages/align/review_pane.h"
#include "theme/theme.h"
#include "views/controls.h"
#include "views/empty_state.h"
#include "views/figure_view.h"
#include "views/heat_map.h"
#include "views/plot_frame.h"
#include "views/segments.h"
#include "views/table_frame.h"
#include "workspace/link_decisions.h"

namespace wsdg::ui {
namespace {

AlignInput rememberedAlignInput() {
    const QStringList files = QSettings().value("align/files").toStringList();
    if (files.size() != 4) return AlignInput::sample();
    for (const QString& file : files) {
        if (!file.isEmpty() && file != "wordnet" && !std::filesystem::exists(pathOf(file)))
            return AlignInput::sample();
    }
    return {files[0].toStdString(), files[1].toStdString(), files[2].toStdString(), files[3].toStdString()};
}

}  // namespace

AlignPage::AlignPage(Session& session)
    : Page(session),
      input_(rememberedAlignInput()),
      review_(new ReviewPane(session)),
      measures_(new TableFrame(session, "Scores")),
      labels_(new TableFrame(session, "By label")),
      confusion_(new HeatMap),
      curveView_(new FigureView("Training curve")),
      curveState_(new EmptyState(curveView_)),
      summary_(new TableFrame(session, "Joined by lemma and part of speech")),
      unmatched_(new TableFrame(session, "Unmatched entries")),
      reviewState_(new EmptyState(review_)),
      views_(new QStackedWidget),
      aligner_(session.jobs(), Priority::Interactive),
      scorer_(session.jobs(), Priority::Interactive),
      trainer_(session.jobs()),
      exporter_(session.jobs()) {
    reviewState_->showMessage("Aligning the senses…");
    views_->addWidget(reviewState_);
    views_->addWidget(makeScores());
    views_->addWidget(makeSplitter("align/join", Qt::Vertical, {{summary_, 1}, {unmatched_, 4}}));
    setContent(views_);
    showCurve();
    connect(&aligner_, &JobRunner::stopped, this, [this] {
        if (review_->review().aligned) return;
        reviewState_->showMessage("No dictionaries are open", "Open two of your own, or look at the sample.",
                                  "Open the sample", [this] { open(AlignInput::sample()); });
    });
    connect(&session.service<OpenWorkspace>(), &OpenWorkspace::replaced, this, [this] {
        if (review_->review().aligned && !aligner_.isBusy()) readDecisions(review_->review().aligned, model_);
    });
    connect(&trainer_, &JobRunner::stopped, this, &AlignPage::showCurve, Qt::QueuedConnection);
    onThemeChange(this, [this] { showCurve(); });
}

QWidget* AlignPage::makeScores() {
    measures_->setStretchColumn(0);
    labels_->setStretchColumn(0);
    summary_->setStretchColumn(1);
    auto* confusion =
        new PlotFrame(session(), "Confusion", confusion_, [this] { return confusion_->data().toTable(); });
    auto* curve = new PlotFrame(session(), "Training", curveState_,
                                [this] { return seriesTable(curveView_->figure()); });
    return makeSplitter("align/scores", Qt::Horizontal,
                        {{makeSplitter("align/tables", Qt::Vertical, {{measures_, 1}, {labels_, 1}}), 1},
                         {makeSplitter("align/charts", Qt::Vertical, {{confusion, 1}, {curve, 1}}), 1}});
}

void AlignPage::refresh() {
    if (!review_->review().aligned && !aligner_.isBusy()) run();
}

std::vector<std::string> AlignPage::command() const {
    if (model_ && modelFile_.empty()) return {};
    if (!input_.pairs.empty()) return {"align", "predict", model_ ? modelFile_ : "neutral", input_.pairs};
    if (!model_) return {"align", "link", input_.left, input_.right};
    return {"align", "link", input_.left, input_.right, "--model", modelFile_};
}

void AlignPage::open(const AlignInput& input, const std::shared_ptr<const align::Model>& model) {
    const auto work = [input, model](const Job& job) {
        return std::make_shared<const AlignedInput>(
            input, model ? model : std::make_shared<const align::Model>(align::Model::shipped()), job);
    };
    aligner_.run("Aligning senses", work, [this, model](const std::shared_ptr<const AlignedInput>& aligned) {
        readDecisions(aligned, model);
    });
}

void AlignPage::openModel(const std::string& file) {
    aligner_.run(
        "Reading the model",
        [file](const Job&) { return std::make_shared<const align::Model>(align::Model::load(file)); },
        [this](const std::shared_ptr<const align::Model>& model) { open(input_, model); });
}

void AlignPage::saveModel(const std::filesystem::path& path) {
    session().service<FileSaver>().post([model = model_, path] { model->save(path); },
                                        [page = QPointer(this), model = model_, path] {
                                            if (!page || page->model_ != model) return;
                                            page->modelFile_ = path.string();
                                            page->showNames();
                                        });
}

void AlignPage::readDecisions(const std::shared_ptr<const AlignedInput>& aligned,
                              const std::shared_ptr<const align::Model>& model) {
    const auto read = [aligned](const std::optional<Workspace>& file, const Job&) {
        Opened opened{.unmatched = align::unmatchedEntries(aligned->list)};
        align::Decisions decisions;
        try {
            if (file) decisions = linkDecisions(*file);
        } catch (const Error& error) {
            opened.problem = error.what();
        }
        opened.review = {aligned, align::decisionsOn(aligned->task, decisions)};
        opened.queue = opened.review.tableOf(opened.review.listed());
        return opened;
    };
    session().service<OpenWorkspace>().read(
        aligner_, "Reading the decisions", read, [this, aligned, model](Opened opened) {
            if (model != model_)
                modelFile_ = model && std::filesystem::is_regular_file(model->name) ? model->name : "";
            if (model != trained_ || aligned->input != trainedOn_) heldOut_.reset();
            model_ = model;
            begin(std::move(opened));
        });
}

void AlignPage::begin(Opened opened) {
    if (!opened.problem.isEmpty()) session().showError(opened.problem);
    const auto aligned = opened.review.aligned;
    input_ = aligned->input;
    QSettings().setValue("align/files",
                         QStringList{qt(input_.left), qt(input_.right), qt(input_.links), qt(input_.pairs)});
    review_->begin(std::move(opened.review), std::move(opened.queue));
    summary_->setTable(aligned->joinSummary);
    summary_->setSubtitle(countText(aligned->task.pairs.size(), "pair"));
    unmatched_->setTable(std::move(opened.unmatched));
    if (aligned->task.pairs.empty()) {
        reviewState_->showMessage("These dictionaries share no entry",
                                  "Entries are joined by lemma and part of speech.", "List their entries",
                                  [this] { showView(Join); });
    } else {
        reviewState_->showContent();
    }
    showNames();
    showView(views_->currentIndex());
}

void AlignPage::showView(int view) {
    views_->setCurrentIndex(view);
    if (viewChoice_ && viewChoice_->current() != view) viewChoice_->setCurrent(view);
    if (view == Scores && review_->review().aligned) score();
    if (view == Review && isVisible()) review_->setFocus();
}

void AlignPage::showNames() {
    const auto& aligned = review_->review().aligned;
    if (!names_ || !aligned) return;
    const std::string input = input_.pairs.empty()
                                  ? aligned->list.left.name + " ↔ " + aligned->list.right.name
                                  : std::filesystem::path(input_.pairs).filename().string();
    const std::string model = !model_              ? "the shipped model"
                              : modelFile_.empty() ? "your model, not saved"
                                                   : std::filesystem::path(modelFile_).filename().string();
    names_->setText(qt(input + " · " + model));
}

void AlignPage::score() {
    const auto count = [heldOut = heldOut_, review = review_->review()](const Job&) {
        return heldOut ? *heldOut
                       : align::confusionOf(review.labelledTask(), review.aligned->alignment.labels);
    };
    scorer_.run("Scoring the links", count,
                [this](const align::Confusion& confusion) { showScores(confusion); });
}

void AlignPage::showScores(const align::Confusion& confusion) {
    const QString pairs = countText(static_cast<std::size_t>(confusion.total()), "pair");
    measures_->setSubtitle("on " + pairs +
                           (heldOut_ ? " of held-out lemmas" : " with a label or a decision"));
    measures_->setTable(align::measureTable(confusion));
    labels_->setTable(align::labelTable(confusion));
    confusion_->setData(confusionMap(confusion));
    if (confusion.total() == 0)
        confusion_->setNote("Decide some links, or open gold links, to see how the model does.");
}

void AlignPage::showCurve() {
    if (curve_.empty()) {
        return curveState_->showMessage(trainer_.isBusy() ? "Training…" : "No model has been trained",
                                        "A model learns from the gold labels and your decisions.",
                                        trainer_.isBusy() ? "" : "Train…",
                                        [this] { askToTrain(align::Method::Default); });
    }
    curveView_->setFigure(curveFigure(curve_));
    curveState_->showContent();
}

void AlignPage::train(const align::Recipe& recipe) {
    if (!review_->review().aligned) return;
    std::vector<std::string> missing = align::encodersOf(recipe);
    std::erase_if(missing, isModelAtHand);
    if (!missing.empty()) {
        return session().service<ModelOffer>().offer(missing, "This method", [page = QPointer(this), recipe] {
            if (page) page->train(recipe);
        });
    }
    const auto work = [this, review = review_->review(), recipe](const Job& job, const Post& post) {
        return align::train(std::array{review.labelledTask()}, recipe, job,
                            [&](const align::CurvePoint& point) {
                                post([this, point] {
                                    curve_.push_back(point);
                                    showCurve();
                                });
                            });
    };
    curve_.clear();
    trainer_.run("Training", work, [this, input = input_](align::Training training) {
        trained_ = std::make_shared<const align::Model>(std::move(training.model));
        trainedOn_ = input;
        heldOut_ = training.heldOut;
        if (!training.featuresOff.empty())
            session().showStatus(
                qt(fmt::format("Features that are off: {}", fmt::join(training.featuresOff, "; "))));
        open(input_, trained_);
    });
    showCurve();
    showView(Scores);
}

void AlignPage::exportTo(const std::filesystem::path& path, bool acceptedOnly) {
    const auto work = [path, acceptedOnly, review = review_->review()](const Job&) {
        const align::Answers answers = review.answers(acceptedOnly);
        if (answers.pairs.rows.empty()) throw Error("no link has been accepted yet, so nothing was written");
        writeFile(path, align::formatAnswers(answers, align::outputForm("", path)));
        return answers.pairs.rows.size();
    };
    exporter_.run("Exporting links", work, [this, path](std::size_t rows) {
        session().showStatus("Wrote " + countText(rows, "pair") + " to " + qt(path.string()));
    });
}

}  // namespace wsdg::ui
