#include "lexicon/wordnet_files.h"

#include <functional>

#include <fmt/format.h>

#include "base/error.h"
#include "base/strings.h"
#include "io/read_file.h"
#include "lexicon/sense_key.h"

namespace wsdg::wndb {
namespace {

constexpr std::size_t fileLimit = 256 * megabyte;

class FieldReader {
public:
    explicit FieldReader(std::string_view line) : fields_(fields(line)) {}

    bool atEnd() const { return next_ == fields_.size(); }

    std::string_view text() {
        if (atEnd()) throw Error("the line is cut short");
        return fields_[next_++];
    }

    std::uint32_t number(int base = 10) {
        const std::string_view field = text();
        if (const auto value = parseNumber<std::uint32_t>(field, base)) return *value;
        throw Error(fmt::format("{} is not a number", inQuotes(field)));
    }

    Pos pos() {
        const std::string_view field = text();
        if (const auto value = parsePos(field)) return *value;
        throw Error(fmt::format("{} is not a part of speech", inQuotes(field)));
    }

private:
    std::vector<std::string_view> fields_;
    std::size_t next_ = 0;
};

// Lines that start with a space hold the licence.
void forEachRecord(const std::filesystem::path& file, std::string_view text,
                   const std::function<void(std::string_view, std::size_t)>& visit) {
    std::size_t number = 0;
    for (const std::string_view line : lines(text)) {
        ++number;
        try {
            if (!line.empty() && line[0] != ' ') visit(line, number);
        } catch (const Error& error) {
            throw Error(placeOf(file.string(), number),
                        fmt::format("damaged WordNet file: {}", error.what()));
        }
    }
}

// A definition may itself quote a word, so examples start at a quote that opens a clause.
std::size_t startOfExamples(std::string_view gloss) {
    for (auto quote = gloss.find('"'); quote != std::string_view::npos; quote = gloss.find('"', quote + 1)) {
        const std::string_view before = trimmed(gloss.substr(0, quote));
        if (before.ends_with(';') || before.ends_with(':')) return quote;
    }
    return gloss.ends_with('"') ? gloss.find('"') : gloss.size();
}

void parseGloss(std::string_view gloss, Synset& synset) {
    const std::size_t start = startOfExamples(gloss);
    const std::string_view definition = gloss.substr(0, start);
    synset.definition = definition.substr(0, definition.find_last_not_of(" ;:,") + 1);
    const auto parts = split(gloss.substr(start), '"');
    for (std::size_t quoted = 1; quoted < parts.size(); quoted += 2) {
        const std::string_view example = trimmed(parts[quoted]);
        if (example.size() > 1) synset.examples.emplace_back(example);
    }
}

Synset parseSynset(std::string_view line, std::size_t number) {
    const auto bar = line.find('|');
    if (bar == std::string_view::npos) throw Error("the line has no gloss");
    FieldReader reader(line.substr(0, bar));
    Synset synset{number, reader.number(), static_cast<std::uint16_t>(reader.number())};
    reader.pos();
    for (auto left = reader.number(16); left > 0; --left) {
        synset.words.push_back(withoutAdjectiveMarkers(reader.text()));
        reader.text();  // The lex_id.
    }
    if (synset.words.empty()) throw Error("the synset has no words");
    for (auto left = reader.number(); left > 0; --left) {
        synset.pointers.push_back({std::string(reader.text()), reader.number(), reader.pos()});
        reader.text();  // Which words the pointer joins.
    }
    parseGloss(trimmed(line.substr(bar + 1)), synset);
    return synset;
}

}  // namespace

std::filesystem::path dataFile(const std::filesystem::path& folder, Pos pos) {
    return folder / ("data." + asciiLower(posTag(pos)));
}

std::filesystem::path exceptionFile(const std::filesystem::path& folder, Pos pos) {
    return folder / (asciiLower(posTag(pos)) + ".exc");
}

std::filesystem::path senseIndexFile(const std::filesystem::path& folder) {
    return folder / "index.sense";
}

std::vector<std::filesystem::path> allFiles(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    for (const Pos pos : allPos)
        files.insert(files.end(), {dataFile(folder, pos), exceptionFile(folder, pos)});
    files.push_back(senseIndexFile(folder));
    return files;
}

std::vector<Synset> readSynsets(const std::filesystem::path& file) {
    const std::string text = readText(file, fileLimit);
    constexpr std::size_t licenceSize = 4096;
    if (text.substr(0, licenceSize).find("WordNet 3.0") == std::string::npos) {
        throw Error(file.string(), "not WordNet 3.0; another version's offsets and senses would be misread");
    }
    std::vector<Synset> synsets;
    forEachRecord(file, text, [&](std::string_view line, std::size_t number) {
        synsets.push_back(parseSynset(line, number));
    });
    return synsets;
}

std::vector<Sense> readSenses(const std::filesystem::path& file) {
    std::vector<Sense> senses;
    forEachRecord(file, readText(file, fileLimit), [&](std::string_view line, std::size_t number) {
        FieldReader reader(line);
        std::string key = canonicalSenseKey(reader.text());
        const auto pos = posOfKey(key);
        if (!pos) throw Error(fmt::format("{} is not a sense key", inQuotes(key)));
        senses.push_back({number, std::move(key), *pos, reader.number(), reader.number(), reader.number()});
    });
    return senses;
}

std::vector<Irregular> readIrregulars(const std::filesystem::path& file) {
    std::vector<Irregular> irregulars;
    forEachRecord(file, readText(file, fileLimit), [&](std::string_view line, std::size_t) {
        FieldReader reader(line);
        const std::string form(reader.text());
        while (!reader.atEnd()) irregulars.push_back({form, std::string(reader.text())});
    });
    return irregulars;
}

}  // namespace wsdg::wndb
