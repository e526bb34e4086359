#pragma once

#include <filesystem>

#include "input/input.h"
#include "wsd/resources.h"

namespace wsdg {

/// Plain text, JSON Lines, CoNLL-U, unified XML (with the gold key beside it), SemCor, or a folder of
/// these, ready to play. A bad record throws if there is no `onBadRecord`, or no good record.
Corpus openCorpus(const std::filesystem::path& path, Resources& resources, const Job& job = {},
                  const OnBadRecord& onBadRecord = {});

}  // namespace wsdg
