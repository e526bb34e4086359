#include "experiment/grid.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.h"
#include "base/strings.h"
#include "experiment/setting_table.h"
#include "wsd/vector_catalogue.h"

namespace wsdg {
namespace {

constexpr std::string_view presetAssignment = "preset=";

Configuration configurationFrom(const Assignments& assignments) {
    Configuration configuration = Configuration::fromPreset();
    for (const std::string& assignment : assignments) {
        if (assignment.starts_with(presetAssignment))
            configuration = Configuration::fromPreset(assignment.substr(presetAssignment.size()));
    }
    for (const std::string& assignment : assignments) {
        if (!assignment.starts_with(presetAssignment)) configuration.assign(assignment);
    }
    return configuration;
}

}  // namespace

GridAxis GridAxis::of(const std::string& name, const std::vector<std::string>& values) {
    GridAxis axis{name == "preset" ? name : findSetting(name).name};
    for (const std::string& value : values) {
        axis.values.push_back({value, {axis.name + '=' + value}});
        configurationFrom(axis.values.back().assignments);
    }
    return axis;
}

void Grid::fix(const std::string& assignment) {
    configurationFrom({assignment});
    const auto equals = assignment.find('=');
    const GridAxis single = GridAxis::of(std::string(trimmed(assignment.substr(0, equals))),
                                         {std::string(trimmed(assignment.substr(equals + 1)))});
    const auto axis = std::ranges::find(axes, single.name, &GridAxis::name);
    if (axis != axes.end()) *axis = single;
    overrides.push_back(single.values.front().assignments.front());
}

void Grid::check() const {
    std::size_t cells = 1;
    for (const GridAxis& axis : axes) {
        if (axis.values.empty()) throw Error(fmt::format("the grid has no values for '{}'", axis.name));
        if (std::ranges::count(axes, axis.name, &GridAxis::name) > 1)
            throw Error(fmt::format("the grid varies '{}' twice", axis.name));
        if ((cells *= axis.values.size()) > mostCells)
            throw Error(fmt::format("the grid has more than the limit of {} cells", mostCells));
    }
    for (std::size_t cell = 0; cell < cells; ++cell) requireKnownVectors(configurationOf(cell).settings);
}

std::size_t Grid::cellCount() const {
    std::size_t count = 1;
    for (const GridAxis& axis : axes) count *= axis.values.size();
    return count;
}

std::vector<std::size_t> Grid::placeOf(std::size_t cell) const {
    std::vector<std::size_t> place(axes.size());
    for (std::size_t axis = axes.size(); axis-- > 0; cell /= axes[axis].values.size())
        place[axis] = cell % axes[axis].values.size();
    return place;
}

std::vector<std::string> Grid::labelsOf(std::size_t cell) const {
    std::vector<std::string> labels;
    for (const std::size_t index : placeOf(cell)) labels.push_back(axes[labels.size()].values[index].label);
    return labels;
}

Configuration Grid::configurationOf(std::size_t cell) const {
    Assignments all = common;
    const auto place = placeOf(cell);
    for (std::size_t axis = 0; axis < axes.size(); ++axis)
        std::ranges::copy(axes[axis].values[place[axis]].assignments, std::back_inserter(all));
    std::ranges::copy(overrides, std::back_inserter(all));
    return configurationFrom(all);
}

}  // namespace wsdg
