#include <csignal>

#include "base/error.h"
#include "io/output_file.h"
#include "io/read_file.h"
#include "io/tensor_file.h"
#include "support/support.h"
#include "support/tar.h"

namespace wsdg {

using test::errorOf;
using testing::HasSubstr;

TEST(ReadText, DropsAByteOrderMark) {
    const test::TempFolder folder;
    EXPECT_EQ(readText(folder.write("a.txt", "\xEF\xBB\xBFnaïve"), megabyte), "naïve");
}

TEST(ReadText, NamesTheFileAndTheCause) {
    const test::TempFolder folder;
    const auto failure = [&](const std::filesystem::path& path) {
        return errorOf([&] { readText(path, megabyte); });
    };
    EXPECT_THAT(failure(folder.write("latin.txt", "one\ncaf\xE9\n")),
                HasSubstr("latin.txt:2: not UTF-8 text"));
    EXPECT_THAT(failure(folder.write("nul.txt", std::string("a\0b", 3))),
                HasSubstr("nul.txt:1: not UTF-8 text"));
    EXPECT_THAT(failure(folder / "none.txt"), HasSubstr("none.txt: can't open: No such file"));
    EXPECT_THAT(failure(folder.path()), HasSubstr("Is a directory"));
    EXPECT_EQ(failure("/dev/zero"), "/dev/zero: larger than the limit of 1 MB");
}

TEST(OutputFile, LeavesTheOldFileAloneUntilCommitted) {
    const test::TempFolder folder;
    const auto path = folder.write("out.txt", "old");
    OutputFile(path).write("new");
    EXPECT_EQ(folder.read("out.txt"), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
    writeFile(path, "new");
    EXPECT_EQ(folder.read("out.txt"), "new");
}

TEST(OutputFile, LeavesNothingWhenItsProcessIsKilled) {
    const test::TempFolder folder;
    const auto dieWriting = [&] {
        OutputFile file(folder / "out.txt");
        file.write("half");
        std::raise(SIGKILL);
    };
    EXPECT_EXIT(dieWriting(), testing::KilledBySignal(SIGKILL), "");
    EXPECT_TRUE(is_empty(folder.path()));
}

TEST(ReadArchive, ReadsNamesInAnyScript) {
    // A zip's header for one empty file, whose name of 9 bytes is marked as UTF-8.
    std::string zip = std::string("PK\3\4\24\0\0\10", 8) + std::string(22, '\0') + "été.txt" + "PK\1\2";
    zip[26] = 9;
    const test::TempFolder folder;
    std::string names;
    readArchive(folder.write("a.zip", zip), megabyte,
                [&](const std::string& name, const auto&) { names += name; });
    EXPECT_EQ(names, "été.txt");
}

TEST(Limits, HoldForArchivesAndTensorHeaders) {
    const test::TempFolder folder;
    const auto failure = [&](const std::string& tar) {
        return errorOf(
            [&] { readArchive(folder.write("a.tar", tar), megabyte, [](const auto&, const auto&) {}); });
    };
    const std::string half(megabyte / 2 + 1, 'x');
    EXPECT_THAT(failure(test::tarOf({{"a", half}, {"b", half}})), HasSubstr("limit of 1 MB"));
    EXPECT_THAT(failure(test::tarOf({100'001, {"a", ""}})), HasSubstr("limit of 100000 files"));

    const auto tensors = folder.write("a.safetensors", std::string("\0\0\0\x08\0\0\0\0", 8));
    resize_file(tensors, 200 * megabyte);
    EXPECT_THAT(errorOf([&] { TensorFile{tensors}; }), HasSubstr("limit of 100 MB"));
}

TEST(OutputFile, ReportsAFullDiskAndAMissingFolder) {
    EXPECT_THAT(errorOf([] { writeFile("/dev/full", "x"); }), HasSubstr("No space left"));
    EXPECT_THAT(errorOf([] { writeFile("/no/such/out.txt", "x"); }),
                HasSubstr("/no/such/out.txt: can't write"));
}

}  // namespace wsdg
