#include <cmath>
#include <random>
#include <utility>

#include <fmt/format.h>

#include "io/read_file.h"
#include "vectors/npz.h"
#include "vectors/vector_file.h"
#include "vectors_test.h"

namespace wsdg {
namespace {

using testing::HasSubstr;

std::string listed(const std::filesystem::path& path, const Job& job = {}) {
    const VectorTable table = openVectorFile(path, job);
    std::string text;
    for (std::uint32_t row = 0; row < table.keys().size(); ++row)
        text += fmt::format("{}: {}; ", table.keys()[row], fmt::join(table.vectors()[row], " "));
    return text;
}

std::string binaryRow(const std::string& key, const std::vector<float>& values) {
    return key + ' ' + std::string(reinterpret_cast<const char*>(values.data()), 4 * values.size());
}

const std::string twoWords = "dog: 1 -0.5 0.25; café: 0 2 3; ";

class VectorFiles : public VectorsTest {
protected:
    std::string refusal(std::string_view content) const {
        return test::errorOf([&] { listed(write("bad.vec", content)); });
    }
};

TEST_F(VectorFiles, EveryLayoutGivesTheSameTable) {
    const std::string dog = binaryRow("dog", {1, -0.5, 0.25});
    const std::string cafe = binaryRow("café", {0, 2, 3});
    int count = 0;
    for (const std::string& content : std::vector<std::string>{
             "2 3\ndog 1 -0.5 0.25\ncafé 0 2 3\n", "2 3\ndog 1 -0.5 0.25 \ncafé 0 2 3 \n",
             "dog 1 -0.5 0.25\ncafé 0 2 3",
             std::string(byteOrderMark) + "2 3\r\ndog 1 -0.5 0.25\r\n\r\ncafé 0 2 3\r\n",
             "dog 1 -0.5 0.25\rcafé 0 2 3\r", "\ndog\t1\t-5e-1\t.25\n  café  1e-60  +2  3.0\n\n",
             "2 3\n" + dog + '\n' + cafe + '\n', "2 3\n" + dog + cafe}) {
        EXPECT_EQ(listed(write(std::to_string(++count), content)), twoWords) << content;
    }
    for (const char* name : {"table.txt.gz", "table.txt.bz2", "table.txt.xz", "two-tables.zip/3d.txt",
                             "halves.npz", "doubles-by-columns.npz"}) {
        EXPECT_EQ(listed(test::fixture("vectors") / name), twoWords) << name;
    }
}

TEST_F(VectorFiles, KeysMayHoldSpacesDigitsOrAnyBytes) {
    EXPECT_EQ(listed(write("glove", ". . . 1 2\nat name@domain.com 3 4\n1984 5 6\n  7 8\n")),
              ". . .: 1 2; at name@domain.com: 3 4; 1984: 5 6; : 7 8; ");
    EXPECT_EQ(listed(write("latin", "1 2\n" + binaryRow("caf\xE9", {1, 2}))), "caf\xE9: 1 2; ");
}

TEST_F(VectorFiles, FaultsAreNamedWithTheirPlace) {
    EXPECT_THAT(refusal("a 1 2\nb 1\nc 1 2\n"), HasSubstr("bad.vec:2: the row of 'b' has length 1, not 2"));
    EXPECT_THAT(refusal("a 1 2\n\nb 1 2 3\n"), HasSubstr("bad.vec:3: the row of 'b' has length 3, not 2"));
    EXPECT_THAT(refusal("a 1 2\nb 1 2 c 1 2\n"), HasSubstr("bad.vec:2: the row of 'b' has 'c'"));
    EXPECT_THAT(refusal("2 2\na 1 2\nb nan 2\n"),
                HasSubstr(":3: the row of 'b' has 'nan', which is not a finite"));
    EXPECT_THAT(refusal("a 1 2\nb 1e99 2\n"), HasSubstr("'1e99', which is not a finite"));
    EXPECT_THAT(refusal("1 2\na 0,5 1,5\n"), HasSubstr(":2: the row of 'a' has '0,5'"));
    EXPECT_THAT(refusal("1 2\n" + binaryRow("a", {1, NAN})), HasSubstr("row 1, 'a', has NaN"));
    EXPECT_THAT(refusal("1 2\na 1 2\nb 1 2\n"), HasSubstr("more than the 1 rows that its header states"));
    EXPECT_THAT(refusal("My vectors\na 1 2\n"), HasSubstr(":1: not a vector file"));
    EXPECT_THAT(refusal("\xBA\x16\x4F\x2F\x0C"), HasSubstr("fastText model; give the .vec"));
    EXPECT_THAT(refusal(""), HasSubstr("holds no vectors"));
    EXPECT_THAT(refusal("1 70000\n"), HasSubstr("limit of 65536 dimensions"));
    EXPECT_THAT(refusal("90000000 3\n"), HasSubstr("limit of 50000000 rows"));
    saveVectorFile(folder / "wide.npz", {{"a"}, Matrix(1, 70000)}, {});
    EXPECT_THAT(test::errorOf([&] { listed(folder / "wide.npz"); }), HasSubstr("of 65536 dimensions"));
    EXPECT_THAT(test::errorOf([] { listed(test::fixture("vectors/pickled.npz")); }),
                HasSubstr(".astype(str)"));
    EXPECT_THAT(test::errorOf([] { listed(test::fixture("vectors/two-tables.zip")); }),
                HasSubstr("it holds 1d.txt, 3d.txt"));
}

TEST_F(VectorFiles, NoCutFileIsTakenForWhole) {
    EXPECT_THAT(refusal("3 2\na 1 2\nb 1 2\n"), HasSubstr("ends after 2 of its 3 rows; get a whole copy"));
    EXPECT_THAT(refusal("a 1 2 3\nb 1 2"), HasSubstr("if the file is cut short"));
    for (const std::string& whole :
         {"2 3\n" + binaryRow("dog", {1, 2, 3}) + binaryRow("cat", {4, 5, 6}),
          readBytes(test::fixture("vectors/table.txt.xz"), megabyte),
          readBytes(test::fixture("vectors/halves.npz"), megabyte).substr(0, 250)}) {
        for (std::size_t size = 1; size < whole.size(); size += 3)
            EXPECT_NE(refusal(whole.substr(0, size)), "no error") << size;
    }
}

TEST_F(VectorFiles, NpzArraysMustAgree) {
    Matrix vectors(1, 2);
    const auto refusalOf = [&](const std::string& name, const std::vector<std::string>& labels) {
        NpzWriter writer(folder / name);
        if (!labels.empty()) writer.add("labels", labels);
        writer.add("vectors", vectors.view());
        writer.commit();
        return test::errorOf([&] { listed(folder / name); });
    };
    EXPECT_THAT(refusalOf("a.npz", {"a", "b"}), HasSubstr("has 2 labels for 1 vectors"));
    EXPECT_THAT(refusalOf("b.npz", {}), HasSubstr("'labels' is missing; it has 'vectors'"));
    vectors[0][1] = NAN;
    EXPECT_THAT(refusalOf("c.npz", {"a"}), HasSubstr("NaN or infinity at [0, 1]"));
}

// The text is longer than the reader's buffer, so some row straddles two reads.
TEST_F(VectorFiles, RandomTablesSurviveEachFormatExactly) {
    std::mt19937 random(1);
    KeyedRows rows{.vectors = Matrix(3000, 300)};
    for (std::size_t row = 0; row < rows.vectors.rows(); ++row)
        rows.keys.push_back(fmt::format("wörd{}", row));
    std::generate_n(rows.vectors.data(), rows.vectors.size(),
                    [&] { return std::normal_distribution<float>()(random); });
    for (const char* name : {"t.txt", "t.bin", "t.npz"}) {
        saveVectorFile(folder / name, rows, {});
        const VectorTable table = openVectorFile(folder / name, {.threads = 3});
        ASSERT_EQ(table.keys().size(), rows.keys.size());
        EXPECT_EQ(table.keys().find("wörd2999"), 2999);
        EXPECT_TRUE(
            std::equal(rows.vectors.data(), rows.vectors.data() + rows.vectors.size(), table.vectors().data))
            << name;
    }
}

TEST_F(VectorFiles, AFileIsConvertedOnceUntilItChanges) {
    int reports = 0;
    const Job job{.onProgress = [&](const Progress&) { ++reports; }};
    listed(write("t", "a 1 2\n"), job);
    EXPECT_GT(std::exchange(reports, 0), 0);
    listed(folder / "t", job);
    EXPECT_EQ(reports, 0);
    EXPECT_EQ(listed(write("t", "ab 3 4\n")), "ab: 3 4; ");
}

TEST_F(VectorFiles, TheCopyOfAFileThatIsGoneLeavesTheCache) {
    const auto copies = [] {
        return std::distance(std::filesystem::directory_iterator(cacheFolder() / "converted"), {});
    };
    listed(write("first", "a 1 2\n"));
    const auto before = copies();
    std::filesystem::remove(folder / "first");
    listed(write("second", "a 1 2\n"));
    EXPECT_LE(copies(), before);
}

}  // namespace
}  // namespace wsdg
