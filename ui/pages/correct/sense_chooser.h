#pragma once

#include <QListWidget>
#include <optional>
#include <span>
#include <vector>

#include "corpus/document.h"
#include "lexicon/wordnet.h"

namespace wsdg::ui {

/// The senses that a word might have, under every reading of it, to choose from by keyboard.
class SenseChooser : public QListWidget {
    Q_OBJECT

public:
    SenseChooser();

    /// `shares` are of the term's own senses. The user's sense, or else the likeliest, is highlighted.
    void showTerm(const WordNet& wordNet, const Document& document, const Term& term,
                  std::span<const float> shares, std::optional<SenseId> usersSense);

signals:
    void chosen(wsdg::SenseId sense);
    void withdrawn();
    /// By one word, forwards or back.
    void stepped(int direction);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::vector<SenseId> senses_;
};

}  // namespace wsdg::ui
