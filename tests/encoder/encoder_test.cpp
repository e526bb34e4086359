#include "encoder/encoder.h"

#include <cstring>
#include <random>

#include <nlohmann/json.hpp>

#include "base/error.h"
#include "base/strings.h"
#include "encoder/model_weights.h"
#include "encoder/tokenizer.h"
#include "io/output_file.h"
#include "io/read_file.h"
#include "math/vector_ops.h"
#include "support/support.h"
#include "support/tiny_model.h"

namespace wsdg {
namespace {

using testing::HasSubstr;

std::vector<Encoding> encodeAll(const Encoder& encoder, const std::vector<Passage>& passages,
                                const Readout& readout, const Job& job = {}) {
    std::vector<Encoding> encodings(passages.size());
    encoder.encode(
        passages, readout, [&](std::size_t i, Encoding one) { encodings[i] = std::move(one); }, job);
    return encodings;
}

std::vector<float> valuesOf(MatrixView matrix) {
    return {matrix.data, matrix.data + matrix.rows * matrix.columns};
}

class TinyEncoder : public testing::Test {
protected:
    TinyEncoder() { test::writeTinyModel(model); }

    Encoder open(Precision precision = Precision::Int8, std::size_t cacheSize = 0) const {
        return {fetchModel(model), precision, std::make_shared<EncodingCache>(folder / "cache", cacheSize)};
    }
    Encoding encode(const Passage& passage, const Readout& readout = {5, 5, false, true}) const {
        return std::move(encodeAll(open(), {passage}, readout)[0]);
    }
    std::string failure() const {
        return test::errorOf([&] { encode({{"bank"}}); });
    }
    void editFile(const char* file, std::string_view from, std::string_view to) const {
        writeFile(model / file, replaced(readText(model / file, megabyte), from, to));
    }

    void expectAsReference(const std::string& name, const std::filesystem::path& reference) const {
        const auto expected = nlohmann::json::parse(readText(test::fixture(reference), megabyte));
        const ModelFiles files = fetchModel(name);
        const auto tokenizer = readTokenizer(files.tokenizer());
        for (const auto& [word, ids] : expected["pieces"].items()) {
            std::vector pieces = {tokenizer->opening};
            tokenizer->appendPieces(word, pieces);
            pieces.push_back(tokenizer->closing);
            EXPECT_EQ(pieces, ids.get<std::vector<PieceId>>()) << word;
        }
        const auto read = [&](Precision precision) {
            const Encoder encoder(files, precision, std::make_shared<EncodingCache>(folder / "cache", 0));
            const Readout all = {0, encoder.architecture().layers, true, true};
            return std::move(encodeAll(encoder, {{.words = expected["sentence"]}}, all)[0]);
        };
        Encoding exact = read(Precision::F32);
        Encoding rounded = read(Precision::Int8);
        for (std::size_t word = 0; word < expected["sentence"].size(); ++word) {
            for (std::size_t i = 0; i < expected["states"][word].size(); ++i) {
                ASSERT_NEAR(exact.vectors[word][16 * i], expected["states"][word][i], 2e-4);
            }
            for (std::size_t to = 0; to < expected["sentence"].size(); ++to) {
                EXPECT_NEAR(exact.attentionTo(word, to), expected["attention"][word][to], 2e-5);
            }
            normalise(exact.vectors[word]);
            normalise(rounded.vectors[word]);
            EXPECT_GT(dot(exact.vectors[word], rounded.vectors[word]), 0.997);
        }
    }

    test::TempFolder folder;
    std::filesystem::path model = folder / "model";
};

TEST_F(TinyEncoder, EachFamilyMatchesHuggingFace) {
    for (const std::string family : {"bert", "roberta", "xlm-roberta"}) {
        SCOPED_TRACE(family);
        test::writeTinyModel(folder / family, family);
        expectAsReference(folder / family, "encoder/" + family + "/expected.json");
    }
}

TEST_F(TinyEncoder, MiniLmFromTheHubMatchesHuggingFace) {
    SKIP_WITHOUT_PUBLIC_DATA();
    expectAsReference("sentence-transformers/all-MiniLM-L6-v2", "encoder/minilm.json");
}

TEST_F(TinyEncoder, ResultsDependOnNeitherThreadsNorCompany) {
    std::vector<Passage> passages(60);
    std::mt19937 random(1);
    for (Passage& passage : passages) {
        for (auto words = random() % 30; words > 0; --words)
            passage.words.emplace_back(1 + random() % 2, 'a' + random() % 26);
    }
    const Readout readout = {2, 5, false, true};
    const auto together = encodeAll(open(), passages, readout, {.threads = 3});
    for (std::size_t i = 0; i < passages.size(); i += 7) {
        const Encoding alone = encode(passages[i], readout);
        EXPECT_EQ(valuesOf(alone.vectors), valuesOf(together[i].vectors));
        EXPECT_EQ(valuesOf(alone.attention), valuesOf(together[i].attention));
    }
}

TEST_F(TinyEncoder, ALongPassageIsReadInOverlappingWindows) {
    Passage passage;
    for (int i = 0; i < 200; ++i) passage.words.emplace_back(1, 'a' + i * i % 23);
    const Encoding whole = encode(passage);
    ASSERT_EQ(whole.vectors.rows(), 200U);
    EXPECT_EQ(whole.attention.columns(), 64U);
    for (std::size_t word = 0; word < 200; ++word) {
        EXPECT_NEAR(dot(whole.vectors[word], whole.vectors[word]), 64, 30);
        EXPECT_GT(whole.attentionTo(word, word < 7 ? 0 : word - 7), 0);
        EXPECT_GT(whole.attentionTo(word, std::min<std::size_t>(199, word + 7)), 0);
    }
    EXPECT_EQ(whole.attentionTo(150, 3), 0);
    // The second window holds pieces 16 to 45, and answers for 23 to 38.
    const Encoding second = encode({.words = {passage.words.begin() + 16, passage.words.begin() + 46}});
    EXPECT_EQ(valuesOf(whole.vectors.view().rowRange(23, 39)),
              valuesOf(second.vectors.view().rowRange(7, 23)));
}

TEST_F(TinyEncoder, GroupsAndSumsFollowFromWordsAndLayers) {
    const std::vector<std::string> words = {"the", "\u200d", "river", "banking"};
    const Encoding apart = encode({words}, {4, 5, true});
    const Encoding pooled = encode({words, {{0, 3}, {}}}, {4, 5});
    for (std::size_t i = 0; i < 64; ++i) {
        const auto sumFor = [&](std::size_t word) {
            return apart.vectors[word][i] + apart.vectors[word][64 + i];
        };
        EXPECT_NEAR(pooled.vectors[0][i], (sumFor(0) + sumFor(3)) / 2, 1e-3);
        EXPECT_EQ(pooled.vectors[1][i], 0);
        EXPECT_EQ(sumFor(1), 0);
    }
}

TEST_F(TinyEncoder, WhatIsCachedNeedsNoWeights) {
    const std::vector<Passage> passages = {{{"the", "bank"}}, {{"a", "river"}}};
    const auto first = encodeAll(open(Precision::Int8, megabyte), passages, {5, 5});
    const Encoder again = open(Precision::Int8, megabyte);
    const Encoder exact = open(Precision::F32, megabyte);
    std::filesystem::remove(model / "model.safetensors");
    EXPECT_EQ(valuesOf(encodeAll(again, passages, {5, 5})[1].vectors), valuesOf(first[1].vectors));
    EXPECT_THROW(encodeAll(again, passages, {4, 4}), Error);
    EXPECT_THROW(encodeAll(again, {{{"the bank"}}}, {5, 5}), Error);
    EXPECT_THROW(encodeAll(exact, passages, {5, 5}), Error);
}

TEST_F(TinyEncoder, NamesWhatItCantRun) {
    editFile("tokenizer.json", "BertNormalizer", "NFKC");
    EXPECT_THAT(failure(), HasSubstr("tokenizer.json: this kind of tokenizer isn't supported"));
    editFile("config.json", "\"bert\"", "\"gpt2\"");
    EXPECT_THAT(failure(), testing::ContainsRegex("config.json: the architecture .+gpt2.+ isn't supported"));
    std::filesystem::remove(model / "model.safetensors");
    EXPECT_THAT(failure(), HasSubstr("has no model.safetensors; save it with"));
}

TEST_F(TinyEncoder, NamesDamagedFiles) {
    editFile("config.json", "128", "256");
    EXPECT_THAT(failure(), HasSubstr("intermediate.dense.weight doesn't fit the config.json"));
    test::writeTinyModel(model, "bert", [](TensorWriter& writer) {
        writer.add("encoder.layer.2.output.dense.bias", std::vector<float>(64, NAN));
    });
    EXPECT_THAT(failure(), HasSubstr("encoder.layer.2.output.dense.bias holds NaN"));
    std::filesystem::resize_file(model / "model.safetensors", 100'000);
    EXPECT_THAT(failure(), HasSubstr("model.safetensors: not a whole safetensors file"));
    std::filesystem::resize_file(model / "tokenizer.json", 500);
    EXPECT_THAT(failure(), HasSubstr("tokenizer.json: is damaged or incomplete"));
}

TEST_F(TinyEncoder, ReadsHalfFloatsAndTensorFlowsNames) {
    const std::string header = R"({"a.LayerNorm.gamma":{"dtype":"F16","shape":[2],"data_offsets":[0,4]},)"
                               R"("b":{"dtype":"BF16","shape":[1],"data_offsets":[4,6]}})";
    std::string bytes(8, '\0');
    bytes[0] = static_cast<char>(header.size());
    const ModelWeights weights(folder.write("half", bytes + header + "\x01\x3C\x80\xC1\x20\x40"));
    EXPECT_THAT(weights.readVector("a.LayerNorm.weight", 2), testing::ElementsAre(1 + 1 / 1024.0F, -2.75F));
    EXPECT_THAT(weights.readVector("b", 1), testing::ElementsAre(2.5F));
}

TEST(EncodingCache, KeepsToItsLimit) {
    const test::TempFolder folder;
    const auto keyOf = [](int i) { return std::to_string(1000 + i); };
    {
        EncodingCache cache(folder / "cache", megabyte);
        for (int i = 0; i < 300; ++i) cache.store({{{keyOf(i), std::string(10'000, static_cast<char>(i))}}});
        EXPECT_EQ(cache.find(keyOf(0)), std::nullopt);
        EXPECT_EQ(cache.find(keyOf(256)), std::string(10'000, '\0'));
    }
    EXPECT_LE(std::filesystem::file_size(folder / "cache"), megabyte * 1.01);
}

TEST(EncodingCache, SurvivesDamage) {
    const test::TempFolder folder;
    EncodingCache(folder / "cache", megabyte).store({{{"key", "a value"}, {"other", "intact"}}});
    folder.write("cache", replaced(folder.read("cache"), "a value", "a valve"));
    EXPECT_EQ(EncodingCache(folder / "cache", megabyte).find("key"), std::nullopt);
    EXPECT_EQ(EncodingCache(folder / "cache", megabyte).find("other"), "intact");
    EncodingCache cache(folder.write("cache", std::string(5000, 'x')), megabyte);
    cache.store({{{"key", "new"}}});
    EXPECT_EQ(cache.find("key"), "new");
}

}  // namespace
}  // namespace wsdg
