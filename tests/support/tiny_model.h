#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "io/tensor_file.h"

namespace wsdg::test {

/// Saves a model of the family bert, roberta or xlm-roberta, with seeded weights: 5 layers of width 64,
/// for 32 pieces. `edit` may replace tensors first. fixtures/encoder/make.py builds the same in PyTorch.
void writeTinyModel(const std::filesystem::path& folder, const std::string& family = "bert",
                    const std::function<void(TensorWriter&)>& edit = {});

}  // namespace wsdg::test
