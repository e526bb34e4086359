// Drives the Errors page off-screen.
//   errors_probe CORPUS PRESET          times a change of slice, up to the painted window, for each grouping
//   errors_probe CORPUS PRESET FOLDER   exports each grouping's plots there instead

#include "bridge/benchmark.h"
#include "pages/errors/slice_bar.h"
#include "probe_window.h"
#include "views/plot_frame.h"
#include "views/segments.h"

namespace {

using namespace wsdg;

void choose(ProbeWindow& probe, const QString& control, int index) {
    const auto controls = probe.window().currentPage().findChildren<ui::Segments*>();
    (*std::ranges::find(controls, control, &QWidget::accessibleName))->setCurrent(index);
    probe.settle();
}

void timeSlices(ProbeWindow& probe, const FacetInfo& facet) {
    const std::vector<std::vector<const char*>> slices = {
        {"pos=verb"}, {"pos=verb", "polysemy>10", "rank>1"}, {"polysemy>1"}, {}};
    probe.forget();
    for (std::size_t turn = 0; turn < 3 * slices.size(); ++turn) {
        Slice slice;
        for (const char* text : slices[turn % slices.size()]) slice.push_back(Condition::parse(text));
        probe.time([&] { probe.window().findChild<ui::SliceBar*>()->setSlice(slice); });
    }
    probe.report(facet.name);
}

void exportPlots(ProbeWindow& probe, const FacetInfo& facet, const std::filesystem::path& folder) {
    for (const int rates : {0, 1}) {
        choose(probe, "Measure", rates);
        for (const int log : {0, 1}) {
            choose(probe, "Axes", log);
            const auto frames = probe.window().currentPage().findChildren<QFrame*>();
            const auto isPlot = [](QFrame* frame) { return dynamic_cast<ui::PlotFrame*>(frame) != nullptr; };
            static_cast<ui::PlotFrame*>(*std::ranges::find_if(frames, isPlot))
                ->save(folder / fmt::format("{}{}{}.png", facet.name, rates == 1 ? "-rates" : "",
                                            log == 1 ? "-log" : ""));
            probe.settle();
        }
    }
}

}  // namespace

int main(int argc, char** argv) {
    if (argc < 3) {
        fmt::print(stderr, "usage: errors_probe CORPUS PRESET [FOLDER]\n");
        return 2;
    }
    ProbeWindow probe(argc, argv);
    ui::Session& session = probe.session();
    session.setConfiguration(Configuration::fromPreset(argv[2]));
    session.service<ui::Benchmark>().choose(argv[1]);
    probe.window().showPage("errors");
    probe.settle();
    if (!session.service<ui::Benchmark>().currentRun()) {
        fmt::print(stderr, "the corpus could not be played; is it fetched?\n");
        return 1;
    }
    for (const FacetInfo& facet : allFacets().first(facetCount - 1)) {
        choose(probe, "Group by", static_cast<int>(facet.facet));
        if (argc > 3) {
            exportPlots(probe, facet, argv[3]);
        } else {
            timeSlices(probe, facet);
        }
    }
}
