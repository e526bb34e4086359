#include "eval/statistics.h"

#include <cmath>
#include <vector>

#include <gmock/gmock.h>

namespace wsdg {
namespace {

// The expected values are SciPy's.
TEST(Statistics, WilsonInterval) {
    EXPECT_NEAR(wilsonInterval(81, 263).low, 0.2552885, 1e-6);
    EXPECT_NEAR(wilsonInterval(81, 263).high, 0.3662096, 1e-6);
    EXPECT_NEAR(wilsonInterval(0, 20).low, 0, 1e-12);
    EXPECT_NEAR(wilsonInterval(0, 20).high, 0.1611252, 1e-6);
    EXPECT_EQ(wilsonInterval(0, 0).high, 1);
}

TEST(Statistics, ChiSquared) {
    EXPECT_NEAR(chiSquaredTest(700, 660, 1000).statistic, 3.6764706, 1e-6);
    EXPECT_NEAR(chiSquaredTest(700, 660, 1000).p, 0.0551856, 1e-6);
    EXPECT_EQ(chiSquaredTest(10, 10, 10).p, 1);
    EXPECT_EQ(chiSquaredTest(0, 0, 0).p, 1);
}

TEST(Statistics, McNemarIsExactAtAnySize) {
    EXPECT_NEAR(mcNemarTest(2, 10), 0.0385742, 1e-6);
    EXPECT_NEAR(mcNemarTest(20300, 20000), 0.1363745, 1e-6);
    EXPECT_EQ(mcNemarTest(7, 7), 1);
    EXPECT_EQ(mcNemarTest(0, 0), 1);
}

TEST(Statistics, PowerLawIsRecovered) {
    std::vector<double> values;
    for (int rank = 1; rank <= 8; ++rank) values.push_back(900 * std::pow(rank, -2.5));
    const PowerLaw fit = fitPowerLaw(values).value();
    EXPECT_NEAR(fit.scale, 900, 1e-6);
    EXPECT_NEAR(fit.exponent, 2.5, 1e-9);
    EXPECT_NEAR(fit.rSquared, 1, 1e-9);
    EXPECT_NEAR(fit.at(3), values[2], 1e-6);
    EXPECT_FALSE(fitPowerLaw(std::vector{9.0, 3.0}));
}

}  // namespace
}  // namespace wsdg
