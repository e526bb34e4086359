#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

#include "base/job.h"

/// A model is named by its folder, or as the Hugging Face hub names it: OWNER/NAME, with @REVISION if
/// not main. Hub models share Hugging Face's own cache, and follow its HF_* variables.
namespace wsdg {

struct ModelFiles {
    std::filesystem::path folder;
    std::string revision;  ///< The hub's commit, or a stamp of the folder's files.

    std::filesystem::path config() const { return folder / "config.json"; }
    std::filesystem::path tokenizer() const { return folder / "tokenizer.json"; }
    std::filesystem::path weights() const { return folder / "model.safetensors"; }
};

/// Whether fetchModel() would need no network.
bool isModelAtHand(const std::string& name);

/// How many bytes fetchModel() would download. Asks the hub, unless the model is at hand.
std::size_t modelDownloadSize(const std::string& name, const Job& job = {});

/// Downloads what is missing, with progress. An unsupported model is refused before its weights are.
ModelFiles fetchModel(const std::string& name, const Job& job = {});

}  // namespace wsdg
