#pragma once

#include <cstddef>
#include <filesystem>

namespace wsdg {

/// The shape of a model of the BERT or RoBERTa family.
struct Architecture {
    std::size_t layers = 0;
    std::size_t width = 0;
    std::size_t heads = 0;
    std::size_t innerWidth = 0;
    std::size_t firstPosition = 0;  ///< RoBERTa leaves its first position embeddings unused.
    std::size_t longestSequence = 0;
    float epsilon = 0;
};

/// Reads a config.json. Any other family is refused by name.
Architecture readArchitecture(const std::filesystem::path& path);

}  // namespace wsdg
