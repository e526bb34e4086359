#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/tensor_file.h"

namespace wsdg {

/// A list of strings inside a TensorFile, searchable as soon as the file is mapped.
class StringTable {
public:
    /// Adds the tensors of a table called `name`.
    static void write(TensorWriter& writer, const std::string& name, std::span<const std::string> strings);

    /// A view: the file must outlive it.
    StringTable(const TensorFile& file, const std::string& name);

    std::uint32_t size() const { return static_cast<std::uint32_t>(starts_.size() - 1); }
    std::string_view operator[](std::uint32_t index) const {
        return {characters_.data() + starts_[index], starts_[index + 1] - starts_[index]};
    }
    /// The index of the first string that equals `text`.
    std::optional<std::uint32_t> find(std::string_view text) const;

private:
    std::span<const char> characters_;
    std::span<const std::uint32_t> starts_;
    std::span<const std::uint32_t> slots_;  // Open addressing; each holds an index plus one, or 0.
};

}  // namespace wsdg
