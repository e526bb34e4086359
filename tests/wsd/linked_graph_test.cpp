#include "wsd/linked_graph.h"

#include "base/strings.h"
#include "experiment/setting_table.h"
#include "support/support.h"
#include "wsd/dependency_graph.h"
#include "wsd/engine.h"

namespace wsdg {
namespace {

Resources& linkedResources() {
    static Resources resources;
    return resources;
}

EntryId nounEntry(std::string_view lemma) {
    return *test::wordNet().findEntry(lemma, Pos::Noun);
}

TEST(DependencyGraph, WeightsFallWithTheArcsBetweenWords) {
    const Annotator& annotator = linkedResources().annotator();
    Document document = annotator.annotate("Big dogs chase small cats. Birds sing.");
    const std::vector<std::uint32_t> terms = {0, 1, 2, 3, 4, 5, 6};
    const auto rowOfBig = [&] {
        const SparseMatrix weights = dependencyWeights(document, terms, annotator);
        std::vector<float> row(terms.size());
        for (const Edge edge : weights[0]) row[edge.index] = edge.value;
        return row;
    };
    EXPECT_THAT(rowOfBig(), testing::ElementsAre(0, 1, 0.5, 0, 0.25, 0, 0));
    document.tokens[0].head = 4;  // The user's own tree comes first.
    EXPECT_THAT(rowOfBig(), testing::ElementsAre(0, 0, 0, 0, 1, 0, 0));
}

TEST(LinkedGraphs, OfferNoChoiceOfWordVectors) {
    const Setting& setting = findSetting("word-vectors");
    EXPECT_TRUE(setting.applies({.graph = GraphKind::Similarity}));
    EXPECT_FALSE(setting.applies({.graph = GraphKind::Dependency}));
    EXPECT_FALSE(setting.applies({.graph = GraphKind::Cooccurrence}));
}

TEST(Cooccurrence, FollowsTheCorpusAsItChanges) {
    const test::TempFolder folder;
    const std::string text =
        "The dog saw a cat. A dog met the cat. The bird ate a seed. A bird found seeds. A dog is no bird.";
    const auto count = [&](const std::string& content) {
        return Cooccurrence(folder.write("corpus.txt", content), test::wordNet(),
                            linkedResources().annotator(), {}, {});
    };
    const Cooccurrence first = count(text);
    EXPECT_GT(first.association(nounEntry("dog"), nounEntry("cat")), 0);
    EXPECT_EQ(first.association(nounEntry("dog"), nounEntry("cat")),
              first.association(nounEntry("cat"), nounEntry("dog")));
    EXPECT_EQ(first.association(nounEntry("dog"), nounEntry("bird")), 0);
    EXPECT_EQ(first.association(nounEntry("cat"), nounEntry("bird")), 0);
    EXPECT_EQ(count(replaced(text, "cat", "horse")).association(nounEntry("dog"), nounEntry("cat")), 0);
}

TEST(LinkedGraphs, MoveAWordTowardsItsNeighbours) {
    const Document document = linkedResources().annotator().annotate("The bank lent money.");
    const auto shareOfFinancialBank = [&](const Settings& settings) {
        return Engine(linkedResources(), settings).play(document).shares(0)[1];
    };
    for (const GraphKind graph : {GraphKind::Dependency, GraphKind::Cooccurrence})
        EXPECT_GT(shareOfFinancialBank({.graph = graph}), shareOfFinancialBank({.iterations = 0}) + 0.02);
}

}  // namespace
}  // namespace wsdg
