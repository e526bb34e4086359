#include "models/game/sense_map.h"

#include "math/decomposition.h"
#include "math/vector_ops.h"

namespace wsdg::ui {
namespace {

Matrix centredRows(const SenseRows& senses) {
    Matrix rows(senses.rowOf.size(), senses.vectors.columns());
    std::vector<float> mean(rows.columns());
    for (const auto row : senses.rowOf)
        addScaled(mean, 1.0F / static_cast<float>(rows.rows()), senses.vectors[row]);
    for (std::size_t row = 0; row < rows.rows(); ++row) {
        addScaled(rows[row], 1, senses.vectors[senses.rowOf[row]]);
        addScaled(rows[row], -1, mean);
    }
    return rows;
}

}  // namespace

Table SenseMap::toTable() const {
    Table table{.columns = {{"Sense"}, {"Component 1", 3}, {"Component 2", 3}}};
    for (const Point& point : points)
        table.rows.push_back({point.name.toStdString(), point.place.x(), point.place.y()});
    return table;
}

SenseMap makeSenseMap(Resources& resources, const Focus& focus, const Job& job) {
    const Scene& scene = *focus.scene;
    SenseMap map;
    std::vector<SenseId> senses;
    const auto add = [&](std::uint32_t term, SenseId sense) {
        if (std::ranges::count(senses, sense) > 0) return;
        senses.push_back(sense);
        map.points.push_back({term, sense, scene.nameOf(sense)});
    };
    for (const SenseId sense : focus.senses()) add(*focus.term, sense);
    for (const std::uint32_t term : focus.closest) {
        if (const auto lead = scene.lead(term, scene.lastIteration())) add(term, lead->sense);
    }

    Matrix rows = centredRows(resources.senseVectors(scene.request.settings, job)->rows(senses, job));
    const double variance = dot({rows.data(), rows.size()}, {rows.data(), rows.size()});
    for (std::size_t axis = 0; axis < 2 && axis + 1 < senses.size() && variance > 0; ++axis) {
        const std::vector<float> component = firstComponent(rows);
        for (std::size_t row = 0; row < rows.rows(); ++row) {
            const double along = dot(rows[row], component);
            (axis == 0 ? map.points[row].place.rx() : map.points[row].place.ry()) = along;
            map.varianceShown[axis] += along * along / variance;
        }
        removeComponent(rows, component);
    }
    return map;
}

}  // namespace wsdg::ui
