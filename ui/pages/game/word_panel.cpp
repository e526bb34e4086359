#include "pages/game/word_panel.h"

#include <QBoxLayout>
#include <QListView>
#include <QMenu>

#include "bridge/text.h"
#include "pages/game/prior_dragger.h"
#include "pages/game/what_if_menu.h"
#include "pages/game/word_menu.h"
#include "views/controls.h"
#include "views/game/sense_delegate.h"

namespace wsdg::ui {

WordPanel::WordPanel(GameState& state) : WordPanel(state, new QListView) {}

WordPanel::WordPanel(GameState& state, QListView* list)
    : Panel("Senses", list),
      state_(state),
      list_(list),
      pin_(makeButton("Pin", [this] { togglePin(); })),
      reset_(makeToolButton("reset", "Reset",
                            [&state] { state.editing().setWhatIf("reset of the what-if", {}); })) {
    list->setModel(&model_);
    list->setItemDelegate(new SenseDelegate(list));
    list->setResizeMode(QListView::Adjust);
    list->setWordWrap(true);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    new PriorDragger(state, *list, model_);

    QToolButton* correct = makeToolButton("edit", "Correct the lemma or part of speech");
    auto* menu = new QMenu(correct);
    correct->setMenu(menu);
    correct->setPopupMode(QToolButton::InstantPopup);
    connect(menu, &QMenu::aboutToShow, this, [menu, &state] {
        menu->clear();
        if (state.isCurrent())
            addCorrections(*menu, state, state.document()->terms[*state.focus()->term].firstToken);
    });
    addControl(correct_ = correct);

    pin_->setToolTip("Hold the word to this sense, and play the game again");
    reset_->setToolTip("Take back all pins and other what-ifs");
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins(0, 2, 4, 2);
    pin_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row->addWidget(pin_, 1);
    row->addWidget(makeWhatIfButton(state));
    row->addWidget(reset_);
    addFooter(buttons);

    connect(list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        state_.setRival(pickedSense());
        showButtons();
    });
    connect(list, &QListView::activated, this, [this] { togglePin(); });
    connect(&state, &GameState::focusChanged, this, [this] { showFocus(); });
    showFocus();
}

void WordPanel::showFocus() {
    const SharedFocus& focus = state_.focus();
    model_.setFocus(focus);
    if (focus && !focus->rival) list_->clearSelection();
    showButtons();
    const Term* term = focus && focus->term ? &focus->scene->document().terms[*focus->term] : nullptr;
    correct_->setEnabled(term != nullptr);
    setTitle(term != nullptr ? qt(term->lemma).replace('_', ' ') : "Senses");
    setSubtitle(term != nullptr ? qt(posName(term->pos)) + " · " + countText(focus->senses().size(), "sense")
                                : "");
}

void WordPanel::showButtons() {
    const SharedFocus& focus = state_.focus();
    const bool canPin = focus && focus->why.rival;
    pin_->setEnabled(canPin);
    reset_->setEnabled(focus && focus->scene->original);
    if (!canPin) return pin_->setText("Pin");
    const SenseId sense = pickedSense().value_or(focus->why.leader);
    const auto pin = focus->scene->request.whatIf.pins.find(*focus->term);
    const bool isPinned = pin != focus->scene->request.whatIf.pins.end() && pin->second == sense;
    pin_->setText(QString(isPinned ? "Unpin %1" : "Pin %1").arg(focus->scene->wordNet->rank(sense)));
}

std::optional<SenseId> WordPanel::pickedSense() const {
    const QModelIndexList picked = list_->selectionModel()->selectedRows();
    return picked.empty() ? std::nullopt : std::optional(model_.row(picked.front().row()).sense);
}

void WordPanel::togglePin() {
    if (!state_.isCurrent() || !state_.focus()->why.rival) return;
    const std::uint32_t term = *state_.focus()->term;
    const SenseId sense = pickedSense().value_or(state_.focus()->why.leader);
    WhatIf whatIf = state_.editing().whatIf();
    auto& pins = whatIf.pins;
    const bool isPinned = pins.contains(term) && pins[term] == sense;
    pins[term] = sense;
    if (isPinned) pins.erase(term);
    state_.choose(term, false);  // A word that was only suggested would otherwise give way to another.
    state_.editing().setWhatIf(isPinned ? "unpinning" : "pinning", whatIf);
}

}  // namespace wsdg::ui
