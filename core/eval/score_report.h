#pragma once

#include <nlohmann/json_fwd.hpp>

#include "eval/score.h"
#include "io/table.h"

namespace wsdg {

/// A row for each set, each part of speech and the whole, with the first sense's F1 beside it.
Table scoreTable(const Evaluation& evaluation, const Evaluation& firstSense);

/// The whole's figures at the top level, then `sets` and `pos` by name.
nlohmann::ordered_json scoreJson(const Evaluation& evaluation);

}  // namespace wsdg
