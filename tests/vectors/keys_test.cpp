#include "base/notice.h"
#include "experiment/vector_inspector.h"
#include "experiment/vector_making.h"
#include "vectors_test.h"

namespace wsdg {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class VectorKeys : public VectorsTest {
protected:
    ImportedTable imported(std::string_view content, std::string_view keyMap = {}) {
        const std::string name = std::to_string(++count_);
        return {{name, write(name, content), keyMap.empty() ? "" : write(name + ".map", keyMap)},
                test::wordNet(),
                {}};
    }
    /// The first value of the vectors of dog.n.01, of its synonym, and of dog.n.02.
    std::vector<float> dogs(std::string_view content, std::string_view keyMap = {}) {
        const SenseRecipe recipe = imported(content, keyMap).asSenses();
        std::vector<float> values;
        for (const char* key : {"dog%1:05:00::", "domestic_dog%1:05:00::", "dog%1:18:01::"}) {
            std::vector<float> vector(recipe.dimensions);
            recipe.fill(test::sense(key), vector);
            values.push_back(vector[0]);
        }
        return values;
    }

private:
    int count_ = 0;
};

TEST_F(VectorKeys, WordNetsOwnNamesNeedNoMap) {
    EXPECT_THAT(dogs("dog%1:05:00:: 7 1\ndog%1:18:01:: 8 1\n"), ElementsAre(7, 0, 8));
    EXPECT_THAT(dogs("dog%1:05:00::,domestic_dog%1:05:00::, 7 1\n"), ElementsAre(7, 7, 0));
    for (const std::string key : {"02084071-n", "n02084071", "wn:02084071n", "wn-3.0-02084071-n", "dog.n.01"})
        EXPECT_THAT(dogs(key + " 7 1\n"), ElementsAre(7, 7, 0)) << key;
    EXPECT_THAT(dogs("dog-wn-3.0-02084071-n 7 1\ndomestic_dog-wn-3.0-02084071-n 8 1\n"),
                ElementsAre(7, 8, 0));
}

TEST_F(VectorKeys, OtherNamesGoThroughAMap) {
    EXPECT_THAT(dogs("dog#2 7 1\ndog#1 8 1\n", "dog#2\tdog%1:05:00::\r\ndog#1\tdog%1:18:01::\r\n"),
                ElementsAre(7, 0, 8));
    EXPECT_THAT(dogs("bn:00015267n__Dog 7 1\n", "BabelNet,WordNet\nbn:00015267n,wn:02084071n\n"),
                ElementsAre(7, 7, 0));
    EXPECT_THAT(
        dogs("dog 6 1\nDomestic_dog_bn:00015267n 8 1\ndog_bn:00015267n 7 1\n", "02084071-n bn:00015267n\n"),
        ElementsAre(7, 8, 0));
    EXPECT_THAT(dogs("dog-wn-2.1-01752990-n 7 1\n", "wn-2.1-01752990-n dog%1:05:00::,\n"),
                ElementsAre(7, 0, 0));
    EXPECT_THAT(test::errorOf([&] { dogs("dog#1 7 1\n", "dog#1 hound\n"); }),
                HasSubstr("not a map to WordNet 3.0"));
}

TEST_F(VectorKeys, ForeignKeysAreReportedAndNeverGuessed) {
    for (const std::string key : {"dog#1", "bn:00015267n__Dog", "dog-wn-2.1-02084071-n"})
        EXPECT_THAT(test::errorOf([&] { dogs(key + " 7 1\n"); }), HasSubstr("give a key map")) << key;
    // The first is entity.n.01 in WordNet 3.1 too; the second is that version's dog.
    EXPECT_THAT(test::errorOf([&] { dogs("00001740-n 7 1\n02086723-n 8 1\n"); }),
                HasSubstr("1 of its 2 offsets aren't those of Princeton's WordNet 3.0"));
}

TEST_F(VectorKeys, DeConfsMapIsFoundBesideTheFileAndCoverageIsReported) {
    write("sense_key_map.txt", "dog#1\tdog%1:05:00::\n");
    const Settings settings{.senseVectors = write("deconf.txt", "1 2\ndog#1 3 4\n"),
                            .centring = Centring::None};
    std::string notice;
    setNoticeHandler([&](const std::string& text) { notice = text; });
    const SenseRows rows =
        resources()
            .senseVectors(settings, {})
            ->rows(std::vector{test::sense("dog%1:05:00::"), test::sense("dog%1:18:01::")}, {});
    setNoticeHandler({});
    EXPECT_THAT(copied(rows.vectors[rows.rowOf[0]]),
                ElementsAre(testing::FloatEq(0.6F), testing::FloatEq(0.8F)));
    EXPECT_THAT(copied(rows.vectors[rows.rowOf[1]]), ElementsAre(0, 0));
    EXPECT_THAT(notice, HasSubstr("covers 1 of WordNet's 206941 senses"));
}

TEST_F(VectorKeys, WordsAreFoundHoweverTheTableSpellsThem) {
    const WordTable words(
        imported("bank_NOUN 1 0\nbank_VERB 0 1\ngood-j 1 1\nNew_York 1 2\nice-cream 1 3\nriver 0 4\n")
            .table());
    EXPECT_EQ(words.rowOf("bank", Pos::Verb), 1);
    EXPECT_EQ(words.rowOf("bank", Pos::Adverb), noRow);
    EXPECT_EQ(words.rowOf("good", Pos::Adjective), 2);
    EXPECT_EQ(words.rowOf("new_york", Pos::Noun), 3);
    EXPECT_EQ(words.rowOf("ice_cream", Pos::Noun), 4);
    const Document document{
        .text = "x", .tokens = {{0, 1}}, .terms = {{.lemma = "river_bank"}, {.lemma = "cat"}}};
    const Matrix rows = words.rows(document, std::vector<std::uint32_t>{0, 1}, {});
    EXPECT_THAT(copied(rows[0]), ElementsAre(1, 1));
    EXPECT_THAT(copied(rows[1]), ElementsAre(0, 0));
}

TEST_F(VectorKeys, AnAddedTableGoesByItsName) {
    const std::string file = write("pets.txt", "dog 1 0\ncat 1 1\nbank -1 0\n");
    addVectorFile(resources(), {"pets", file}, {});
    const VectorInspector pets(resources(), "pets", {}, {});
    EXPECT_EQ(pets.info({}).words->covered, 6);  // Each is a noun and a verb.
    EXPECT_THAT(pets.nearest("Dog", 1, {}).rows, ElementsAre(ElementsAre(Cell("cat"), testing::_)));
    EXPECT_THAT(test::errorOf([&] { addVectorFile(resources(), {"pets", file}, {}); }), HasSubstr("already"));
    EXPECT_THAT(test::errorOf([&] { addVectorFile(resources(), {"lsa", file}, {}); }), HasSubstr("built-in"));
    EXPECT_THAT(test::errorOf([&] { addVectorFile(resources(), {"../up", file}, {}); }),
                HasSubstr("can't name"));
    EXPECT_NE(test::errorOf([&] { addVectorFile(resources(), {"bad", write("bad", "a 1 2\nb 1\n")}, {}); }),
              "no error");
    removeUserTable("pets");
    EXPECT_TRUE(userTables().empty());
    EXPECT_TRUE(std::filesystem::exists(file));
}

}  // namespace
}  // namespace wsdg
