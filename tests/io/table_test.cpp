#include "io/table.h"

#include <nlohmann/json.hpp>

#include "support/support.h"

namespace wsdg {

TEST(Table, AlignsTextLeftAndNumbersRight) {
    const Table table{{{"Word"}, {"F1", 1}}, {{"café", 65.21}, {"banking", 7.0}, {"none", {}}}};
    EXPECT_EQ(toText(table), "Word       F1\ncafé     65.2\nbanking   7.0\nnone\n");
}

TEST(Table, APValueIsNeverShownAsZero) {
    const Table table{{{"χ² p", 4, "p", true}}, {{3e-9}, {0.0123}}};
    EXPECT_EQ(toText(table), "   χ² p\n<0.0001\n 0.0123\n");
    EXPECT_THAT(toLatex(table), testing::HasSubstr("$\\chi^2$ p"));
    EXPECT_THAT(toCsv(table), testing::HasSubstr("3e-09"));
}

TEST(Table, TextStaysTextInEveryForm) {
    const Table table{{{"Lemma name"}, {"Count"}}, {{"=1+\"<b>\\x_%", -2.0}}};
    EXPECT_EQ(toCsv(table), "Lemma name,Count\n\"'=1+\"\"<b>\\x_%\",-2\n");
    EXPECT_THAT(toHtml(table), testing::HasSubstr("<td>=1+&quot;&lt;b&gt;\\x_%</td>"));
    EXPECT_THAT(toLatex(table),
                testing::HasSubstr("\\textless{}b\\textgreater{}\\textbackslash{}x\\_\\% & -2"));
    EXPECT_EQ(toJson(table).dump(), R"([{"lemma_name":"=1+\"<b>\\x_%","count":-2}])");
}

}  // namespace wsdg
