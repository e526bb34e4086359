// Lets the scripts beside it reach the encoder, without its cache.
//
//     encoder_probe pieces MODEL SENTENCES.json
//     encoder_probe states MODEL SENTENCES.json int8|f32 OUTPUT.safetensors
//     encoder_probe time   MODEL SENTENCES.json int8|f32 THREADS
#include <chrono>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "encoder/encoder.h"
#include "encoder/tokenizer.h"
#include "io/read_file.h"
#include "io/tensor_file.h"

namespace wsdg {
namespace {

void printPieces(const ModelFiles& files, std::span<const Passage> passages) {
    const auto tokenizer = readTokenizer(files.tokenizer());
    for (const Passage& passage : passages) {
        std::vector pieces = {tokenizer->opening};
        for (const std::string& word : passage.words) tokenizer->appendPieces(word, pieces);
        fmt::print("[{}, {}]\n", fmt::join(pieces, ", "), tokenizer->closing);
    }
}

void saveStates(const Encoder& encoder, std::span<const Passage> passages, const std::string& path) {
    TensorWriter writer;
    const auto add = [&](const std::string& name, Matrix matrix) {
        const std::vector shape = {matrix.rows(), matrix.columns()};
        writer.add(name, std::move(matrix), shape);
    };
    const auto keep = [&](std::size_t index, Encoding encoding) {
        add(fmt::format("states{}", index), std::move(encoding.vectors));
        add(fmt::format("attention{}", index), std::move(encoding.attention));
    };
    encoder.encode(passages, {0, encoder.architecture().layers, true, true}, keep, {.threads = 1});
    writer.save(path);
}

void printSeconds(const Encoder& encoder, std::span<const Passage> passages, const Job& job) {
    const auto drop = [](std::size_t, const Encoding&) {};
    encoder.encode(passages.first(1), encoder.lastFour(), drop, job);
    const auto start = std::chrono::steady_clock::now();
    encoder.encode(passages, encoder.lastFour(), drop, job);
    fmt::print("{}\n", std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
}

void probe(const std::vector<std::string>& arguments) {
    const ModelFiles files = fetchModel(arguments.at(1));
    std::vector<Passage> passages;
    for (const auto& words : nlohmann::json::parse(readText(arguments.at(2), 256 * megabyte))) {
        passages.push_back({.words = words});
    }
    if (arguments[0] == "pieces") return printPieces(files, passages);
    const Encoder encoder(files, arguments.at(3) == "int8" ? Precision::Int8 : Precision::F32,
                          std::make_shared<EncodingCache>(arguments[2] + ".sqlite", 0));
    if (arguments[0] == "states") return saveStates(encoder, passages, arguments.at(4));
    printSeconds(encoder, passages, {.threads = std::stoi(arguments.at(4))});
}

}  // namespace
}  // namespace wsdg

int main(int count, char** arguments) {
    wsdg::probe({arguments + 1, arguments + count});
}
