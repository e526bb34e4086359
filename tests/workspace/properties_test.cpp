#include <algorithm>
#include <atomic>
#include <cmath>
#include <numeric>
#include <random>

#include <fmt/format.h>

#include "base/error.h"
#include "corpus/conllu.h"
#include "experiment/setting_table.h"
#include "formats/output.h"
#include "runs.h"
#include "support/scoped_variable.h"
#include "support/tar.h"
#include "vectors/vector_file.h"
#include "workspace/workspace.h"
#include "wsd/engine.h"

namespace wsdg::test {
namespace {

class Properties : public testing::Test {
protected:
    static Resources& resources() {
        static Resources shared;
        return shared;
    }

    Document randomDocument() {
        const auto words =
            fields("the bank gave up a river bass . played , of New York quickly \"cold\" 北 # =1 it");
        std::string text;
        for (auto left = 1 + random() % 40; left > 0; --left)
            text.append(words[random() % words.size()]) += random() % 9 == 0 ? "\n\n" : " ";
        Document document = resources().annotator().annotate(text);
        document.id = "d";
        return document;
    }

    // A quarter of the numbers and flags are changed, often to an end of their range.
    Configuration randomConfiguration() {
        Configuration configuration = Configuration::fromPreset(random() % 2 == 0 ? "paper" : "wordnet");
        for (const Setting& setting : allSettings()) {
            if (setting.name == "dynamics" || setting.name == "prior")
                setting.set(configuration.settings, setting.choices[random() % setting.choices.size()]);
            if (random() % 4 != 0) continue;
            const double share = std::clamp(std::uniform_real_distribution(-0.5, 1.5)(random), 0.0, 1.0);
            const double value = std::lerp(setting.minimum, setting.maximum, share);
            if (setting.type == SettingType::Flag)
                setting.set(configuration.settings, share < 0.5 ? "true" : "false");
            if (setting.type == SettingType::Real) setting.set(configuration.settings, fmt::to_string(value));
            if (setting.type == SettingType::Integer)
                setting.set(configuration.settings, fmt::format("{:.0f}", value));
        }
        configuration.settings.iterations %= 30;
        return configuration;
    }

    static std::string written(const Record& record, const Outcome& outcome, OutputFormat format) {
        std::string text;
        writeSenses(record, outcome, wordNet(), format, {}, [&](std::string_view piece) { text += piece; });
        return text;
    }

    std::vector<std::string> filesLeft() const {
        std::vector<std::string> names;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path())) {
            if (entry.is_regular_file() && entry.path().extension() != ".lock") names.push_back(entry.path());
        }
        std::ranges::sort(names);
        return names;
    }

    // Cancels at the first report of progress, then at the second, and so on until the work gets through.
    void expectNothingLeftByCancelling(const std::function<void(const Job&)>& work) {
        const auto before = filesLeft();
        for (int patience = 0;; ++patience) {
            std::stop_source stop;
            std::atomic<int> reports = 0;
            const auto onProgress = [&](const Progress&) {
                if (reports++ == patience) stop.request_stop();
            };
            if (patience == 0) stop.request_stop();
            try {
                work({stop.get_token(), onProgress});
                EXPECT_GT(patience, 0);
                return;
            } catch (const Cancelled&) {
                ASSERT_EQ(filesLeft(), before);
            }
        }
    }

    std::mt19937 random{2019};
    const TempFolder folder;
};

TEST_F(Properties, StrategiesStayOnTheSimplexUnderAnyNumbers) {
    for (int round = 0; round < 150; ++round) {
        const Configuration configuration = randomConfiguration();
        SCOPED_TRACE(fmt::to_string(fmt::join(configuration.arguments(), " ")));
        const Replay replay = Engine(resources(), configuration.settings).replay(randomDocument());
        const Layout& layout = replay.wordGame.game.layout;
        for (const Snapshot& step : replay.trajectory) {
            ASSERT_THAT(step.profile, testing::Each(testing::Ge(0)));
            for (Player player = 0; player < layout.players(); ++player) {
                const auto shares = layout.of(player, step.profile);
                ASSERT_NEAR(std::accumulate(shares.begin(), shares.end(), 0.0), 1, 1e-4);
            }
        }
    }
}

TEST_F(Properties, TheOrderOfDocumentsDoesNotMatter) {
    for (int round = 0; round < 10; ++round) {
        const Engine engine(resources(), randomConfiguration().settings);
        Corpus corpus;
        std::generate_n(std::back_inserter(corpus.documents), 6, [&] { return randomDocument(); });
        const auto answers = [&] {
            std::vector<std::string> all;
            for (const Outcome& outcome : engine.play(corpus))
                all.push_back(
                    written({.document = corpus.documents[all.size()]}, outcome, OutputFormat::JsonLines));
            std::ranges::sort(all);
            return all;
        };
        const auto before = answers();
        std::ranges::shuffle(corpus.documents, random);
        EXPECT_EQ(answers(), before);
    }
}

TEST_F(Properties, SettingsSurviveToml) {
    for (int round = 0; round < 50; ++round) {
        Configuration configuration = randomConfiguration();
        configuration.settings.matrices = unruly + "\\\"\t" + std::to_string(round);
        EXPECT_EQ(Configuration::fromToml(configuration.toToml(), "a").settings, configuration.settings);
    }
}

TEST_F(Properties, WordsSurviveConlluAndSensesAKeyFile) {
    const Engine engine(resources(), {});
    for (int round = 0; round < 40; ++round) {
        const Record record{.document = randomDocument()};
        const Outcome outcome = engine.play(record.document);
        const Document again = parseConllu(written(record, outcome, OutputFormat::Conllu), "a");
        const auto wordsIn = [](const Document& document) {
            std::string words;
            for (const Token& token : document.tokens) words.append(document.textOf(token)) += '\n';
            return words;
        };
        ASSERT_EQ(wordsIn(again), wordsIn(record.document));
        for (std::uint32_t index = 0; index < again.tokens.size(); ++index) {
            const Token& token = again.tokens[index];
            const Token& given = record.document.tokens[index];
            const auto term = std::ranges::find(record.document.terms, index, &Term::firstToken);
            const bool isAsItsTerm = term != record.document.terms.end() && token.lemma == term->lemma &&
                                     token.tag == posTag(term->pos);
            EXPECT_TRUE(isAsItsTerm || (token.lemma == given.lemma && token.tag == given.tag)) << token.lemma;
        }
        EXPECT_EQ(again.sentenceStarts, record.document.sentenceStarts);

        const std::string keys = written(record, outcome, OutputFormat::Key);
        const Key key = readKey(folder.write("a.key", keys), wordNet(), {});
        std::vector<std::string> keyLines;
        for (const auto& [id, senses] : key) keyLines.push_back(id + ' ' + keysOf(senses, wordNet()));
        EXPECT_THAT(keyLines, testing::UnorderedElementsAreArray(fields(keys, "\n")));
    }
}

TEST_F(Properties, AWordInConlluHasThePartOfSpeechOfItsSense) {
    const Record record{.document = resources().annotator().annotate("Two dogs saw Paris. Dogs chase cats.")};
    const Outcome outcome = Engine(resources(), {}).play(record.document);
    const std::string conllu = written(record, outcome, OutputFormat::Conllu);
    for (const char* columns : {"\tchase\tchase\tVERB\t", "\tNUM\t", "\tPROPN\t"})
        EXPECT_THAT(conllu, testing::HasSubstr(columns));
}

TEST_F(Properties, ACancelledJobLeavesNothingBehind) {
    const wsdg::Run run = sampleRun();
    const ScopedVariable cache("XDG_CACHE_HOME", folder / "cache");
    KeyedRows rows{std::vector<std::string>(3000, "word"), Matrix(3000, 300)};
    expectNothingLeftByCancelling([&](const Job& job) { saveVectorFile(folder / "a.bin", rows, job); });
    expectNothingLeftByCancelling([&](const Job& job) { openVectorFile(folder / "a.bin", job); });

    const Workspace workspace(folder / "a.wsdg");
    expectNothingLeftByCancelling([&](const Job& job) { workspace.add(run, wordNet(), job); });
    EXPECT_EQ(workspace.runs().size(), 1);
}

TEST_F(Properties, AnArchivesNamesAreNeverPaths) {
    const ScopedVariable cache("XDG_CACHE_HOME", folder / "in/cache");
    for (const std::string& name : {std::string("../../../out.txt"), (folder / "out.txt").string()}) {
        const auto archive = folder.write("in/a/b/c.tar", tarOf({{name, "dog 1 2\n"}}));
        EXPECT_EQ(openVectorFile(archive, {}).keys()[0], "dog");
        EXPECT_THAT(filesLeft(), testing::Each(testing::Not(testing::EndsWith("out.txt"))));
    }
}

}  // namespace
}  // namespace wsdg::test
