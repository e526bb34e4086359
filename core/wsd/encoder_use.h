#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "wsd/settings.h"

/// Which encoders some settings call for.
namespace wsdg {

inline constexpr std::string_view encoderName = "encoder";
inline constexpr std::string_view encodedGlossesName = "encoded-glosses";
inline constexpr std::string_view semCorContextsName = "semcor-contexts";

bool usesEncoder(const Settings& settings);
bool usesSenseEncoder(const Settings& settings);

/// The hub's commit, or a stamp of the model's folder; empty if it isn't at hand.
std::string revisionAtHand(const std::string& model);

/// The models that an Engine would download first. Needs no network; modelDownloadSize() in
/// encoder/model_files.h asks how large each is.
std::vector<std::string> modelsToDownload(const Settings& settings);

}  // namespace wsdg
