#include "pages/errors/slice_bar.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QSettings>
#include <algorithm>

#include "bridge/session.h"
#include "bridge/text.h"
#include "theme/icons.h"
#include "views/controls.h"

namespace wsdg::ui {
namespace {

constexpr const char* namedSlicesKey = "errors/slices";

constexpr std::pair<const char*, const char*> commonConditions[] = {{"Nouns", "pos=noun"},
                                                                    {"Verbs", "pos=verb"},
                                                                    {"Adjectives", "pos=adjective"},
                                                                    {"Adverbs", "pos=adverb"},
                                                                    {"More than one sense", "polysemy>1"},
                                                                    {"Over 10 senses", "polysemy>10"},
                                                                    {"Gold sense is first", "rank=1"},
                                                                    {"Gold sense is not first", "rank>1"},
                                                                    {"At least 90% sure", "confidence>=0.9"},
                                                                    {"Under 50% sure", "confidence<0.5"},
                                                                    {"Fixed by the game", "change=fixed"},
                                                                    {"Broken by the game", "change=broken"}};

}  // namespace

SliceBar::SliceBar(Session& session) : chips_(new QHBoxLayout) {
    auto* entry =
        named(new QLineEdit, "Add a condition",
              "Type a condition on polysemy, rank, pos, set, document, lemma, confusion, confidence, "
              "change or result, and press Enter. A double click on a bar adds one too.");
    entry->setPlaceholderText("Add a condition, such as lemma=say");
    entry->setMinimumWidth(120);
    entry->setMaximumWidth(260);
    connect(entry, &QLineEdit::returnPressed, this, [this, entry, &session] {
        if (session.attempt([&] { add(Condition::parse(entry->text().toStdString())); })) entry->clear();
    });
    auto* menuButton =
        named(new QPushButton("Slices"), "Slices", "Common conditions, and slices that you have named");
    auto* menu = new QMenu(menuButton);
    menuButton->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMenu(*menu); });

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(menuButton);
    row->addLayout(chips_);
    row->addWidget(entry, 10);
    row->addStretch(1);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void SliceBar::setSlice(Slice slice) {
    slice_ = std::move(slice);
    while (const std::unique_ptr<QLayoutItem> item{chips_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const Condition& condition : slice_) {
        const QString text = qt(condition.text());
        QPushButton* chip = makeButton(withoutShortcut(fontMetrics().elidedText(text, Qt::ElideRight, 220)),
                                       [this, condition] {
                                           Slice others = slice_;
                                           std::erase(others, condition);
                                           setSlice(others);
                                       });
        chip->setIcon(icon("close"));
        chips_->addWidget(named(chip, "Remove " + text, plainTip("Remove " + text)));
    }
    emit changed();
}

void SliceBar::add(const Condition& condition) {
    Slice narrower = slice_;
    // Nothing equals two values, so the new one takes the old one's place.
    std::erase_if(narrower, [&](const Condition& old) {
        return old.facet == condition.facet && old.test == condition.test &&
               (old.test != Condition::Test::Unequal || old.value == condition.value);
    });
    narrower.push_back(condition);
    setSlice(narrower);
}

void SliceBar::fillMenu(QMenu& menu) {
    menu.clear();
    for (const auto& [name, text] : commonConditions) {
        menu.addAction(name, this, [this, text = text] { add(Condition::parse(text)); });
    }
    menu.addSeparator();
    addNamedSlices(menu);
    menu.addAction("Clear", this, [this] { setSlice({}); })->setEnabled(!slice_.empty());
}

void SliceBar::addNamedSlices(QMenu& menu) {
    const QVariantMap kept = QSettings().value(namedSlicesKey).toMap();
    QStringList current;
    for (const Condition& condition : slice_) current << qt(condition.text());
    for (auto entry = kept.begin(); entry != kept.end(); ++entry) {
        menu.addAction(withoutShortcut(entry.key()), this, [this, texts = entry->toStringList()] {
            Slice slice;
            for (const QString& text : texts) slice.push_back(Condition::parse(text.toStdString()));
            setSlice(slice);
        });
    }
    const QString currentName = kept.key(current);
    QAction* action = menu.addAction(currentName.isEmpty() ? "Name this slice…" : "Forget this slice's name");
    action->setEnabled(!current.empty());
    connect(action, &QAction::triggered, this, [this, slices = kept, current, currentName]() mutable {
        if (slices.remove(currentName) == 0) {
            const QString name = QInputDialog::getText(this, "Name this slice", "Name").trimmed();
            if (!name.isEmpty()) slices[name] = current;
        }
        QSettings().setValue(namedSlicesKey, slices);
    });
}

}  // namespace wsdg::ui
