#include <bit>
#include <set>

#include <gmock/gmock.h>

#include "base/strings.h"
#include "formats/open_corpus.h"
#include "game/edited_graph.h"
#include "game/flip.h"
#include "math/vector_ops.h"
#include "shared_resources.h"
#include "support/support.h"
#include "teach/scene_file.h"
#include "wsd/engine.h"

namespace wsdg {
namespace {

using testing::HasSubstr;

Engine engineOf(std::string_view preset) {
    return {teachingResources(), findPreset(preset).settings};
}

Document walkToTheBank() {
    return teachingResources().annotator().annotate(
        "After the loan, she gave the money up and walked from the bank to the river bank and the café.");
}

WhatIf everyKindOfWhatIf(const Document& document) {
    WhatIf whatIf{.pins = {{0, test::wordNet().senses(*document.terms[0].entry)[1]}}, .removed = {2}};
    whatIf.setEdge(4, 3, 0);
    whatIf.setEdge(4, 5, 2.5);
    auto& shares = whatIf.priors[3] = Profile(test::wordNet().senses(*document.terms[3].entry).size());
    shares[1] = 1;
    return whatIf;
}

TEST(WhatIfs, PayoffsAreThoseOfTheEditedWeights) {
    const Document document = walkToTheBank();
    for (const char* preset : {"wordnet", "paper", "classroom"}) {
        const Engine engine = engineOf(preset);
        const Replay original = engine.replay(document);
        const WhatIf whatIf = everyKindOfWhatIf(document);
        const Replay edited = engine.replayEdited(original, whatIf);
        EXPECT_EQ(edited.trajectory.back().profile,
                  engine.replay(document, {.whatIf = whatIf}).trajectory.back().profile);

        const Game& game = edited.wordGame.game;
        const Profile payoffs = game.payoffs(game.start);
        for (Player player = 0; player < game.layout.players(); ++player) {
            Profile expected(game.layout.count(player));
            for (const Contribution& part : contributions(original.wordGame.game, player, game.start)) {
                if (player != 2 && part.neighbour != 2)
                    addScaled(expected, whatIf.edge(player, part.neighbour), part.payoffs);
            }
            const auto own = game.layout.of(player, payoffs);
            EXPECT_THAT(Profile(own.begin(), own.end()),
                        testing::Pointwise(testing::FloatNear(1e-5F), expected))
                << preset;
        }
        EXPECT_EQ(edited.outcome.answer(0)->sense, whatIf.pins.at(0));
        EXPECT_EQ(test::wordNet().rank(edited.outcome.answer(3)->senseBeforeGame), 2);
    }
}

TEST(FlipSearch, FindsAsFewAsTryingEverySet) {
    const Document document = teachingResources().annotator().annotate(
        "The bass and the trout swam by the river bank near a waterfall.");
    std::set<std::size_t> sizes;
    for (const char* preset : {"wordnet", "paper"}) {
        const Engine engine = engineOf(preset);
        const Replay replay = engine.replay(document);
        const Game& game = replay.wordGame.game;
        const Player players = game.layout.players();
        std::vector<Outcome> without;
        for (unsigned set = 0; set < 1U << players; ++set) {
            WhatIf whatIf;
            for (Player player = 0; player < players; ++player) {
                if ((set >> player & 1) != 0) whatIf.removed.insert(player);
            }
            without.push_back(engine.replayEdited(replay, whatIf).outcome);
        }
        for (Player player = 0; player < players; ++player) {
            unsigned others = 0;
            for (const Edge& edge : neighbours(game, player)) others |= 1U << edge.index;
            std::size_t fewest = 0;
            for (unsigned set = 1; set < without.size(); ++set) {
                const std::size_t size = std::popcount(set);
                const bool flips = (set & ~others) == 0 &&
                                   without[set].answer(player)->sense != replay.outcome.answer(player)->sense;
                if (flips && (fewest == 0 || size < fewest)) fewest = size;
            }
            const Flip flip = findFlip(game, *replay.dynamics, engine.stoppingRule(), player);
            EXPECT_EQ(flip.removed.size(), fewest) << preset << player;
            EXPECT_TRUE(flip.isProven());
            sizes.insert(fewest);
            // Without the effort for a proof, it doesn't claim one.
            const Flip hasty = findFlip(game, *replay.dynamics, engine.stoppingRule(), player, {}, 0);
            EXPECT_TRUE(!hasty.isProven() || hasty.removed.size() == fewest);
        }
    }
    EXPECT_THAT(sizes, testing::IsSupersetOf({0, 1, 2}));
}

TEST(Classroom, OneContextWordFlipsTheSenseInEachPair) {
    const Corpus pairs = openCorpus(resourcePath("lessons/pairs.jsonl"), teachingResources(), {},
                                    [](const Error& error) { throw error; });
    const Engine engine = engineOf("classroom");
    std::vector<std::string> senses;
    for (const Document& document : pairs.documents) {
        const auto term =
            std::ranges::find(document.terms, document.id.substr(0, document.id.find(':')), &Term::lemma);
        senses.push_back(
            test::wordNet().name(engine.play(document).answer(term - document.terms.begin())->sense));
    }
    EXPECT_THAT(senses, testing::ElementsAreArray({"bank.n.01",   "bank.n.02",   "bass.n.08",  "bass.n.07",
                                                   "mouse.n.01",  "mouse.n.04",  "organ.n.01", "organ.n.05",
                                                   "palm.n.01",   "palm.n.03",   "pupil.n.01", "pupil.n.02",
                                                   "spring.n.02", "spring.n.03", "cell.n.02",  "cell.n.07",
                                                   "port.n.01",   "port.n.02",   "bark.n.01",  "bark.n.04"}));
}

TEST(SceneFile, BringsBackTheTextTheSettingsAndTheEdits) {
    const test::TempFolder folder;
    SavedScene scene{walkToTheBank(), Configuration::fromPreset("paper"), {}, 4};
    scene.whatIf = everyKindOfWhatIf(scene.document);
    scene.configuration.assign("iterations=3");
    scene.document.terms[0].gold = {scene.whatIf.pins[0]};
    teachingResources().annotator().parse(scene.document);
    const std::string text = toToml(scene, test::wordNet());
    const SavedScene read = readScene(folder.write("a.wsdg-scene", text), test::wordNet());
    EXPECT_EQ(read.whatIf, scene.whatIf);
    EXPECT_EQ(read.configuration.settings, scene.configuration.settings);
    EXPECT_EQ(toToml(read, test::wordNet()), text);

    const auto problem = [&](std::string_view from, std::string_view to) {
        return test::errorOf(
            [&] { readScene(folder.write("a.wsdg-scene", replaced(text, from, to)), test::wordNet()); });
    };
    EXPECT_EQ(problem("\n", "\r\n"), "no error");
    EXPECT_THAT(problem("format = 1", "format = 7"), HasSubstr("newer version"));
    EXPECT_THAT(problem("removed = [2]", "removed = [99]"),
                HasSubstr(":6: removed needs a whole number from 0 to"));
    EXPECT_THAT(problem("pins = [[0,", "pins = [[3,"), HasSubstr("isn't a sense of that word"));
    EXPECT_THAT(problem("After the loan, ", ""), HasSubstr("tokens needs a whole number"));
    EXPECT_THAT(problem("2.5", "-1"), HasSubstr("between 0 and 100"));
    EXPECT_THAT(problem("iterations = 3", "iterations = -3"), HasSubstr("iterations"));
}

}  // namespace
}  // namespace wsdg
