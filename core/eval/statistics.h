#pragma once

#include <cstddef>
#include <optional>
#include <span>

namespace wsdg {

/// How many standard deviations of a normal distribution hold 95 % of it, to either side.
inline constexpr double normalReach = 1.959963984540054;

/// All intervals here hold the true value with 95 % confidence.
struct Interval {
    double low = 0;
    double high = 0;
};

/// Wilson's interval for a proportion, which stays honest for few trials and near 0 or 1.
Interval wilsonInterval(double successes, double trials);

/// y = scale * x^-exponent, for x from 1 to `lastX`.
struct PowerLaw {
    double scale = 0;
    double exponent = 0;
    double rSquared = 0;  ///< On logarithmic axes.
    std::size_t lastX = 0;

    double at(double x) const;
};

/// Least squares on logarithmic axes, of positive values at x = 1, 2, 3... Nothing for fewer than three.
std::optional<PowerLaw> fitPowerLaw(std::span<const double> values);

struct ChiSquared {
    double statistic = 0;
    double p = 1;
};

/// Pearson's test, without Yates's correction, that two systems are equally often right in `trials`
/// each. It ignores that they answered the same instances.
ChiSquared chiSquaredTest(double correctA, double correctB, double trials);

/// McNemar's exact test: the two-sided p of so uneven a split of the instances on which two systems differ.
double mcNemarTest(std::size_t onlyA, std::size_t onlyB);

}  // namespace wsdg
