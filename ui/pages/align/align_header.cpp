#include <QBoxLayout>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSettings>

#include "bridge/text.h"
#include "pages/align/align_page.h"
#include "pages/align/review_pane.h"
#include "views/controls.h"
#include "views/plot_export.h"
#include "views/segments.h"

namespace wsdg::ui {
namespace {

QPushButton* makeAlignMenuButton(const QString& text, const QString& tip) {
    auto* button = named(new QPushButton(text), text, tip);
    button->setMenu(new QMenu(button));
    return button;
}

}  // namespace

QWidget* AlignPage::makeHeader() {
    viewChoice_ = new Segments("View", {{"Review", "Accept, reject and relabel links"},
                                        {"Scores", "How the model does, and its training"},
                                        {"Join", "Which entries were joined, and which weren't"}});
    connect(viewChoice_, &Segments::changed, this, &AlignPage::showView);
    names_ = makeElidedLabel();
    showNames();
    auto* header = new QWidget;
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins({});
    for (QWidget* control : {makeOpenButton(), makeTrainButton(), makeSaveButton()}) row->addWidget(control);
    row->addSpacing(8);
    row->addWidget(viewChoice_);
    row->addSpacing(8);
    row->addWidget(names_, 1);
    return header;
}

std::string AlignPage::askForFile(const QString& title) {
    return QFileDialog::getOpenFileName(this, title).toStdString();
}

QWidget* AlignPage::makeOpenButton() {
    QPushButton* button =
        makeAlignMenuButton("Open", "Dictionaries, pairs of definitions, gold links or a model");
    QMenu* menu = button->menu();
    const auto addFileAction = [&](const QString& text, const QString& title,
                                   const std::function<void(const std::string&)>& use) {
        return menu->addAction(text, this, [this, title, use] {
            if (const std::string file = askForFile(title); !file.empty())
                session().attempt([&] { use(file); });
        });
    };
    addFileAction("Two dictionaries…", "The left dictionary", [this](const std::string& left) {
        if (const std::string right = askForFile("The right dictionary"); !right.empty())
            open({left, right}, model_);
    });
    addFileAction("A dictionary beside WordNet…", "The dictionary",
                  [this](const std::string& left) { open({left, "wordnet"}, model_); });
    addFileAction("Pairs of definitions…", "Pairs of definitions",
                  [this](const std::string& file) { open({.pairs = file}, model_); });
    QAction* gold =
        addFileAction("Gold links in SKOS…", "Links between the open dictionaries",
                      [this](const std::string& file) { open({input_.left, input_.right, file}, model_); });
    connect(menu, &QMenu::aboutToShow, this, [this, gold] { gold->setEnabled(input_.pairs.empty()); });
    menu->addAction("The sample dictionaries", this, [this] { open(AlignInput::sample(), model_); });
    menu->addSeparator();
    addFileAction("A model…", "An alignment model", [this](const std::string& file) { openModel(file); });
    menu->addAction("The shipped model", this, [this] { open(input_); });
    return button;
}

QWidget* AlignPage::makeTrainButton() {
    QPushButton* button = makeAlignMenuButton("Train", "Learn from the gold labels and your decisions");
    using enum align::Method;
    for (const auto& [text, method] : {std::pair("The default method…", Default),
                                       {"With an encoder's similarities…", Encoder},
                                       {"The paper's features…", Paper},
                                       {"Fine-tune an encoder…", FineTune}}) {
        button->menu()->addAction(text, this, [this, chosen = method] { askToTrain(chosen); });
    }
    return button;
}

void AlignPage::askToTrain(align::Method method) {
    bool isGiven = false;
    const QString language = QInputDialog::getText(
        this, "Train a model", "The language of the definitions, such as en, de or pt:", QLineEdit::Normal,
        QSettings().value("align/language", "en").toString(), &isGiven);
    if (!isGiven) return;
    session().attempt([&] {
        train({method, align::languageCode(language.toStdString())});
        QSettings().setValue("align/language", language);
    });
}

QWidget* AlignPage::makeSaveButton() {
    QPushButton* button = makeAlignMenuButton("Export", "The accepted links, every pair, or the model");
    for (const bool acceptedOnly : {true, false}) {
        QMenu* forms =
            button->menu()->addMenu(acceptedOnly ? "Accepted links" : "Every pair, with your decisions");
        for (const auto& [text, extension] : {std::pair("The task's TSV…", "tsv"),
                                              {"CSV…", "csv"},
                                              {"JSON…", "json"},
                                              {"SKOS in Turtle…", "ttl"}}) {
            forms->addAction(text, this, [this, acceptedOnly, ending = extension] {
                if (!review_->review().aligned) return;
                if (const auto path = askSavePath(this, "links", ending)) exportTo(*path, acceptedOnly);
            });
        }
    }
    QAction* save = button->menu()->addAction("The model…", this, [this] {
        if (const auto path = askSavePath(this, "alignment model", "safetensors"); path && model_)
            saveModel(*path);
    });
    connect(button->menu(), &QMenu::aboutToShow, this, [this, save] { save->setEnabled(model_ != nullptr); });
    return button;
}

}  // namespace wsdg::ui
