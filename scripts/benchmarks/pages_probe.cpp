// Opens each page on the user's files, runs it, goes through its views, and exports into the working folder.
// Usage: pages_probe CORPUS.data.xml GRID.toml PAIRS.tsv LEFT.tsv RIGHT.tsv

#include <QPointer>
#include <QToolButton>
#include <map>

#include "pages/align/align_page.h"
#include "pages/learn/learn_page.h"
#include "pages/pairs/pairs_page.h"
#include "probe_window.h"
#include "shell/banner.h"
#include "views/film.h"
#include "views/plot_frame.h"

namespace {

using namespace wsdg;

void visitViews(ProbeWindow& probe) {
    std::vector<QPointer<QToolButton>> buttons;
    for (QToolButton* button : probe.window().findChildren<QToolButton*>()) {
        // Those would change the input, or ask for a download.
        const QString name = button->accessibleName();
        const bool isView = !name.startsWith("Set: ") && name != "Graph: Attention";
        if (isView && button->property("role") == "segment") buttons.emplace_back(button);
    }
    probe.time([] {});
    for (const auto& button : buttons) {
        if (button && button->isVisible()) probe.time([&] { button->click(); });
    }
}

void exportAll(ProbeWindow& probe) {
    ui::Page& page = probe.window().currentPage();
    probe.time([] {});
    for (QFrame* frame : page.findChildren<QFrame*>()) {
        const auto* plot = dynamic_cast<ui::PlotFrame*>(frame);
        if (plot == nullptr || !plot->isVisible()) continue;
        for (const char* file : {"plot.png", "plot.svg", "plot.pdf"}) probe.time([&] { plot->save(file); });
    }
    if (auto* source = dynamic_cast<ui::Filmable*>(&page))
        probe.time([&] { probe.session().service<ui::FilmStudio>().saveGif(source->film(), "game.gif"); });
    if (auto* course = dynamic_cast<ui::LearnPage*>(&page))
        probe.time([&] { course->exportHandout("lessons.html"); });
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 6) {
        fmt::print(stderr, "usage: pages_probe CORPUS.data.xml GRID.toml PAIRS.tsv LEFT.tsv RIGHT.tsv\n");
        return 2;
    }
    ProbeWindow probe(argc, argv);
    ui::MainWindow& window = probe.window();
    const std::map<QString, std::function<void()>> openings = {
        {"game", [&] { probe.session().open({argv[1]}); }},
        {"grid",
         [&] {
             probe.session().open({argv[2]});
             window.run();
         }},
        {"pairs", [&] { dynamic_cast<ui::PairsPage&>(window.currentPage()).openFile(argv[3]); }},
        {"align", [&] {
             dynamic_cast<ui::AlignPage&>(window.currentPage()).open({.left = argv[4], .right = argv[5]});
         }}};
    for (const ui::PageEntry& entry : ui::allPages()) {
        const QString name = entry.name();
        probe.forget();
        probe.time([&] { window.showPage(name); });
        probe.report(name.toStdString() + " shown");
        probe.time(openings.contains(name) ? openings.at(name) : [&] { window.run(); });
        probe.report(name.toStdString() + " run");
        visitViews(probe);
        probe.report(name.toStdString() + " views");
        exportAll(probe);
        probe.report(name.toStdString() + " exports");
        if (const QString error = window.banner().error(); !error.isEmpty()) {
            fmt::print(stderr, "{}\n", error.toStdString());
            return 1;
        }
    }
}
