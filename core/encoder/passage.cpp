#include "encoder/passage.h"

#include <algorithm>

namespace wsdg {

std::size_t Encoding::bandStart(std::size_t word) const {
    const std::size_t half = attention.columns() / 2;
    return std::min(std::max(word, half) - half, attention.rows() - attention.columns());
}

float Encoding::attentionTo(std::size_t from, std::size_t to) const {
    const std::size_t column = to - bandStart(from);
    return column < attention.columns() ? attention[from][column] : 0;
}

}  // namespace wsdg
