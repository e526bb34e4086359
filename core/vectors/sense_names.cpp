#include "vectors/sense_names.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.h"
#include "base/strings.h"
#include "io/read_file.h"
#include "lexicon/sense_key.h"
#include "vectors/vector_table.h"

namespace wsdg {
namespace {

constexpr std::string_view digits = "0123456789";

// A sense that a key speaks for. Where the key names another word of its synset, it only stands in.
struct Claim {
    SenseId sense;
    bool isOwn = true;
};

using Claims = std::vector<Claim>;
using KeyMap = StringMap<Claims>;

// A key as a word, which may be empty, and the id of a synset.
std::pair<std::string_view, std::string_view> wordAndSynset(std::string_view key) {
    if (key.starts_with("bn:")) return {{}, key.substr(0, key.find("__"))};
    for (const std::string_view joint : {"_bn:", "-wn-"}) {
        if (const auto at = key.rfind(joint); at != key.npos) return {key.substr(0, at), key.substr(at + 1)};
    }
    return {{}, key};
}

class SenseMatcher {
public:
    explicit SenseMatcher(const WordNet& wordNet) : wordNet_(wordNet) {}

    void readKeyMap(const std::filesystem::path& path) {
        readArchive(path, 2048 * megabyte, [&](const std::string&, const std::string& content) {
            for (const std::string_view line : lines(checkedText(content, path.string())))
                addToMap(fields(line, " \t,;\""));
        });
        if (map_.empty() || hasForeignOffsets()) {
            throw Error(
                path.string(),
                "not a map to WordNet 3.0: each line needs a key of the table, and then sense keys or "
                "Princeton's offsets, such as 02084071-n");
        }
        offsets_ = unknownOffsets_ = 0;
    }

    Claims claimsOf(std::string_view key) {
        ++keys_;
        if (const auto mapped = map_.find(key); mapped != map_.end()) return mapped->second;
        if (key.find_first_of(digits) == key.npos) return {};
        const auto [word, id] = wordAndSynset(key);
        const auto mapped = map_.find(id);
        Claims claims = mapped != map_.end() ? mapped->second : namedBy(id);
        if (claims.empty() && needsMap(id) && unmapped_++ == 0) firstUnmapped_ = key;
        if (word.empty()) return claims;
        const std::string lemma = canonicalLemma(word);
        for (Claim& claim : claims) claim.isOwn = wordNet_.lemma(wordNet_.entryOf(claim.sense)) == lemma;
        return claims;
    }

    // Some offsets of any other version are also offsets of 3.0, by chance.
    bool hasForeignOffsets() const { return unknownOffsets_ * 20 > offsets_ && isMoreThanChance(offsets_); }

    std::string obstacle() const {
        if (hasForeignOffsets()) {
            return fmt::format("{} of its {} offsets aren't those of Princeton's WordNet 3.0; give a key map",
                               unknownOffsets_, offsets_);
        }
        if (!isMoreThanChance(unmapped_)) return {};
        return fmt::format("keys such as {} aren't WordNet 3.0's; give a key map", inQuotes(firstUnmapped_));
    }

private:
    // Among millions of words, a few look like anything.
    bool isMoreThanChance(std::size_t keys) const { return keys * 100 > keys_; }

    // BabelNet's ids, another WordNet's, and DeConf's word#n, whose numbers aren't WordNet's.
    static bool needsMap(std::string_view id) {
        const auto hash = id.rfind('#');
        return id.starts_with("bn:") || id.starts_with("wn-") ||
               (hash != id.npos && hash > 0 && parseNumber<int>(id.substr(hash + 1)));
    }

    Claims namedBy(std::string_view name) {
        Claims claims;
        if (const auto offset = parseSynsetOffset(name)) {
            const auto synset = wordNet_.findSynset(offset->offset, offset->pos);
            ++offsets_;
            unknownOffsets_ += synset ? 0 : 1;
            if (!synset) return {};
            for (const SenseId member : wordNet_.members(*synset)) claims.push_back({member});
        } else if (name.find('%') != name.npos) {
            for (const std::string_view key : fields(name, ",")) {
                if (const auto sense = wordNet_.findSense(key)) claims.push_back({*sense});
            }
        } else if (const auto sense = findSenseByName(wordNet_, name)) {
            for (const SenseId member : wordNet_.members(wordNet_.synsetOf(*sense)))
                claims.push_back({member, member == *sense});
        }
        return claims;
    }

    // The table's key comes first, or else second of two.
    void addToMap(const std::vector<std::string_view>& line) {
        Claims claims;
        for (std::size_t index = 1; index < line.size(); ++index)
            std::ranges::copy(namedBy(line[index]), std::back_inserter(claims));
        const bool isReversed = claims.empty() && line.size() == 2;
        if (isReversed) claims = namedBy(line[0]);
        if (!claims.empty())
            std::ranges::copy(claims, std::back_inserter(map_[std::string(line[isReversed ? 1 : 0])]));
    }

    const WordNet& wordNet_;
    KeyMap map_;
    std::size_t offsets_ = 0;
    std::size_t unknownOffsets_ = 0;
    std::size_t unmapped_ = 0;
    std::string firstUnmapped_;
    std::size_t keys_ = 0;
};

}  // namespace

std::optional<SenseId> findSenseByName(const WordNet& wordNet, std::string_view name) {
    const auto dot = name.rfind('.');
    if (name.find('%') != name.npos || name.starts_with("oewn-")) return wordNet.findSense(name);
    if (dot == name.npos || dot < 3 || name[dot - 2] != '.') return std::nullopt;
    const auto pos = parsePos(name.substr(dot - 1, 1));
    const auto number = parseNumber<std::uint32_t>(name.substr(dot + 1));
    const auto entry = pos ? wordNet.findEntry(canonicalLemma(name.substr(0, dot - 2)), *pos) : std::nullopt;
    if (!entry || !number || *number == 0 || *number > wordNet.senses(*entry).size()) return std::nullopt;
    return wordNet.senses(*entry)[*number - 1];
}

SenseMatch matchSenses(const WordNet& wordNet, const StringTable& keys, const std::filesystem::path& keyMap) {
    SenseMatcher matcher(wordNet);
    if (!keyMap.empty()) matcher.readKeyMap(keyMap);
    std::vector<std::uint32_t> rows(wordNet.senseCount(), noRow);
    std::vector<bool> hasOwn(rows.size());
    for (std::uint32_t row = 0; row < keys.size(); ++row) {
        for (const auto& [sense, isOwn] : matcher.claimsOf(keys[row])) {
            if (rows[sense] != noRow && (hasOwn[sense] || !isOwn)) continue;
            rows[sense] = row;
            hasOwn[sense] = isOwn;
        }
    }
    if (matcher.hasForeignOffsets()) std::ranges::fill(rows, noRow);
    return {std::move(rows), matcher.obstacle()};
}

}  // namespace wsdg
