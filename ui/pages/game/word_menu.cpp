#include "pages/game/word_menu.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>

#include "annotate/correction.h"
#include "bridge/text.h"
#include "lexicon/sense_key.h"
#include "pages/game/game_state.h"
#include "views/controls.h"

namespace wsdg::ui {
namespace {

using Correct = std::function<void(Pos, const std::string&)>;

void askForReading(QWidget* parent, const WordNet& wordNet, const Term& term, const Correct& correct) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle("Correct the word");
    auto* lemma = named(new QLineEdit(qt(term.lemma).replace('_', ' ')), "Lemma");
    auto* pos = named(new QComboBox, "Part of speech");
    for (const Pos each : allPos) pos->addItem(qt(posName(each)));
    pos->setCurrentIndex(indexOf(term.pos));
    QLabel* found = makeLabel({}, TextRole::Muted);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(dialog);
    form->addRow("&Lemma", lemma);
    form->addRow("&Part of speech", pos);
    form->addRow(found);
    form->addRow(buttons);

    const auto lookUp = [=, &wordNet] {
        const auto entry = wordNet.findEntry(canonicalLemma(lemma->text().simplified().toStdString()),
                                             allPos[pos->currentIndex()]);
        found->setText(entry ? "WordNet has " + countText(wordNet.senses(*entry).size(), "sense") + '.'
                             : "WordNet lacks it, so it won’t play.");
    };
    lookUp();
    QObject::connect(lemma, &QLineEdit::textChanged, dialog, lookUp);
    QObject::connect(pos, &QComboBox::currentIndexChanged, dialog, lookUp);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, dialog,
                     [=] { correct(allPos[pos->currentIndex()], lemma->text().simplified().toStdString()); });
    dialog->open();
}

}  // namespace

void addCorrections(QMenu& menu, GameState& state, std::uint32_t token) {
    const WordNet& wordNet = state.session().wordNet();
    const Document* document = state.document();
    const auto found = termStartingAt(*document, token);
    const Term term = found ? document->terms[*found]
                            : Term{token, token, canonicalLemma(document->textOf(document->tokens[token]))};
    const Correct correct = [&state, document, token, keptAlive = state.session().corpus()](
                                Pos pos, const std::string& lemma) {
        if (state.document() == document) state.editing().correct(token, pos, lemma);
    };
    for (const EntryId entry : readingsOf(wordNet, *document, term)) {
        const std::string lemma(wordNet.lemma(entry));
        const Pos pos = wordNet.entryPos(entry);
        const QString text =
            "Read as " + withoutShortcut(qt(lemma).replace('_', ' ')) + ", " + qt(posName(pos));
        QAction* action = menu.addAction(text, &state, [=] { correct(pos, lemma); });
        action->setCheckable(true);
        action->setChecked(entry == term.entry);
    }
    menu.addAction("Read as another lemma…", &state, [=, &wordNet, window = menu.parentWidget()->window()] {
        askForReading(window, wordNet, term, correct);
    });
}

}  // namespace wsdg::ui
