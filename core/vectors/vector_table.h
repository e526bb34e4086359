#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <vector>

#include "io/string_table.h"
#include "io/tensor_file.h"
#include "math/matrix.h"

namespace wsdg {

inline constexpr std::uint32_t noRow = std::numeric_limits<std::uint32_t>::max();

/// The limits on a user's table, in any format.
inline constexpr std::size_t mostVectorRows = 50'000'000;
inline constexpr std::size_t mostVectorDimensions = 65536;
inline constexpr std::size_t mostVectorKeyBytes = std::size_t{1} << 30;

/// Vectors in memory, with a key for each row.
struct KeyedRows {
    std::vector<std::string> keys;
    Matrix vectors;
};

/// Vectors with their keys, in a mapped file. Copies share the mapping.
class VectorTable {
public:
    /// Adds the tensors that the constructor reads. `values` holds the rows with no gaps.
    template <class Floats>
    static void write(TensorWriter& writer, std::span<const std::string> keys, Floats values) {
        const std::vector<std::size_t> shape = {keys.size(), keys.empty() ? 0 : values.size() / keys.size()};
        StringTable::write(writer, "keys", keys);
        writer.add("vectors", std::move(values), shape);
    }
    static void write(TensorWriter& writer, KeyedRows rows) {
        write(writer, rows.keys, std::move(rows.vectors));
    }

    explicit VectorTable(TensorFile file)
        : file_(std::move(file)),
          keys_(file_, "keys"),
          vectors_{file_.view<float>("vectors").data(), keys_.size(), file_.tensor("vectors").shape.at(1)} {}

    const StringTable& keys() const { return keys_; }
    /// As they were given: of any length.
    MatrixView vectors() const { return vectors_; }
    /// Identifies the content.
    std::string checksum() const { return file_.metadata("checksum"); }

private:
    TensorFile file_;
    StringTable keys_;
    MatrixView vectors_;
};

}  // namespace wsdg
