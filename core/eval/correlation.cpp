#include "eval/correlation.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace wsdg {
namespace {

double correlationOf(std::span<const float> x, std::span<const float> y) {
    const double spread = std::sqrt(covariance(x, x) * covariance(y, y));
    return spread > 0 ? std::clamp(covariance(x, y) / spread, -1.0, 1.0) : 0;
}

Estimate withFisherInterval(double r, std::size_t count, double varianceFactor) {
    if (r == 0) return {};  // One side is constant, in any sample.
    if (count <= 3) return {r, {-1, 1}};
    const double reach = normalReach * std::sqrt(varianceFactor / static_cast<double>(count - 3));
    return {r, {std::tanh(std::atanh(r) - reach), std::tanh(std::atanh(r) + reach)}};
}

std::vector<float> ranksOf(std::span<const float> values) {
    std::vector<std::size_t> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t index) { return values[index]; });
    std::vector<float> ranks(values.size());
    for (std::size_t first = 0, end = 0; first < order.size(); first = end) {
        do ++end;
        while (end < order.size() && values[order[end]] == values[order[first]]);
        for (std::size_t at = first; at < end; ++at) ranks[order[at]] = static_cast<float>(first + end) / 2;
    }
    return ranks;
}

}  // namespace

double meanOf(std::span<const float> values) {
    if (values.empty()) return 0;
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double covariance(std::span<const float> x, std::span<const float> y) {
    const double meanX = meanOf(x);
    const double meanY = meanOf(y);
    double total = 0;
    for (std::size_t index = 0; index < x.size(); ++index) total += (x[index] - meanX) * (y[index] - meanY);
    return x.empty() ? 0 : total / static_cast<double>(x.size());
}

Estimate pearson(std::span<const float> x, std::span<const float> y) {
    return withFisherInterval(correlationOf(x, y), x.size(), 1);
}

Estimate spearman(std::span<const float> x, std::span<const float> y) {
    const double r = correlationOf(ranksOf(x), ranksOf(y));
    return withFisherInterval(r, x.size(), 1 + r * r / 2);
}

Estimate meanSquaredError(std::span<const float> x, std::span<const float> y) {
    std::vector<float> squares(x.size());
    std::ranges::transform(x, y, squares.begin(), [](float a, float b) { return (a - b) * (a - b); });
    const double mean = meanOf(squares);
    const double freedom = std::max(1.0, static_cast<double>(x.size()) - 1);
    const double reach = normalReach * std::sqrt(covariance(squares, squares) / freedom);
    return {mean, {std::max(0.0, mean - reach), mean + reach}};
}

}  // namespace wsdg
