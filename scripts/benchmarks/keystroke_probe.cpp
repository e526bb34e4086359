// Times a keystroke on the Game page, until every view is painted with the new game.
// Usage: keystroke_probe TEXT_FILE

#include <QKeyEvent>

#include "probe_window.h"
#include "views/game/text_view.h"

int main(int argc, char** argv) {
    using namespace wsdg;
    ProbeWindow probe(argc, argv);
    probe.session().open({argv[1]});
    probe.settle();
    auto& text = *probe.window().findChild<ui::TextView*>();
    text.moveCursor(QTextCursor::Start);
    probe.forget();
    for (const QChar letter : QString("A heron waded along the bank. ")) {
        QKeyEvent key(QEvent::KeyPress, 0, {}, letter);
        probe.time([&] { QApplication::sendEvent(&text, &key); }, [&] { return text.isUpToDate(); });
    }
    probe.report("keystroke");
}
