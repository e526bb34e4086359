#include "io/data_sets.h"

#include "support/support.h"

namespace wsdg {
namespace {

TEST(DataSets, EveryFileIsPinnedAndEverySetCredited) {
    ASSERT_FALSE(allDataSets().empty());
    for (const DataSet& set : allDataSets()) {
        EXPECT_FALSE(set.licence.empty() || set.credit.empty() || set.files.empty()) << set.name;
        for (const DataFile& file : set.files) {
            EXPECT_THAT(file.url, testing::MatchesRegex("https://.*/[0-9a-f]{40}/.*"));
            EXPECT_THAT(file.sha256, testing::MatchesRegex("[0-9a-f]{64}"));
        }
    }
    EXPECT_EQ(findDataSet("all")->corpus, "wsd/ALL/ALL.data.xml");
}

}  // namespace
}  // namespace wsdg
