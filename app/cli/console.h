#pragma once

#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "base/job.h"
#include "io/table.h"

namespace wsdg::cli {

/// Results, to standard output, at once. Throws if they can't be written.
void print(std::string_view text);
void printJson(const nlohmann::ordered_json& json);
/// As JSON's "rows" or else in a `format`: table, csv, tsv or latex.
void printRows(const Table& table, bool asJson, std::string_view format = "table");

/// One line to standard error, after "wsdg: ".
void printMessage(std::string_view message);

/// Draws a progress bar if standard error is a terminal. Any other output clears it.
void showProgress(const Progress& progress);
void clearProgress();

}  // namespace wsdg::cli
