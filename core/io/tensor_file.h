#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "io/mapped_file.h"

namespace wsdg {

/// A named array in the safetensors format, which holds models and caches alike.
struct Tensor {
    std::string type;  ///< "F32", "I8" and so on.
    std::vector<std::size_t> shape;
    std::string_view bytes;
};

/// The stored type of T. A record is stored as its bytes, or as 32-bit words if it is aligned so.
template <class T>
constexpr std::string_view tensorType() {
    static_assert(std::is_trivially_copyable_v<T> && (std::is_arithmetic_v<T> || alignof(T) <= 4));
    if constexpr (std::is_floating_point_v<T>) return sizeof(T) == 4 ? "F32" : "F64";
    constexpr bool hasSign = std::is_signed_v<T> && !std::is_same_v<T, char>;
    if constexpr (alignof(T) == 8) return hasSign ? "I64" : "U64";
    if constexpr (alignof(T) == 4) return hasSign ? "I32" : "U32";
    if constexpr (alignof(T) == 2) return hasSign ? "I16" : "U16";
    return hasSign ? "I8" : "U8";
}

/// A memory-mapped safetensors file. Views stay valid while any copy of it lives.
class TensorFile {
public:
    explicit TensorFile(const std::filesystem::path& path);

    const std::map<std::string, Tensor, std::less<>>& tensors() const { return tensors_; }
    /// Throws if there is no such tensor.
    const Tensor& tensor(std::string_view name) const;
    /// Empty if there is no such entry.
    std::string metadata(const std::string& key) const;
    /// Whether the content still has the checksum that TensorWriter gave it. Reads the whole file.
    bool isIntact() const;

    /// Throws unless the tensor holds T.
    template <class T>
    std::span<const T> view(std::string_view name) const {
        const std::string_view bytes = typedBytes(name, tensorType<T>(), alignof(T));
        return {reinterpret_cast<const T*>(bytes.data()), bytes.size() / sizeof(T)};
    }

private:
    std::string_view typedBytes(std::string_view name, std::string_view type, std::size_t alignment) const;

    std::string name_;
    MappedFile file_;
    std::map<std::string, Tensor, std::less<>> tensors_;
    std::map<std::string, std::string> metadata_;
};

class TensorWriter {
public:
    /// Takes over `values`, any contiguous container; pass a span to lend them instead. Without a
    /// `shape`, the tensor has one dimension.
    template <class Container>
    void add(const std::string& name, Container values, std::vector<std::size_t> shape = {}) {
        using T = std::remove_cvref_t<decltype(*values.data())>;
        const auto owner = std::make_shared<const Container>(std::move(values));
        const std::string_view bytes(reinterpret_cast<const char*>(owner->data()), owner->size() * sizeof(T));
        if (shape.empty()) shape = {bytes.size() / alignof(T)};
        tensors_[name] = {std::string(tensorType<T>()), std::move(shape), bytes};
        owners_.push_back(owner);
    }

    void setMetadata(const std::string& key, std::string value) { metadata_[key] = std::move(value); }
    void save(const std::filesystem::path& path) const;

private:
    std::map<std::string, Tensor, std::less<>> tensors_;
    std::map<std::string, std::string> metadata_;
    std::vector<std::shared_ptr<const void>> owners_;
};

}  // namespace wsdg
