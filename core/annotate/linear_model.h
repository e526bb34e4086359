#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "io/tensor_file.h"

namespace wsdg {

/// A hash of something that is true of a word or its context.
using Feature = std::uint32_t;

template <class... Parts>
constexpr Feature mixed(Parts... parts) {
    std::uint64_t hash = 0;
    ((hash = (hash + static_cast<std::uint64_t>(parts) + 1) * 0x9E3779B97F4A7C15, hash ^= hash >> 29), ...);
    return static_cast<Feature>(hash >> 32);
}

/// The features of one decision. The same values under two calls of add() are two features.
class Features {
public:
    template <class... Parts>
    void add(Parts... parts) {
        values_[size_] = mixed(size_, parts...) | 1;  // 0 marks an empty slot.
        ++size_;
    }
    std::span<const Feature> all() const { return {values_.data(), size_}; }

private:
    std::array<Feature, 64> values_;
    std::size_t size_ = 0;
};

inline constexpr std::size_t mostClasses = 64;
using ClassScores = std::array<std::int32_t, mostClasses>;
/// One bit a class.
using ClassSet = std::uint64_t;

constexpr ClassSet onlyClass(std::size_t index) {
    return ClassSet{1} << index;
}
constexpr ClassSet firstClasses(std::size_t count) {
    return count == mostClasses ? ~ClassSet{0} : onlyClass(count) - 1;
}

/// The first of the highest scores among `classes`, which isn't empty.
int bestClass(const ClassScores& scores, ClassSet classes);

/// A row of 8-bit weights for each feature, in a hash table.
class LinearModel {
public:
    LinearModel() = default;
    /// With room for `features` rows.
    LinearModel(std::size_t features, std::size_t width);
    LinearModel(const TensorFile& file, const std::string& name);

    void write(TensorWriter& writer, const std::string& name) const;
    std::span<std::int8_t> insert(Feature feature);
    ClassScores score(std::span<const Feature> features) const;

private:
    std::size_t slotOf(Feature feature) const;

    std::vector<Feature> keys_;
    std::vector<std::int8_t> weights_;
    std::size_t width_ = 0;
};

}  // namespace wsdg
