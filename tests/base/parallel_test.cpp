#include "base/parallel.h"

#include <atomic>

#include "base/error.h"
#include "base/memo.h"
#include "support/support.h"

namespace wsdg {

TEST(Parallel, VisitsEveryIndexOnceAndReportsProgress) {
    std::vector<int> visits(1000);
    std::size_t reported = 0;
    const Job job{.onProgress = [&](const Progress& progress) { reported = progress.done; }, .threads = 4};
    parallelFor(visits.size(), job, [&](std::size_t index) { ++visits[index]; }, "Counting");
    EXPECT_EQ(std::ranges::count(visits, 1), 1000);
    EXPECT_EQ(reported, 1000U);
}

TEST(Parallel, PassesOnAFailure) {
    const auto failAtSeven = [](std::size_t index) {
        if (index == 7) throw Error("seven");
    };
    EXPECT_EQ(test::errorOf([&] { parallelFor(100, {.threads = 3}, failAtSeven); }), "seven");
}

TEST(Parallel, PassesOnTheFailureOfTheLowestIndex) {
    std::atomic_flag hasLaterFailed;
    const auto fail = [&](std::size_t index) {
        if (index == 0) hasLaterFailed.wait(false);
        hasLaterFailed.test_and_set();
        hasLaterFailed.notify_all();
        throw Error(std::to_string(index));
    };
    EXPECT_EQ(test::errorOf([&] { parallelFor(2, {.threads = 2}, fail); }), "0");
}

TEST(Parallel, StopsWhenCancelled) {
    std::stop_source source;
    int visits = 0;
    const auto cancel = [&](std::size_t) { visits += source.request_stop() ? 1 : 100; };
    EXPECT_THROW(parallelFor(100, {.stop = source.get_token(), .threads = 1}, cancel), Cancelled);
    EXPECT_EQ(visits, 1);
}

TEST(BothOf, GivesEachResultItsPlaceAndThrowsTheFirstFailure) {
    for (const int threads : {1, 2}) {
        const Job job{.threads = threads};
        EXPECT_EQ(bothOf(job, [] { return 1; }, [] { return 'b'; }), std::pair(1, 'b'));
        EXPECT_THROW(bothOf(
                         job, []() -> int { throw std::range_error(""); },
                         []() -> int { throw std::domain_error(""); }),
                     std::range_error);
    }
}

TEST(Memo, MakesAValueOnceAndForgetsTheLeastRecent) {
    Memo<int> memo(2);
    int made = 0;
    const auto get = [&](const std::string& key) {
        return *memo.get(key, [&] { return std::make_shared<int>(++made); });
    };
    const std::vector values = {get("a"), get("b"), get("a"), get("c"), get("a"), get("b")};
    EXPECT_THAT(values, testing::ElementsAre(1, 2, 1, 3, 1, 4));
}

}  // namespace wsdg
