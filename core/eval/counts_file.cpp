#include "eval/counts_file.h"

#include <algorithm>
#include <string>

#include <fmt/format.h>

#include "base/error.h"
#include "base/strings.h"
#include "io/read_file.h"
#include "lexicon/sense_key.h"

namespace wsdg {
namespace {

constexpr std::size_t countsFileLimit = 64 * megabyte;

bool looksLikeSenseKey(std::string_view field) {
    const std::string key = canonicalSenseKey(field);
    return std::ranges::count(key, ':') == 4 && posOfKey(key);
}

std::vector<float> numbersAmong(const std::vector<std::string_view>& cells) {
    std::vector<float> numbers;
    for (const std::string_view cell : cells) {
        if (const auto number = parseNumber<float>(cell)) numbers.push_back(*number);
    }
    return numbers;
}

bool isUsableCount(float count) {
    return count >= 0 && count <= 1e15F;
}

}  // namespace

SenseCounts CountsFile::over(SenseCounts others, const WordNet& wordNet) const {
    for (const auto& [listed, count] : counts) {
        for (const SenseId sense : wordNet.senses(wordNet.entryOf(listed))) others[sense] = 0;
    }
    for (const auto& [sense, count] : counts) others[sense] += count;
    return others;
}

CountsFile readCountsFile(const std::filesystem::path& path, const WordNet& wordNet) {
    const std::string text = readText(path, countsFileLimit);
    CountsFile file;
    std::string firstUnknown;
    std::size_t lineNumber = 0;
    for (const std::string_view line : lines(text)) {
        ++lineNumber;
        const auto cells = fields(line, " \t,;|\"");
        if (cells.empty() || cells.front().starts_with('#')) continue;
        const auto key = std::ranges::find_if(cells, looksLikeSenseKey);
        const auto numbers = numbersAmong(cells);
        // A damaged first row still ends in its count, which a title or header doesn't.
        const bool endsInCount =
            line.find_first_of("\t,;|") != std::string_view::npos && parseNumber<float>(cells.back());
        if (key == cells.end() && !endsInCount && file.counts.empty() && file.unknownKeys == 0) continue;

        if (key == cells.end() || numbers.size() != 1 || !isUsableCount(numbers.front())) {
            throw Error(placeOf(path.string(), lineNumber),
                        "expected a sense key and one count from 0 up, written like 1234 or 0.5, not " +
                            inQuotes(line));
        }
        if (const auto sense = wordNet.findSense(*key)) {
            file.counts.emplace_back(*sense, numbers.front());
        } else if (++file.unknownKeys == 1) {
            firstUnknown = fmt::format("{} on line {}", inQuotes(*key), lineNumber);
        }
    }
    if (file.unknownKeys * 9 > file.counts.size()) {
        throw Error(path.string(),
                    fmt::format("WordNet 3.0 lacks {} of its {} sense keys, such as {}", file.unknownKeys,
                                file.unknownKeys + file.counts.size(), firstUnknown));
    }
    if (file.counts.empty()) throw Error(path.string(), "has no line with a sense key and a count");
    return file;
}

}  // namespace wsdg
