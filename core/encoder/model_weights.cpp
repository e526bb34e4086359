#include "encoder/model_weights.h"

#include <bit>
#include <cmath>
#include <cstring>

#include <fmt/format.h>

#include "base/error.h"
#include "base/strings.h"
#include "math/vector_ops.h"

namespace wsdg {
namespace {

float widened(std::uint16_t half, bool isBf16) {
    const std::uint32_t bits = half;
    if (isBf16) return std::bit_cast<float>(bits << 16);
    if ((bits & 0x7C00) == 0x7C00) return NAN;
    return std::bit_cast<float>((bits & 0x8000) << 16 | (bits & 0x7FFF) << 13) * 0x1p112F;
}

}  // namespace

ModelWeights::ModelWeights(const std::filesystem::path& path) : path_(path.string()), file_(path) {
    for (const std::string prefix : {"bert.", "roberta."}) {
        if (file_.tensors().contains(prefix + "embeddings.word_embeddings.weight")) prefix_ = prefix;
    }
}

const Tensor& ModelWeights::find(const std::string& name) const {
    // Google's own checkpoints keep TensorFlow's names.
    const std::string other = replaced(replaced(name, "Norm.weight", "Norm.gamma"), "Norm.bias", "Norm.beta");
    return file_.tensor(prefix_ + (file_.tensors().contains(prefix_ + other) ? other : name));
}

void ModelWeights::convert(const std::string& name, bool fits, std::size_t first,
                           std::span<float> target) const {
    const Tensor& tensor = find(name);
    const auto fault = [&](std::string_view cause) {
        return Error(path_, fmt::format("{} {}", name, cause));
    };
    if (!fits) throw fault("doesn't fit the config.json or tokenizer.json beside it");
    if (tensor.type == "F32") {
        std::memcpy(target.data(), tensor.bytes.data() + first * sizeof(float), target.size_bytes());
    } else if (const bool isBf16 = tensor.type == "BF16"; isBf16 || tensor.type == "F16") {
        for (float& value : target) {
            std::uint16_t half = 0;
            std::memcpy(&half, tensor.bytes.data() + first++ * sizeof half, sizeof half);
            value = widened(half, isBf16);
        }
    } else {
        throw fault(fmt::format("holds {}, not F32, F16 or BF16", inQuotes(tensor.type)));
    }
    if (!std::isfinite(sum(target))) throw fault("holds NaN or infinity; download or save the model again");
}

void ModelWeights::readMatrix(const std::string& name, MatrixSpan target) const {
    convert(name, find(name).shape == std::vector{target.rows, target.columns}, 0,
            {target.data, target.rows * target.columns});
}

void ModelWeights::readRow(const std::string& name, std::size_t row, std::span<float> target) const {
    const auto& shape = find(name).shape;
    convert(name, shape.size() == 2 && row < shape[0] && shape[1] == target.size(), row * target.size(),
            target);
}

std::vector<float> ModelWeights::readVector(const std::string& name, std::size_t size) const {
    std::vector<float> values(size);
    convert(name, find(name).shape == std::vector{size}, 0, values);
    return values;
}

}  // namespace wsdg
