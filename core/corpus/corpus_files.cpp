#include "corpus/corpus_files.h"

#include <algorithm>

#include "base/error.h"
#include "base/parallel.h"
#include "corpus/key_file.h"
#include "corpus/semcor_xml.h"
#include "corpus/unified_xml.h"
#include "io/read_file.h"

namespace wsdg {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t corpusLimit = 2048 * megabyte;

Corpus readSemCorZip(const fs::path& path, const WordNet& wordNet, const Job& job, UnknownKeys* unknown) {
    std::vector<std::pair<fs::path, std::string>> members;
    readArchive(path, corpusLimit, [&](const std::string& name, std::string content) {
        job.report("Unpacking the corpus");
        const fs::path member = name;
        if (member.extension() == ".xml" && member.parent_path().filename() == "tagfiles") {
            members.emplace_back(member, std::move(content));
        }
    });
    if (members.empty()) throw Error(path.string(), "not SemCor: it holds no tagfiles/*.xml");
    std::ranges::sort(members);

    Corpus corpus{path.stem().string(), std::vector<Document>(members.size())};
    const auto parse = [&](std::size_t index) {
        const auto& [member, content] = members[index];
        const std::string name = (path / member).string();
        const fs::path set = member.parent_path().parent_path().filename();
        corpus.documents[index] = parseSemCorXml(
            checkedText(content, name), name, set.string() + '.' + member.stem().string(), wordNet, unknown);
    };
    parallelFor(members.size(), job, parse, "Reading the corpus");
    return corpus;
}

Corpus readUnlabelled(const fs::path& path, const WordNet& wordNet, const Job& job, UnknownKeys* unknown) {
    if (asciiLower(path.extension().string()) == ".zip") return readSemCorZip(path, wordNet, job, unknown);
    job.report("Reading the corpus");
    const std::string xml = readText(path, corpusLimit);
    constexpr std::size_t prologueSize = 1024;
    if (xml.substr(0, prologueSize).find("<contextfile") == std::string::npos) {
        return parseUnifiedXml(xml, path.string(), wordNet, job);
    }
    const std::string name = path.stem().string();
    return {name, {parseSemCorXml(xml, path.string(), name, wordNet, unknown)}};
}

}  // namespace

fs::path goldKeyBeside(const fs::path& corpus) {
    fs::path key = corpus.parent_path() / corpus.stem();
    if (key.extension() == ".data") key.replace_extension();
    return key += ".gold.key.txt";
}

Corpus readCorpus(const fs::path& path, const WordNet& wordNet, const Job& job,
                  const std::optional<fs::path>& goldKey, UnknownKeys* unknown) {
    Corpus corpus = readUnlabelled(path, wordNet, job, unknown);
    const fs::path key = goldKey.value_or(goldKeyBeside(path));
    if (goldKey || fs::exists(key)) readGold(key, wordNet, corpus, job, unknown);
    return corpus;
}

bool hasGold(const Corpus& corpus) {
    return std::ranges::any_of(corpus.documents, [](const Document& document) {
        return std::ranges::any_of(document.terms, [](const Term& term) { return !term.gold.empty(); });
    });
}

}  // namespace wsdg
