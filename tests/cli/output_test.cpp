#include <string>
#include <vector>

#include "support/program.h"
#include "support/support.h"

namespace wsdg::test {
namespace {

TEST(CommandOutputs, NeverReplaceAnInput) {
    const TempFolder folder;
    const std::string text = "bank\tn\tland by a river\ta shore\texact\n";
    const std::string kept = folder.write("kept.tsv", text);
    const std::string other = folder.write("other.tsv", text);
    const std::vector<std::vector<std::string>> commands = {
        {"align", "link", other, kept, "-o", kept},
        {"align", "predict", "neutral", kept, "-o", kept},
        {"align", "train", kept, "--language", "en", "-o", kept},
        {"pairs", "score", kept, "--predictions", kept},
        {"pairs", "evaluate", other, "--train", kept, "--scores", kept},
        {"grid", "first-look", "--workspace", kept, "-o", kept},
        {"vectors", "export", kept, "-o", kept},
        {"annotator", "train", kept, "sample", "-o", kept}};
    for (const auto& command : commands) {
        SCOPED_TRACE(command[0] + ' ' + command[1]);
        expectRefusal(runWsdg(command), 2, "is an input too");
        EXPECT_EQ(folder.read("kept.tsv"), text);
    }
}

TEST(CommandOutputs, NeverReplaceTheSettingsFile) {
    const TempFolder folder;
    const std::string kept = folder.write("kept.toml", "iterations = 2\n");
    for (std::vector<std::string> command : {std::vector<std::string>{"disambiguate", "--text", "bank", "-o"},
                                             {"grid", "first-look", "-o"},
                                             {"reproduce", "-o"},
                                             {"vectors", "export", "embedded", "-o"},
                                             {"pairs", "score", "pairs.tsv", "--scores"}}) {
        command.insert(command.end(), {kept, "--config", kept});
        expectRefusal(runWsdg(command), 2, "is an input too");
        EXPECT_EQ(folder.read("kept.toml"), "iterations = 2\n");
    }
}

TEST(CommandOutputs, NeverReplaceTheGoldKeyBesideACorpus) {
    const TempFolder folder;
    const std::string corpus = folder.write("c.data.xml", "<corpus/>");
    const std::string key = folder.write("c.gold.key.txt", "kept");
    expectRefusal(runWsdg({"disambiguate", corpus, "--format", "key", "-o", key}), 2, "is an input too");
    expectRefusal(runWsdg({"grid", "first-look", "--corpus", corpus, "-o", key}), 2, "is an input too");
    EXPECT_EQ(folder.read("c.gold.key.txt"), "kept");
}

}  // namespace
}  // namespace wsdg::test
