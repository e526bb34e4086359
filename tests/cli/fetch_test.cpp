#include "io/data_sets.h"
#include "io/read_file.h"
#include "support/loopback_server.h"
#include "support/program.h"
#include "support/support.h"

namespace wsdg::test {
namespace {

class Fetch : public testing::Test {
protected:
    /// With an empty cache, and `mirror` in place of the sources.
    ProgramResult wsdg(const LoopbackServer& mirror, const std::vector<std::string>& arguments) const {
        return runWsdg(
            arguments, {},
            {"WSDG_DATA=", "WSDG_MIRROR=" + mirror.url(), "XDG_CACHE_HOME=" + cache.path().string()});
    }

    const TempFolder cache;
};

TEST_F(Fetch, AnAlteredDownloadIsNeverUsed) {
    const LoopbackServer mirror([](const HttpRequest&) {
        return HttpResponse{.body = std::string(findDataSet("semeval2007")->files[0].size, ' ')};
    });
    const ProgramResult result = wsdg(mirror, {"fetch", "semeval2007"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, testing::HasSubstr("SHA-256"));
    expectRefusal(wsdg(mirror, {"evaluate", "semeval2007"}), 1, "`wsdg fetch semeval2007`");
    expectRefusal(wsdg(mirror, {"fetch", "semeval2007", "nonesuch"}), 2, "no data set is called 'nonesuch'");
}

TEST_F(Fetch, ASetIsUsedByNameOnlyWhileItIsSound) {
    SKIP_WITHOUT_PUBLIC_DATA();
    const LoopbackServer mirror([](const HttpRequest& request) {
        return fileResponse(request, readBytes(publicData(request.target.substr(1)), megabyte));
    });
    const std::vector<std::string> score = {"evaluate", "SemEval2007", "--answers",
                                            publicData("wsd/semeval2007/semeval2007.gold.key.txt")};
    EXPECT_THAT(wsdg(mirror, {"fetch", "semeval2007"}).err, testing::HasSubstr("Licence: None stated"));
    EXPECT_THAT(wsdg(mirror, {"fetch"}).out, testing::ContainsRegex("semeval2007 +0.2 +present"));
    EXPECT_EQ(wsdg(mirror, score).status, 0);

    std::filesystem::resize_file(cache / "wsdg/data/wsd/semeval2007/semeval2007.gold.key.txt", 1000);
    expectRefusal(wsdg(mirror, score), 1, "damaged");
    EXPECT_EQ(wsdg(mirror, {"fetch", "semeval2007"}).status, 0);
    EXPECT_EQ(mirror.requests().size(), 3);
    EXPECT_EQ(wsdg(mirror, score).status, 0);
}

}  // namespace
}  // namespace wsdg::test
