#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "io/tensor_file.h"
#include "math/matrix.h"

namespace wsdg {

/// A model.safetensors in f32, f16 or bf16, read as floats. Names are BertModel's, whatever head the
/// model was saved with.
class ModelWeights {
public:
    explicit ModelWeights(const std::filesystem::path& path);

    /// Each of these throws if the tensor has another shape, or holds NaN or infinity.
    void readMatrix(const std::string& name, MatrixSpan target) const;
    void readRow(const std::string& name, std::size_t row, std::span<float> target) const;
    std::vector<float> readVector(const std::string& name, std::size_t size) const;

private:
    const Tensor& find(const std::string& name) const;
    void convert(const std::string& name, bool fits, std::size_t first, std::span<float> target) const;

    std::string path_;
    TensorFile file_;
    std::string prefix_;
};

}  // namespace wsdg
