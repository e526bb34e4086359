#include "experiment/training_data.h"

#include "experiment/run.h"
#include "judged.h"

namespace wsdg {
namespace {

TEST(TrainingData, ARunOnItIsMarked) {
    Corpus corpus = test::corpusOfCases({{"bank", Pos::Noun, {1}}});
    Configuration configuration = Configuration::fromPreset();
    configuration.assign("sense-vectors=semcor-contexts");
    EXPECT_FALSE(isTrainedOn(configuration.settings, corpus));

    corpus.documents[0].isInTagCounts = true;
    EXPECT_FALSE(isTrainedOn(Settings(), corpus));
    for (const char* table : {"static", "trained", "learnt-payoffs"})
        EXPECT_TRUE(isTrainedOn({.senseVectors = table}, corpus)) << table;
    const std::vector outcomes = {Outcome(test::wordNet(), corpus.documents[0])};
    const auto run =
        runOfOutcomes(test::wordNet(), withSource(corpus, test::wordNet()), configuration, outcomes);
    EXPECT_TRUE(run.name.ends_with(trainingDataMark)) << run.name;
}

}  // namespace
}  // namespace wsdg
