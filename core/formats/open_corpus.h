#pragma once

#include <filesystem>
#include <functional>

#include "base/error.h"
#include "base/job.h"
#include "corpus/document.h"
#include "wsd/resources.h"

namespace wsdg {

/// Told of a record, or a file in a folder, that can't be read. The others still are.
using OnBadRecord = std::function<void(const Error&)>;

/// Plain text, JSON Lines, CoNLL-U, unified XML (with the gold key beside it), SemCor, or a folder of
/// these, ready to play. Without `onBadRecord`, a bad record throws.
Corpus openCorpus(const std::filesystem::path& path, Resources& resources, const Job& job = {},
                  const OnBadRecord& onBadRecord = {});

}  // namespace wsdg
