#include "base/strings.h"

#include "base/error.h"
#include "support/support.h"

namespace wsdg {

using testing::ElementsAre;

TEST(Strings, LinesEndInAnyConvention) {
    EXPECT_THAT(lines("a\nb\r\n\nc\rd"), ElementsAre("a", "b", "", "c", "d"));
}

TEST(Strings, SplitKeepsEmptyPartsAndFieldsDoesNot) {
    EXPECT_THAT(split("a,,b,", ','), ElementsAre("a", "", "b", ""));
    EXPECT_THAT(fields(" a \t b "), ElementsAre("a", "b"));
}

TEST(Strings, ANumberIsTheWholeText) {
    EXPECT_EQ(parseNumber<double>("1.5"), 1.5);
    EXPECT_EQ(parseNumber<int>("1.5"), std::nullopt);
    EXPECT_EQ(parseNumber<int>(""), std::nullopt);
}

TEST(Error, IsOneLineWhateverItQuotes) {
    EXPECT_STREQ(Error(placeOf("a.txt", 3), inQuotes("x\n\x1b[1m")).what(), "a.txt:3: 'x  [1m'");
}

}  // namespace wsdg
