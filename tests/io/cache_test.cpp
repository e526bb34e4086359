#include "io/cache.h"

#include <atomic>
#include <thread>

#include "base/parallel.h"
#include "io/string_table.h"
#include "support/support.h"

namespace wsdg {

class Cache : public testing::Test {
protected:
    float open(const std::string& recipe) {
        const auto build = [&](TensorWriter& writer) {
            ++builds;
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
            writer.add("values", std::vector<float>(100, 2.5F), {10, 10});
        };
        return openCached({.name = "x", .recipe = recipe, .folder = folder.path()}, {}, build)
            .view<float>("values")[99];
    }

    test::TempFolder folder;
    std::atomic<int> builds = 0;
};

TEST_F(Cache, IsBuiltOnceByManyAtOnce) {
    parallelFor(4, {.threads = 4}, [&](std::size_t) { EXPECT_EQ(open("1"), 2.5F); });
    EXPECT_EQ(builds, 1);
}

TEST_F(Cache, IsRebuiltWhenOutdatedCutOrAltered) {
    open("1");
    open("2");
    EXPECT_EQ(builds, 2);
    std::string bytes = folder.read("x.safetensors");
    for (const std::size_t size : {std::size_t{0}, std::size_t{20}, bytes.size() - 1}) {
        folder.write("x.safetensors", bytes.substr(0, size));
        EXPECT_EQ(open("2"), 2.5F);
    }
    bytes.back() ^= 1;
    folder.write("x.safetensors", bytes);
    EXPECT_EQ(open("2"), 2.5F);
    EXPECT_EQ(builds, 6);
}

TEST(StringTable, FindsTheFirstOfEqualStrings) {
    const test::TempFolder folder;
    TensorWriter writer;
    StringTable::write(writer, "t", std::vector<std::string>{"b", "", "a", "b"});
    writer.save(folder / "t");
    const TensorFile file(folder / "t");
    const StringTable table(file, "t");
    EXPECT_EQ(table[3], "b");
    EXPECT_EQ(table.find("b"), 0U);
    EXPECT_EQ(table.find(""), 1U);
    EXPECT_EQ(table.find("c"), std::nullopt);
}

}  // namespace wsdg
