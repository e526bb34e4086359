// Drives the Errors page off-screen.
//   errors_probe CORPUS PRESET          times a change of slice, up to the painted window, for each grouping
//   errors_probe CORPUS PRESET FOLDER   exports each grouping's plots there instead

#include <QApplication>
#include <QTemporaryDir>
#include <algorithm>
#include <chrono>
#include <ctime>
#include <vector>

#include <fmt/format.h>

#include "bridge/benchmark.h"
#include "pages/errors/slice_bar.h"
#include "shell/main_window.h"
#include "theme/theme.h"
#include "views/plot_frame.h"
#include "views/segments.h"

namespace {

using namespace wsdg;

// Layout, the scene's update and painting each wait for the one before.
void paintWindow() {
    for (int pass = 0; pass < 4; ++pass) {
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QApplication::processEvents();
    }
}

void choose(const ui::Page& page, const QString& control, int index) {
    const auto controls = page.findChildren<ui::Segments*>();
    (*std::ranges::find(controls, control, &QWidget::accessibleName))->setCurrent(index);
    paintWindow();
}

void timeSlices(const ui::Page& page, const FacetInfo& facet) {
    const std::vector<std::vector<const char*>> slices = {
        {"pos=verb"}, {"pos=verb", "polysemy>10", "rank>1"}, {"polysemy>1"}, {}};
    std::vector<double> times;
    const std::clock_t firstTick = std::clock();
    for (std::size_t turn = 0; turn < 3 * slices.size(); ++turn) {
        Slice slice;
        for (const char* text : slices[turn % slices.size()]) slice.push_back(Condition::parse(text));
        const auto start = std::chrono::steady_clock::now();
        page.findChild<ui::SliceBar*>()->setSlice(slice);
        paintWindow();
        times.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    const double processorTime = 1000.0 * static_cast<double>(std::clock() - firstTick) / CLOCKS_PER_SEC;
    std::ranges::sort(times);
    fmt::print("{:12} median {:6.1f} ms, worst {:6.1f} ms, mean processor time {:6.1f} ms\n", facet.name,
               times[times.size() / 2], times.back(), processorTime / static_cast<double>(times.size()));
}

void exportPlots(const ui::Page& page, const FacetInfo& facet, const std::filesystem::path& folder) {
    for (const int rates : {0, 1}) {
        choose(page, "Measure", rates);
        for (const int log : {0, 1}) {
            choose(page, "Axes", log);
            const auto frames = page.findChildren<QFrame*>();
            const auto isPlot = [](QFrame* frame) { return dynamic_cast<ui::PlotFrame*>(frame) != nullptr; };
            static_cast<ui::PlotFrame*>(*std::ranges::find_if(frames, isPlot))
                ->save(folder / fmt::format("{}{}{}.png", facet.name, rates == 1 ? "-rates" : "",
                                            log == 1 ? "-log" : ""));
        }
    }
}

}  // namespace

int main(int argc, char** argv) {
    if (argc < 3) {
        fmt::print(stderr, "usage: errors_probe CORPUS PRESET [FOLDER]\n");
        return 2;
    }
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    const QApplication application(argc, argv);
    ui::applyTheme(ui::Appearance::Light);
    ui::Session session;
    session.setConfiguration(Configuration::fromPreset(argv[2]));
    ui::MainWindow window(session);
    window.show();
    session.openSample();
    session.service<ui::Benchmark>().choose(argv[1]);
    const ui::Page& page = window.showPage("errors");
    while (!session.jobs().isIdle()) QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    if (!session.service<ui::Benchmark>().currentRun()) {
        fmt::print(stderr, "the corpus could not be played; is it fetched?\n");
        return 1;
    }
    for (const FacetInfo& facet : allFacets().first(facetCount - 1)) {
        choose(page, "Group by", static_cast<int>(facet.facet));
        if (argc > 3) {
            exportPlots(page, facet, argv[3]);
        } else {
            timeSlices(page, facet);
        }
    }
}
