// Times a change of slice on the Errors page, from the change to the painted window, for each grouping.

#include <QApplication>
#include <QTemporaryDir>
#include <algorithm>
#include <chrono>
#include <vector>

#include <fmt/format.h>

#include "bridge/benchmark.h"
#include "pages/errors/slice_bar.h"
#include "shell/main_window.h"
#include "theme/theme.h"
#include "views/segments.h"

namespace {

using namespace wsdg;

void waitForJobs(ui::Session& session) {
    while (!session.jobs().isIdle()) QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QApplication::processEvents();
}

// Sorted.
std::vector<double> millisecondsOfChanges(ui::SliceBar& bar) {
    const std::vector<std::vector<const char*>> slices = {
        {"pos=verb"}, {"pos=verb", "polysemy>10", "rank>1"}, {"polysemy>1"}, {}};
    std::vector<double> times;
    for (std::size_t turn = 0; turn < 5 * slices.size(); ++turn) {
        Slice slice;
        for (const char* text : slices[turn % slices.size()]) slice.push_back(Condition::parse(text));
        const auto start = std::chrono::steady_clock::now();
        bar.setSlice(slice);
        // Layout, the scene's update and painting each wait for the one before.
        for (int pass = 0; pass < 4; ++pass) QApplication::processEvents();
        times.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    std::ranges::sort(times);
    return times;
}

}  // namespace

int main(int argc, char** argv) {
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    const QApplication application(argc, argv);
    ui::applyTheme(ui::Appearance::Light);
    ui::Session session;
    ui::MainWindow window(session);
    window.show();
    session.openSample();
    session.service<ui::Benchmark>().choose(argc > 1 ? argv[1] : "semcor");
    const ui::Page& page = window.showPage("errors");
    waitForJobs(session);
    if (!session.service<ui::Benchmark>().currentRun()) {
        fmt::print(stderr, "the corpus could not be played; is it fetched?\n");
        return 1;
    }

    const auto choices = page.findChildren<ui::Segments*>();
    ui::Segments* facets = *std::ranges::find(choices, "Group by", &QWidget::accessibleName);
    fmt::print("{:12}{:>10}{:>10}\n", "Group by", "median ms", "worst ms");
    for (const FacetInfo& info : allFacets().first(facetCount - 1)) {
        facets->setCurrent(static_cast<int>(info.facet));
        const auto times = millisecondsOfChanges(*page.findChild<ui::SliceBar*>());
        fmt::print("{:12}{:10.1f}{:10.1f}\n", info.name, times[times.size() / 2], times.back());
    }
}
