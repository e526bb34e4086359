#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

#include "experiment/configuration.h"

namespace wsdg {

/// "NAME=VALUE" for some settings, or for `preset`.
using Assignments = std::vector<std::string>;

struct GridValue {
    std::string label;  ///< Says so if it is a stand-in for a table that the user hasn't added.
    Assignments assignments;

    bool operator==(const GridValue&) const = default;
};

struct GridAxis {
    std::string name;  ///< A setting's, or "preset".
    std::vector<GridValue> values;

    /// Throws a UsageError for a value that the setting doesn't take.
    static GridAxis of(const std::string& name, const std::vector<std::string>& values);
};

/// An experiment: every combination of its axes' values is a cell. Cells are numbered with the last axis
/// changing fastest.
struct Grid {
    static constexpr std::size_t mostCells = 10000;

    std::string title;
    std::string description;
    std::string corpus;  ///< A CORPUS argument.
    Assignments common;
    std::vector<GridAxis> axes;
    Assignments overrides;  ///< They win over the axes' values.

    /// Makes an assignment hold in every cell. An axis of that name keeps only this value.
    void fix(const std::string& assignment);
    /// Throws unless every cell has settings that can be played, and there aren't too many.
    void check() const;

    std::size_t cellCount() const;
    /// The index of the cell's value on each axis.
    std::vector<std::size_t> placeOf(std::size_t cell) const;
    std::vector<std::string> labelsOf(std::size_t cell) const;
    Configuration configurationOf(std::size_t cell) const;
};

/// An experiment file, or the name of one that ships with the programs.
Grid readGrid(const std::string& pathOrName);
/// Their names; the first is quick, and needs no download.
std::vector<std::string> exampleGrids();
std::string toToml(const Grid& grid);

}  // namespace wsdg
