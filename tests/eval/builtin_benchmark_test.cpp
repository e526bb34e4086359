#include "eval/builtin_benchmark.h"

#include <algorithm>

#include "base/strings.h"
#include "lexicon/held_out.h"
#include "lexicon/illustration.h"
#include "support/support.h"

namespace wsdg {
namespace {

TEST(BuiltinBenchmark, HasOneHeldOutInstanceInEachDocument) {
    const WordNet& wordNet = test::wordNet();
    const Corpus corpus = builtinBenchmark(wordNet);
    EXPECT_GT(corpus.documents.size(), 4000);
    StringSet ids;
    for (const Document& document : corpus.documents) {
        SCOPED_TRACE(document.text);
        const auto isInstance = [](const Term& term) { return !term.id.empty(); };
        ASSERT_EQ(std::ranges::count_if(document.terms, isInstance), 1);
        const Term& instance = *std::ranges::find_if(document.terms, isInstance);
        const SynsetId synset = wordNet.synsetOf(instance.gold.at(0));
        ASSERT_TRUE(ids.insert(instance.id).second);
        ASSERT_EQ(instance.entry, wordNet.entryOf(instance.gold[0]));
        ASSERT_TRUE(findIllustration(wordNet, synset, document.textOf(instance)));
        ASSERT_THAT(wordNet.allExamples(synset), testing::Contains(document.text));
        ASSERT_THAT(HeldOut().usableExamples(wordNet, synset),
                    testing::Not(testing::Contains(document.text)));
        ASSERT_TRUE(std::ranges::is_sorted(document.terms, {}, &Term::firstToken));
    }
}

}  // namespace
}  // namespace wsdg
