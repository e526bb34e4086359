// Times one move of the mouse while a start point or a prior is dragged, until every view is painted.

#include <QListView>
#include <QMouseEvent>

#include "bridge/open_sandbox.h"
#include "pages/learn/learn_page.h"
#include "probe_window.h"
#include "teach/game_file.h"
#include "views/game/sense_delegate.h"
#include "views/lab/phase_view.h"
#include "views/lab/players_view.h"

namespace {

using namespace wsdg;

template <class Widget>
Widget& inView(ProbeWindow& probe) {
    probe.settle();
    for (QWidget* widget : probe.window().findChildren<QWidget*>()) {
        if (auto* found = dynamic_cast<Widget*>(widget); found != nullptr && found->isVisible())
            return *found;
    }
    throw std::runtime_error("the view is missing");
}

void timeDrag(std::string_view name, ProbeWindow& probe, QWidget& widget, QLineF path) {
    constexpr int moves = 60;
    const auto send = [&](QEvent::Type type, QPointF point) {
        QMouseEvent event(type, point, widget.mapToGlobal(point),
                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, Qt::LeftButton, {});
        probe.time([&] { QApplication::sendEvent(&widget, &event); });
    };
    probe.forget();
    send(QEvent::MouseButtonPress, path.p1());
    for (int move = 0; move < moves; ++move) send(QEvent::MouseMove, path.pointAt(1 - move / (moves - 1.0)));
    send(QEvent::MouseButtonRelease, path.p1());
    probe.report(name);
}

QLineF along(const QRectF& track) {
    return {track.left() + 2, track.center().y(), track.right() - 2, track.center().y()};
}

}  // namespace

int main(int argc, char** argv) {
    ProbeWindow probe(argc, argv);
    auto& senses = inView<QListView>(probe);
    timeDrag("a prior on the Game page", probe, *senses.viewport(),
             along(ui::SenseDelegate::trackIn(senses.visualRect(senses.model()->index(1, 0)))));
    const auto dragStart = [&](const std::string& where) {
        auto& view = inView<ui::PhaseView>(probe);
        timeDrag("the start in " + where, probe, view,
                 {view.pixelOf({0.1, 0.15}), view.pixelOf({0.65, 0.3})});
    };
    auto& course = dynamic_cast<ui::LearnPage&>(probe.window().showPage("learn"));
    for (const int lesson : {2, 4, 8}) {
        course.showLesson(lesson);
        dragStart(fmt::format("lesson {}", lesson));
    }
    course.showLesson(7);
    auto& players = inView<ui::PlayersView>(probe);
    timeDrag("a prior in lesson 7", probe, players, along(players.trackOf(1)));
    for (const SmallGame& game : classicGames()) {
        probe.session().service<ui::OpenSandbox>().open(game);
        dragStart(game.title);
    }
}
