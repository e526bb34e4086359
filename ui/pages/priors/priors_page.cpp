#include "pages/priors/priors_page.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <algorithm>

#include "bridge/text.h"
#include "experiment/training_data.h"
#include "theme/theme.h"
#include "views/controls.h"
#include "views/figure_view.h"
#include "views/segments.h"
#include "views/table_frame.h"

namespace wsdg::ui {
namespace {

std::string keyOf(const PriorSetting& setting) {
    return setting.corpus->digest + setting.configuration.toToml();
}

}  // namespace

PriorsPage::PriorsPage(Session& session)
    : BenchmarkPage(session),
      settingsChoice_(new Segments("Settings to play with",
                                   {{"Paper's settings", "Play with the paper preset"},
                                    {"Current settings", "Play with the preset and settings on the right"}})),
      scores_(new FigureView("Priors plot")),
      scoresPlot_(new PlotFrame(session, "F1 under each prior", scores_, [this] { return table_->table(); })),
      kinds_(new Segments("Instances to score",
                          {{"All", "Every instance"},
                           {"First senses", "Instances whose gold sense is WordNet's first"},
                           {"Rarer senses", "Instances whose gold sense is not WordNet's first"}})),
      note_(makeLabel({}, TextRole::Muted)),
      table_(new TableFrame(session, "Priors")),
      lemma_(new FigureView("Lemma plot")),
      lemmaEntry_(named(new QLineEdit, "Lemma", "A lemma, such as bank or bank.v")),
      softmax_(new Segments("Distribution",
                            {{"Plain", "The prior as it is"}, {"Softmax", "After the paper's softmax"}})),
      mix_(new MixPanel(session)) {
    setResultView(makeResultView());
    connectViews();
}

QWidget* PriorsPage::makeResultView() {
    scoresPlot_->addControl(kinds_);
    note_->setWordWrap(true);
    scoresPlot_->addFooter(note_);
    table_->addControl(named(makeButton("Keep as run", [this] { keepAsRun(); }), "Keep as run",
                             "Save the selected row's answers as a run, for Errors and Compare"));
    auto* lemmaPlot = new PlotFrame(session(), "One lemma", lemma_, [this] {
        return lemmaTable(session().wordNet(), *experiment_.setting->corpus, priorsOfLemma(),
                          chosenEntry_.value_or(experiment_.tellingEntry));
    });
    lemmaEntry_->setMaximumWidth(130);
    lemmaPlot->addControl(softmax_);
    lemmaPlot->addControl(lemmaEntry_);
    return makeSplitter(
        "priors", Qt::Vertical,
        {{makeSplitter("priors-top", Qt::Horizontal, {{scoresPlot_, 62}, {lemmaPlot, 38}}), 54},
         {makeSplitter("priors-bottom", Qt::Horizontal, {{table_, 62}, {mix_, 38}}), 46}});
}

void PriorsPage::connectViews() {
    connect(settingsChoice_, &Segments::changed, this, [this] { refresh(); });
    connect(&session(), &Session::configurationChanged, this, [this] {
        if (isVisible()) settingsChoice_->setCurrent(1);
    });
    connect(&player_, &JobRunner::stopped, this, [this] {
        if (!experiment_.setting || keyOf(*experiment_.setting) != wanted_) showWaiting(false);
    });
    connect(kinds_, &Segments::changed, this, [this](int kind) {
        drawScores();
        mix_->setInstanceKind(static_cast<InstanceKind>(kind));
    });
    connect(scores_, &FigureView::picked, this, [this](std::size_t prior, int bar) {
        table_->selectRow(bar == 1 ? prior : prior + experiment_.setting->priors.size());
    });
    connect(table_, &TableFrame::rowSelected, this,
            [this](std::size_t row) { scores_->setSelected(row % experiment_.setting->priors.size()); });
    connect(softmax_, &Segments::changed, this, [this] { drawLemma(); });
    connect(mix_, &MixPanel::mixtureChanged, this, [this] { drawLemma(); });
    connect(lemmaEntry_, &QLineEdit::returnPressed, this, [this] {
        session().attempt(
            [this] { chosenEntry_ = parseEntry(session().wordNet(), lemmaEntry_->text().toStdString()); });
        drawLemma();
    });
    onThemeChange(this, [this] { drawScores(); });
}

QWidget* PriorsPage::makeHeader() {
    return makeHeaderWith({settingsChoice_, makeSourcesButton()});
}

QWidget* PriorsPage::makeSourcesButton() {
    auto* button =
        named(new QPushButton("Your own"), "Your own priors", "Add a counts file or a tagged corpus");
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    menu->addAction("Add a counts file…", this, [this] {
        const QString file = QFileDialog::getOpenFileName(this, "Sense keys and their counts");
        if (file.isEmpty()) return;
        PriorSources sources = experiment_.sources;
        sources.counts.push_back(NamedCounts::ofFile(pathOf(file)));
        setSources(sources);
    });
    menu->addAction("Add a tagged corpus to V…", this, [this] {
        const QString file = QFileDialog::getOpenFileName(this, "A corpus with its gold key beside it", {},
                                                          "Unified XML (*.xml)");
        if (file.isEmpty()) return;
        PriorSources sources = experiment_.sources;
        sources.taggedCorpora.push_back(file.toStdString());
        setSources(sources);
    });
    menu->addAction("Remove them all", this, [this] { setSources({}); });
    return button;
}

Configuration PriorsPage::configuration() const {
    return settingsChoice_->current() == 0 ? Configuration::fromPreset("paper") : session().configuration();
}

std::vector<std::string> PriorsPage::command() const {
    auto arguments = benchmark().arguments("priors");
    if (arguments.empty()) return {};
    arguments.emplace_back("--both-softmax");
    for (const auto& [name, path] : experiment_.sources.counts)
        arguments.insert(arguments.end(), {"--counts", name + "=" + path.string()});
    for (const std::string& corpus : experiment_.sources.taggedCorpora)
        arguments.insert(arguments.end(), {"--tagged", corpus});
    std::ranges::move(configuration().arguments(), std::back_inserter(arguments));
    return arguments;
}

void PriorsPage::follow() {
    if (keyOf({benchmark().corpus(), configuration()}) != wanted_) run();
}

void PriorsPage::run() {
    setSources(experiment_.sources);
}

void PriorsPage::setSources(const PriorSources& sources) {
    if (!benchmark().corpus()) return;
    const PriorSetting start{benchmark().corpus(), configuration()};
    wanted_ = keyOf(start);
    const auto play = [start, sources, &resources = session().resources()](const Job& job) {
        const auto setting = std::make_shared<PriorSetting>(start);
        const Settings& settings = setting->configuration.settings;
        setting->priors = gatherPriors(resources, *setting->corpus, settings, sources, job);
        const Engine engine(resources, settings, job);
        return Experiment{setting, sources,
                          scorePriors(engine, *setting->corpus, withAndWithoutSoftmax(setting->priors), job),
                          tellingEntry(engine.wordNet(), *setting->corpus),
                          isTrainedOn(settings, *setting->corpus)};
    };
    player_.run("Trying each prior", play,
                [this](Experiment experiment) { showExperiment(std::move(experiment)); });
}

void PriorsPage::showExperiment(Experiment experiment) {
    experiment_ = std::move(experiment);
    showResult();
    const PriorSetting& setting = *experiment_.setting;
    scoresPlot_->setSubtitle(qt(setting.configuration.preset) +
                             qt(experiment_.isOnTrainingData ? trainingDataMark : ""));
    note_->setText(QString("V is %1. An oracle is made from the answers. %2")
                       .arg(qt(findPrior(setting.priors, "v").source), benchmarkNote()));
    table_->setTable(priorTable(experiment_.results));
    drawScores();
    mix_->setSetting(experiment_.setting);
}

void PriorsPage::drawScores() {
    scores_->setFigure(priorFigure(experiment_.results, static_cast<InstanceKind>(kinds_->current())));
}

std::vector<NamedPrior> PriorsPage::priorsOfLemma() const {
    std::vector<NamedPrior> priors = experiment_.setting->priors;
    if (const auto mixture = mix_->mixture()) priors.emplace_back(*mixture).name = "mixture";
    for (NamedPrior& prior : priors) prior.hasSoftmax = softmax_->current() == 1;
    return priors;
}

void PriorsPage::drawLemma() {
    if (!experiment_.setting) return;
    const WordNet& wordNet = session().wordNet();
    const EntryId entry = chosenEntry_.value_or(experiment_.tellingEntry);
    lemmaEntry_->setText(qt(wordNet.lemma(entry)) + '.' + posLetter(wordNet.entryPos(entry)));
    lemma_->setFigure(lemmaFigure(wordNet, priorsOfLemma(), entry));
}

void PriorsPage::keepAsRun() {
    const auto rows = table_->selectedRows();
    if (rows.empty()) {
        session().showError("Select the row of a prior first, or click its bar.");
        return;
    }
    keeper_.run(
        "Playing the run",
        [prior = experiment_.results[rows.front()].prior, setting = experiment_.setting,
         &resources = session().resources()](const Job& job) {
            return playWithPrior(resources, setting->corpus, setting->configuration, prior, job);
        },
        [this](Run run) {
            session().offer("Kept " + qt(run.label()) + " as a run.", "Compare",
                            [&session = session()] { session.showPage("compare"); });
            session().service<RunList>().add(std::move(run));
        });
}

}  // namespace wsdg::ui
