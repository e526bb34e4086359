#include "pages/runs/training_dialog.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

#include "bridge/text.h"
#include "theme/palette.h"
#include "theme/theme.h"
#include "views/controls.h"
#include "views/figure_view.h"
#include "views/job_row.h"
#include "views/plot_export.h"
#include "views/plot_frame.h"

namespace wsdg::ui {
namespace {

QLayout* withButton(QWidget* field, QWidget* button) {
    auto* row = new QHBoxLayout;
    row->addWidget(field, 1);
    row->addWidget(button);
    return row;
}

/// So that a second training doesn't replace the first.
QString unusedModelPath() {
    for (int number = 1;; ++number) {
        QString path = QDir::home().filePath(QString("sense-model-%1.safetensors").arg(number));
        if (!QFile::exists(path)) return path;
    }
}

Figure curveFigure(const std::vector<CurvePoint>& curve) {
    Figure figure{.layout = Figure::Layout::Numbers, .itemTitle = "Step", .valueTitle = "Loss"};
    figure.series = {{"Training", Figure::Mark::DashedLine, seriesColour(1)},
                     {"Development", Figure::Mark::Line, seriesColour(0)}};
    for (const CurvePoint& point : curve) {
        const QString step = QString::number(point.step);
        const QString accuracy = ": " + numberText(point.developmentAccuracy, 1) + " % right in development";
        figure.items.push_back(
            {step, "Step " + step + (point.isJudged() ? accuracy : ""), static_cast<double>(point.step)});
        figure.series[0].values.emplace_back(point.trainingLoss);
        figure.series[1].values.emplace_back(point.developmentLoss);
    }
    if (!curve.empty() && !curve.front().isJudged()) figure.series.pop_back();
    return figure;
}

}  // namespace

TrainingDialog::TrainingDialog(Session& session, QWidget* parent)
    : QDialog(parent),
      session_(session),
      kind_(named(new QComboBox, "Kind of model")),
      corpora_(named(new QLineEdit("semcor; wngt"), "Corpora",
                     "Fetched sets or files, with semicolons between them")),
      encoder_(
          named(new QLineEdit(qt(TrainingPlan().encoder)), "Encoder", "A Hugging Face name, or a folder")),
      glossEncoder_(named(new QLineEdit(qt(TrainingPlan().glossEncoder)), "Gloss encoder",
                          "The sentence encoder that reads the definitions")),
      epochs_(named(new QSpinBox, "Epochs")),
      output_(named(new QLineEdit(unusedModelPath()), "Model file")),
      form_(makeForm()),
      plot_(new FigureView("Training curve")),
      trainer_(session.jobs()) {
    setWindowTitle("Train a model");
    auto* frame = new PlotFrame(session, "Curve", plot_, [this] { return curveTable(curve_); });
    frame->setSubtitle("The development corpus picks the checkpoint that is kept");
    auto* column = new QVBoxLayout(this);
    column->addWidget(new Panel("What to learn", form_));
    column->addWidget(frame, 1);
    column->addLayout(makeBottomRow());
    resize(860, 700);

    onThemeChange(this, [this] { showCurve(curve_); });
    connect(&trainer_, &JobRunner::busyChanged, this, [this](bool isBusy) {
        for (QWidget* widget : std::initializer_list<QWidget*>{form_, train_}) widget->setEnabled(!isBusy);
    });

    showCurve({});
}

QWidget* TrainingDialog::makeForm() {
    kind_->addItems(
        {"An adapted encoder: the most accurate", "Static: plays with no encoder, and far faster"});
    epochs_->setRange(0, 1000);
    epochs_->setSpecialValueText("as for the shipped model");
    const auto addCorpus = [this] {
        for (const QString& file : QFileDialog::getOpenFileNames(this, "Add tagged corpora"))
            corpora_->setText(corpora_->text() + "; " + file);
    };
    const auto chooseOutput = [this] {
        if (const auto path = askSavePath(this, "sense-model", "safetensors"))
            output_->setText(qt(path->string()));
    };
    for (QLineEdit* field : {encoder_, glossEncoder_}) field->setCursorPosition(0);

    auto* widget = new QWidget;
    auto* form = new QFormLayout(widget);
    form->setContentsMargins({});
    const auto label = [](const char* text) { return makeLabel(text, TextRole::Muted); };
    form->addRow(label("Kind"), kind_);
    form->addRow(label("Corpora"), withButton(corpora_, makeButton("Add…", addCorpus)));
    form->addRow(label("Encoder"), encoder_);
    form->addRow(label("Gloss encoder"), glossEncoder_);
    form->addRow(label("Epochs"), epochs_);
    form->addRow(label("Model file"), withButton(output_, makeButton("Choose…", chooseOutput)));
    return widget;
}

QLayout* TrainingDialog::makeBottomRow() {
    train_ = makePrimaryButton("Train", [this] { train(); });
    train_->setDefault(true);
    use_ = makeButton("Use this model", [this] { useModel(); });
    status_ = new JobRow(trainer_, "Training", "Stopped. Train again to go on from the last checkpoint.");
    status_->setStatus("Missing encoders are downloaded first. On two cores, SemCor takes up to an hour.");
    auto* row = new QHBoxLayout;
    row->addWidget(status_, 1);
    row->addWidget(use_);
    use_->hide();
    row->addWidget(makeButton("Close", [this] { close(); }));
    row->addWidget(train_);
    return row;
}

TrainingPlan TrainingDialog::plan() const {
    TrainingPlan plan{.output = output_->text().trimmed().toStdString(),
                      .isStatic = kind_->currentIndex() == 1,
                      .encoder = encoder_->text().trimmed().toStdString(),
                      .glossEncoder = glossEncoder_->text().trimmed().toStdString(),
                      .epochs = epochs_->value()};
    for (const QString& name : corpora_->text().split(';')) {
        if (!name.trimmed().isEmpty()) plan.corpora.push_back(name.trimmed().toStdString());
    }
    return plan;
}

void TrainingDialog::train() {
    const auto work = [this, plan = plan()](const Job& job, const Post& post) {
        return trainSenseModel(
            plan, [&](const auto& curve) { post([this, curve] { showCurve(curve); }); }, job);
    };
    use_->hide();
    showCurve({});
    trainer_.run("Training", work, [this](const TrainingResult& result) {
        trained_ = result.configuration;
        status_->setStatus(qt(summaryOf(result) + " Saved as " + result.configuration.settings.model + "."));
        use_->show();
        output_->setText(unusedModelPath());
        session_.showStatus("The model is trained.");
    });
}

void TrainingDialog::useModel() {
    if (trained_) session_.setConfiguration(*trained_);
    close();
}

void TrainingDialog::showCurve(std::vector<CurvePoint> curve) {
    curve_ = std::move(curve);
    plot_->setFigure(curveFigure(curve_));
}

}  // namespace wsdg::ui
