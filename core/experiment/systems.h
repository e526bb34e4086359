#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "experiment/run.h"

namespace wsdg {

/// The key files of the published systems that have been fetched. They answer ALL.
std::vector<std::filesystem::path> publishedKeyFiles();

/// The baseline that always answers with WordNet's first sense.
Run firstSenseRun(const WordNet& wordNet, const SharedCorpus& corpus);

/// The answers that a SYSTEM argument names: a key file, a published system such as `bem`,
/// `first-sense`, or a fresh run such as `preset:paper,iterations=3,prior=v+lfs`.
Run resolveSystem(const std::string& argument, Resources& resources, const SharedCorpus& corpus,
                  const Job& job = {});

/// The SYSTEM argument for a run. That of an imported one is a file name made from its system's.
std::string systemArgument(const RunInfo& run);

}  // namespace wsdg
