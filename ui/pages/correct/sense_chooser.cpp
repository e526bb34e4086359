#include "pages/correct/sense_chooser.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include "annotate/correction.h"
#include "bridge/text.h"
#include "theme/theme.h"
#include "views/canvas.h"

namespace wsdg::ui {
namespace {

enum ChooserRole { GlossRole = Qt::UserRole, SynonymsRole, ShareRole, RankRole, MarkRole };

constexpr int sensesWithKeys = 9;

class SenseChoiceDelegate final : public QStyledItemDelegate {
public:
    explicit SenseChoiceDelegate(QListView* view) : QStyledItemDelegate(view), view_(view) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override {
        const QRect room(0, 0, view_->viewport()->width() - indent - margin, 1000);
        const int gloss = QFontMetrics(uiFont())
                              .boundingRect(room, Qt::TextWordWrap, index.data(GlossRole).toString())
                              .height();
        return {0, 2 * margin + lineHeight + gloss};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected))
            fill(*painter, option.rect.adjusted(0, 1, 0, -1), colours().accentSoft);
        const QRect body = option.rect.adjusted(indent, margin, -margin, -margin);
        QRect line(body.left(), body.top(), body.width(), lineHeight);
        if (index.row() < sensesWithKeys)
            paintKey(*painter, {option.rect.left() + margin, line.top(), 20, 20}, index.row() + 1);
        if (index.data(ShareRole).isValid()) paintShare(*painter, line, index);
        line.setRight(line.right() - shareWidth);

        const auto write = [&](int role, const QFont& font, const QColor& colour) {
            const QString text = index.data(role).toString();
            painter->setFont(font);
            painter->setPen(colour);
            drawElided(*painter, line, Qt::AlignVCenter, text);
            if (!text.isEmpty()) line.setLeft(line.left() + QFontMetrics(font).horizontalAdvance(text) + 10);
        };
        write(Qt::DisplayRole, uiFont(13, QFont::DemiBold), colours().text);
        write(MarkRole, uiFont(12, QFont::DemiBold), colours().right);
        write(SynonymsRole, uiFont(12), colours().muted);
        painter->setFont(uiFont());
        painter->setPen(colours().text);
        painter->drawText(body.adjusted(0, lineHeight, 0, 0), Qt::TextWordWrap,
                          index.data(GlossRole).toString());
        painter->restore();
    }

private:
    static constexpr int margin = 7;
    static constexpr int indent = 38;
    static constexpr int lineHeight = 20;
    static constexpr int shareWidth = 130;

    static void fill(QPainter& painter, const QRectF& box, const QColor& colour,
                     const QPen& pen = Qt::NoPen) {
        painter.setPen(pen);
        painter.setBrush(colour);
        const double radius = std::min(5.0, box.height() / 2);
        painter.drawRoundedRect(box, radius, radius);
    }

    static void paintKey(QPainter& painter, const QRect& box, int number) {
        fill(painter, QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), colours().surface, QPen(colours().faint));
        painter.setFont(uiFont(12, QFont::DemiBold));
        painter.setPen(colours().text);
        painter.drawText(box, Qt::AlignCenter, QString::number(number));
    }

    static void paintShare(QPainter& painter, const QRect& line, const QModelIndex& index) {
        const double share = index.data(ShareRole).toDouble();
        QRectF track(line.right() - shareWidth + 10, line.center().y() - 2, 80, 6);
        fill(painter, track, colours().grid);
        track.setWidth(track.width() * share);
        fill(painter, track, senseColour(index.data(RankRole).toInt()));
        painter.setFont(uiFont(12));
        painter.setPen(colours().muted);
        painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, numberText(100 * share, 0) + "%");
    }

    QListView* view_;
};

QListWidgetItem* makeSenseItem(const WordNet& wordNet, SenseId sense) {
    const SynsetId synset = wordNet.synsetOf(sense);
    QStringList synonyms;
    for (const SenseId member : wordNet.members(synset)) {
        if (member != sense) synonyms << qt(wordNet.spelling(member)).replace('_', ' ');
    }
    QString gloss = qt(wordNet.definition(synset));
    if (const auto examples = wordNet.allExamples(synset); !examples.empty())
        gloss += ": “" + qt(examples.front()) + "”";
    auto* item = new QListWidgetItem(qt(wordNet.name(sense)));
    item->setData(GlossRole, gloss);
    item->setData(Qt::AccessibleDescriptionRole, gloss);
    item->setData(SynonymsRole, synonyms.join(", "));
    item->setData(RankRole, wordNet.rank(sense));
    return item;
}

}  // namespace

SenseChooser::SenseChooser() {
    setAccessibleName("Senses to choose from");
    setItemDelegate(new SenseChoiceDelegate(this));
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(
        Qt::ScrollBarAlwaysOn);  // So that the glosses' width doesn't depend on their height.
    // Queued, since a choice refills the list whose item is being handled.
    connect(
        this, &QListView::doubleClicked, this,
        [this](const QModelIndex& index) { emit chosen(senses_[index.row()]); }, Qt::QueuedConnection);
}

void SenseChooser::showTerm(const WordNet& wordNet, const Document& document, const Term& term,
                            std::span<const float> shares, std::optional<SenseId> usersSense) {
    clear();
    senses_.clear();
    std::vector<EntryId> entries = readingsOf(wordNet, document, term);
    std::erase(entries, *term.entry);
    entries.insert(entries.begin(), *term.entry);
    for (const EntryId entry : entries) std::ranges::copy(wordNet.senses(entry), std::back_inserter(senses_));

    auto highlighted = std::ranges::max_element(shares) - shares.begin();
    for (const SenseId sense : senses_) {
        QListWidgetItem* item = makeSenseItem(wordNet, sense);
        if (count() < std::ssize(shares)) item->setData(ShareRole, shares[count()]);
        if (std::ranges::count(term.gold, sense) > 0) item->setData(MarkRole, "gold");
        if (sense == usersSense) {
            item->setData(MarkRole, "✓ yours");
            highlighted = count();
        }
        addItem(item);
    }
    setCurrentRow(static_cast<int>(highlighted));
}

void SenseChooser::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (isEnter || (key >= Qt::Key_1 && key < Qt::Key_1 + sensesWithKeys)) {
        const int row = isEnter ? currentRow() : key - Qt::Key_1;
        if (row >= 0 && row < count()) emit chosen(senses_[row]);
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        emit stepped(key == Qt::Key_Right ? 1 : -1);
    } else if (key == Qt::Key_Backspace || key == Qt::Key_Delete) {
        emit withdrawn();
    } else {
        QListWidget::keyPressEvent(event);
    }
}

}  // namespace wsdg::ui
