#pragma once

#include <string_view>

#include "corpus/document.h"
#include "wsd/settings.h"

namespace wsdg {

/// Whether something that these settings use has learnt from the gold senses of this corpus.
bool isTrainedOn(const Settings& settings, const Corpus& corpus);

/// Ends the name of such a run.
inline constexpr std::string_view trainingDataMark = " (on its training data)";

inline constexpr std::string_view trainingDataWarning =
    "These settings use a model that learnt from this corpus, so the scores are too high.";

}  // namespace wsdg
