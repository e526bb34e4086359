#include "eval/statistics.h"

#include <algorithm>
#include <cmath>

namespace wsdg {

Interval wilsonInterval(double successes, double trials) {
    if (trials <= 0) return {0, 1};
    constexpr double z = normalReach;
    const double centre = successes + z * z / 2;
    const double reach = z * std::sqrt(successes * (trials - successes) / trials + z * z / 4);
    const double total = trials + z * z;
    return {std::max(0.0, (centre - reach) / total), std::min(1.0, (centre + reach) / total)};
}

double PowerLaw::at(double x) const {
    return scale * std::pow(x, -exponent);
}

std::optional<PowerLaw> fitPowerLaw(std::span<const double> values) {
    if (values.size() < 3) return std::nullopt;
    const auto count = static_cast<double>(values.size());
    double meanX = 0;
    double meanY = 0;
    for (std::size_t index = 0; index < values.size(); ++index) {
        meanX += std::log(index + 1) / count;
        meanY += std::log(values[index]) / count;
    }
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (std::size_t index = 0; index < values.size(); ++index) {
        const double x = std::log(index + 1) - meanX;
        const double y = std::log(values[index]) - meanY;
        xx += x * x;
        xy += x * y;
        yy += y * y;
    }
    const double slope = xy / xx;
    return PowerLaw{.scale = std::exp(meanY - slope * meanX),
                    .exponent = -slope,
                    .rSquared = yy > 1e-12 ? slope * xy / yy : 1,
                    .lastX = values.size()};
}

ChiSquared chiSquaredTest(double correctA, double correctB, double trials) {
    const double correct = correctA + correctB;
    const double wrong = 2 * trials - correct;
    if (correct <= 0 || wrong <= 0) return {};
    const double statistic = 2 * trials * (correctA - correctB) * (correctA - correctB) / (correct * wrong);
    return {statistic, std::erfc(std::sqrt(statistic / 2))};
}

double mcNemarTest(std::size_t onlyA, std::size_t onlyB) {
    const auto trials = static_cast<double>(onlyA + onlyB);
    // Each binomial term follows from the last. Logarithms keep 2^-trials from vanishing.
    double logTerm = -trials * std::log(2.0);
    double tail = 0;
    for (std::size_t fewer = 0; fewer <= std::min(onlyA, onlyB); ++fewer) {
        tail += std::exp(logTerm);
        const auto next = static_cast<double>(fewer + 1);
        logTerm += std::log((trials - next + 1) / next);
    }
    return std::min(1.0, 2 * tail);
}

}  // namespace wsdg
