#pragma once

#include <QTextEdit>
#include <cstdint>
#include <optional>
#include <vector>

#include "models/game/excerpt.h"
#include "models/game/focus.h"

namespace wsdg::ui {

/// An editor for a document's text, with each word's leading sense drawn under it.
class TextView : public QTextEdit {
    Q_OBJECT

public:
    /// A token, and the term that it belongs to.
    struct Word : Excerpt::Span {
        std::optional<std::uint32_t> term;
    };

    TextView();

    /// Shows the part of the document that holds this byte, unless it is there already.
    void showDocument(const Document& document, std::optional<std::size_t> byte);
    /// Ignored while the text is ahead of the focus's.
    void showFocus(const SharedFocus& focus);
    const SharedFocus& focus() const { return focus_; }
    const Excerpt& excerpt() const { return excerpt_; }
    /// Whether the senses on show are those of the text as it stands.
    bool isUpToDate() const { return focus_ && !isEditedSinceFocus_; }

    /// Null unless the senses are up to date.
    const Word* wordAt(QPoint point) const;
    /// In the viewport, the box of the term's first word.
    QRectF boxOfTerm(std::uint32_t term) const;

signals:
    /// With the whole text, also where only a part is shown.
    void edited(const std::string& text);
    void termChosen(std::uint32_t term, bool asPartner);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool canInsertFromMimeData(const QMimeData* source) const override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    void load(Excerpt excerpt);
    void findWords();
    void followEdit(int position, int removed, int added);
    void reveal(std::uint32_t term);
    QRectF boxOf(int begin, int end) const;

    Excerpt excerpt_;
    SharedFocus focus_;
    std::vector<Word> words_;  // Of the focus's document, moved along by edits since.
    bool isEditedSinceFocus_ = false;
    bool isLoading_ = false;
};

}  // namespace wsdg::ui
