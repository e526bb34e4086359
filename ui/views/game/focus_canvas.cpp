#include "views/game/focus_canvas.h"

#include <QMouseEvent>

#include "theme/palette.h"

namespace wsdg::ui {

void FocusCanvas::showFocus(SharedFocus focus) {
    focus_ = std::move(focus);
    update();
}

void FocusCanvas::paint(QPainter& painter) const {
    if (hasPlayer()) return paintFocus(painter);
    if (focus_) drawNote(painter, rect(), focus_->absence());
}

QString FocusCanvas::tipAt(QPointF point) const {
    const auto term = hasPlayer() ? termAt(point) : std::nullopt;
    return term ? focus_->scene->tipFor(*term, focus_->iteration) : QString();
}

void FocusCanvas::mouseReleaseEvent(QMouseEvent* event) {
    const auto term =
        hasPlayer() && event->button() == Qt::LeftButton ? termAt(event->position()) : std::nullopt;
    if (term) emit termClicked(*term, event->modifiers().testFlag(Qt::ShiftModifier));
}

QColor FocusCanvas::colourOf(SenseId sense) const {
    return senseColour(focus_->scene->wordNet->rank(sense));
}

}  // namespace wsdg::ui
