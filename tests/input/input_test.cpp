#include "input/input.h"

#include <fmt/format.h>
#include <unistd.h>

#include "base/strings.h"
#include "support/support.h"

namespace wsdg {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

class Input : public testing::Test {
protected:
    // "id=text" for each document, and "!message" for each bad record, with the folder left out.
    std::vector<std::string> read(const std::filesystem::path& path,
                                  InputFormat format = InputFormat::Detect) {
        std::vector<std::string> events;
        const auto add = [&](const std::string& event) {
            events.push_back(replaced(event, folder.path().string() + '/', ""));
        };
        const auto onRecord = [&](Record record) {
            add(record.document.id + '=' + record.document.text);
            last = std::move(record);
        };
        readInput(path, format, test::wordNet(),
                  {onRecord, [&](const Error& error) { add('!' + std::string(error.what())); }}, {});
        return events;
    }
    std::vector<std::string> readFile(std::string_view name, std::string_view content) {
        return read(folder.write(name, content));
    }

    test::TempFolder folder;
    Record last;
};

std::string row(std::string_view id, std::string_view form, std::string_view head = "_",
                std::string_view misc = "_") {
    return fmt::format("{}\t{}\t_\t_\t_\t_\t{}\t_\t_\t{}\n", id, form, head, misc);
}

TEST_F(Input, AFileOfTextIsOneDocumentAsItWasSaved) {
    EXPECT_THAT(readFile("a.txt", "\uFEFF# Title\r\n\r\n{Some} text"),
                ElementsAre("a.txt=# Title\r\n\r\n{Some} text"));
    EXPECT_TRUE(last.hadByteOrderMark);
    EXPECT_THAT(readFile("empty", ""), ElementsAre("empty="));
    EXPECT_THAT(read(folder.write("b", "one\n\ntwo"), InputFormat::Lines), ElementsAre("b:1=one", "b:3=two"));
}

TEST_F(Input, JsonLinesAreReadWhateverEndsThem) {
    for (const std::string_view end : {"\n", "\r\n", "\r"}) {
        const std::string lines =
            "\uFEFF\n{\"id\":\"a\",\"text\":\"x\\ny\"}\n \n{\"id\":7,\"text\":\"\"}\n{\"text\":\"z\"}";
        EXPECT_THAT(readFile("batch", replaced(lines, "\n", end)), ElementsAre("a=x\ny", "7=", "batch:5=z"));
    }
}

TEST_F(Input, ABadRecordIsReportedAndTheOthersAreRead) {
    EXPECT_THAT(
        readFile("b.jsonl",
                 "{\"text\":\n{\"text\":3}\n\xFF\n[1]\n{\"id\":[],\"text\":\"\"}\n{\"id\":\"ok\",\"text\":"
                 "\"t\"}\n"),
        ElementsAre(StartsWith("!b.jsonl:1: not valid JSON"), StartsWith("!b.jsonl:2: expected an object"),
                    StartsWith("!b.jsonl:3: not UTF-8"), StartsWith("!b.jsonl:4: expected an object"),
                    StartsWith("!b.jsonl:5: \"id\""), "ok=t"));
    EXPECT_THAT(readFile("list.json", "[\n{\"text\":\"a\"},\n]"),
                ElementsAre(HasSubstr("one whole object on each line")));
}

TEST_F(Input, RefusesWhatIsNotTextOrIsTooLong) {
    for (const std::string name : {"a.txt", "a.jsonl", "a.conllu"})
        EXPECT_THAT(readFile(name, std::string("\x89PNG\r\n\x1A\n\0\0\n\xFF\n", 13)),
                    ElementsAre(StartsWith('!' + name + ":1: not UTF-8 text")));
    EXPECT_THAT(readFile("big", std::string(documentLimit + 1, 'a')),
                ElementsAre("!big: larger than the limit of 16 MB"));
    EXPECT_THAT(read(folder / "absent"), ElementsAre(StartsWith("!absent: can't open")));
}

TEST_F(Input, AFolderIsReadInTheOrderOfItsNames) {
    std::filesystem::create_directories(folder / "b");
    folder.write("c.txt", "third");
    folder.write("b/x.jsonl", R"({"id":"j","text":"second"})");
    folder.write("b/y.bin", "\xFF");
    folder.write("a.txt", "first");
    folder.write(".hidden", "no");
    folder.write("a.gold.key.txt", "no");
    EXPECT_THAT(read(folder.path()),
                ElementsAre("a.txt=first", "j=second", StartsWith("!b/y.bin:1"), "c.txt=third"));
}

TEST_F(Input, ConlluGivesBackItsText) {
    const std::string conllu = "# newdoc id = one\n" + row("1-2", "don't") + row("1", "do", "3") +
                               row("2", "n't", "3") + row("3", "go", "0", "SpaceAfter=No") +
                               row("3.1", "ghost") + row("4", "!", "3") + "\n# text = a,  b\n" +
                               row("1", "a") + row("2", ",") + row("3", "b") + "\n# newdoc\n" +
                               row("1-2", "won't") + row("1", "will") + row("2", "not");
    for (const std::string& variant : {conllu, "\uFEFF" + replaced(conllu, "\n", "\r\n")})
        EXPECT_THAT(readFile("t", variant), ElementsAre("one=don't go!\na,  b", "t:14=won't"));
    EXPECT_EQ(last.document.textOf(last.document.tokens[1]), "won't");
}

TEST_F(Input, ABadConlluDocumentNamesItsLine) {
    const std::string next = "\n# newdoc id = d\n";
    EXPECT_THAT(
        readFile("t.conllu", row("1", "a", "5") + next + row("2", "b") + next + "1 c _\n" + next +
                                 row("1", "d", "x") + next + row("1", "e")),
        ElementsAre(StartsWith("!t.conllu:1: the head 5"), StartsWith("!t.conllu:4: expected word number 1"),
                    StartsWith("!t.conllu:7: CoNLL-U has 10 fields"), StartsWith("!t.conllu:10: the head"),
                    "d=e"));
}

TEST_F(Input, APipeGivesEachRecordBeforeTheNextArrives) {
    std::array<int, 2> ends{};
    ASSERT_EQ(::pipe(ends.data()), 0);
    std::vector<std::string> pieces = {"", "\n", "xt\":\"b\"}\r", "{\"text\":\"a\"}\n{\"te"};
    std::string events;
    const auto sendMore = [&] {
        events += '.';
        const std::string& piece = pieces.back();
        EXPECT_EQ(piece.empty() ? ::close(ends[1]) : ::write(ends[1], piece.data(), piece.size()),
                  std::ssize(piece));
        pieces.pop_back();
    };
    const RecordSink sink{[&](const Record& record) { events += record.document.text; },
                          [&](const Error& error) { events += error.what(); }, sendMore};
    readInput(fmt::format("/dev/fd/{}", ends[0]), InputFormat::Detect, test::wordNet(), sink, {});
    ::close(ends[0]);
    EXPECT_EQ(events, ".a.b..");
}

TEST_F(Input, AFailureOfTheSinkIsNoBadRecord) {
    const RecordSink sink{[](const Record&) { throw Error("the disk is full"); },
                          [](const Error&) { ADD_FAILURE(); }};
    EXPECT_EQ(test::errorOf([&] {
                  readInput(folder.write("a.jsonl", R"({"text":"a"})"), InputFormat::Detect, test::wordNet(),
                            sink, {});
              }),
              "the disk is full");
}

}  // namespace
}  // namespace wsdg
