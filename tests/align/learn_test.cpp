#include <numeric>

#include "learn/network.h"
#include "learn/preparation.h"
#include "math/vector_ops.h"
#include "support/support.h"

namespace wsdg::learn {
namespace {

TEST(Classifiers, EachSeparatesThreeCloudsAndSurvivesSaving) {
    std::mt19937 random(1);
    Matrix points(300, 2);
    std::vector<std::uint8_t> classes;
    for (std::size_t row = 0; row < points.rows(); ++row) {
        classes.push_back(std::array<std::uint8_t, 3>{3, 0, 2}[row % 3]);  // Class 1 is never seen.
        for (std::size_t axis = 0; axis < 2; ++axis)
            points[row][axis] = std::normal_distribution<float>(row % 3 == axis ? 2 : -1, 0.4F)(random);
    }
    Examples examples{points, classes, 4, std::vector<std::uint32_t>(200)};
    std::iota(examples.rows.begin(), examples.rows.end(), 0);
    const Candidate network{"network", [](const Examples& given, const Job& job) {
                                std::vector<Network> members;
                                members.push_back(trainNetwork(Network::random(2, 8, 4, 0), given,
                                                               {.epochs = 100, .rate = 0.05F}, job));
                                return std::make_unique<Committee>(std::move(members));
                            }};
    const test::TempFolder folder;
    for (const Candidate& candidate : {logisticRegressions().back(), supportVectorMachines(2).back(),
                                       decisionTrees().back(), randomForests(2).back(), network}) {
        const auto trained = candidate.train(examples, {});
        TensorWriter writer;
        trained->save(writer);
        writer.save(folder / "saved");
        const Matrix answers = loadClassifier(TensorFile(folder / "saved"), 2, 4)->probabilities(points, {});
        int right = 0;
        for (std::size_t row = 200; row < 300; ++row) right += argmax(answers[row]) == classes[row] ? 1 : 0;
        EXPECT_GE(right, 96) << candidate.settings;
        EXPECT_NEAR(sum(answers[0]), 1, 1e-4);
    }
}

TEST(Balancing, SamplingEvensTheClasses) {
    const std::vector<std::uint8_t> classes = {0, 2, 2, 2, 2, 2, 1, 1, 0};
    const std::vector<std::uint32_t> rows = {0, 1, 2, 3, 4, 5, 6, 7};
    std::mt19937 random(0);
    const auto more = upsampled(rows, classes, random);
    EXPECT_THAT(classSizes(more, classes, 4), testing::ElementsAre(5, 5, 5, 0));
    EXPECT_THAT(more, testing::Not(testing::Contains(8)));
    EXPECT_THAT(classSizes(undersampled(rows, classes, 1, random), classes, 3),
                testing::ElementsAre(1, 2, 3));
}

TEST(LogisticRegression, GivesTwoClassesTheirTrueShares) {
    const Matrix features(400, 1);
    std::vector<std::uint8_t> classes(features.rows());
    std::vector<std::uint32_t> rows;
    for (std::uint32_t row = 0; row < features.rows(); ++row) {
        classes[row] = row % 4 == 0 ? 2 : 0;
        rows.push_back(row);
    }
    const auto classifier = logisticRegressions().back().train({features, classes, 3, rows}, {});
    EXPECT_NEAR(classifier->probabilities(features, {})[0][2], 0.25, 0.02);
}

}  // namespace
}  // namespace wsdg::learn
