#pragma once

#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "base/job.h"

namespace wsdg::cli {

/// Results, to standard output, at once. Throws if they can't be written.
void print(std::string_view text);
void printJson(const nlohmann::ordered_json& json);

/// One line to standard error, after "wsdg: ".
void printMessage(std::string_view message);

/// Draws a progress bar if standard error is a terminal. Any other output clears it.
void showProgress(const Progress& progress);
void clearProgress();

}  // namespace wsdg::cli
