#include "lexicon/sense_key.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/strings.h"

namespace wsdg {
namespace {

constexpr std::string_view openEnglishPrefix = "oewn-";

// oewn-accustomed_to__3.00.00.. is accustomed_to%3:00:00::
std::string fromOpenEnglishId(std::string_view id) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 12> escapes = {{{"-ap-", "'"},
                                                                                        {"-apos-", "'"},
                                                                                        {"-sl-", "/"},
                                                                                        {"-sol-", "/"},
                                                                                        {"-ex-", "!"},
                                                                                        {"-excl-", "!"},
                                                                                        {"-cm-", ","},
                                                                                        {"-comma-", ","},
                                                                                        {"-pl-", "+"},
                                                                                        {"-plus-", "+"},
                                                                                        {"-sp-", "_"},
                                                                                        {"--", "-"}}};
    const auto split = id.rfind("__");
    if (split == std::string_view::npos) return std::string(id);
    std::string key = std::string(id.substr(0, split)) + '%' + replaced(id.substr(split + 2), ".", ":");
    for (const auto& [escape, character] : escapes) key = replaced(key, escape, character);
    return key;
}

}  // namespace

std::string withoutAdjectiveMarkers(std::string_view word) {
    if (word.find('(') == std::string_view::npos) return std::string(word);
    return replaced(replaced(replaced(word, "(a)", ""), "(p)", ""), "(ip)", "");
}

std::string canonicalLemma(std::string_view word) {
    std::string lemma = withoutAdjectiveMarkers(asciiLower(trimmed(word)));
    std::ranges::replace(lemma, ' ', '_');
    return lemma;
}

std::string canonicalSenseKey(std::string_view key) {
    std::string canonical = canonicalLemma(key);
    if (canonical.starts_with(openEnglishPrefix)) {
        canonical = fromOpenEnglishId(std::string_view(canonical).substr(openEnglishPrefix.size()));
    }
    // Only a satellite has a head word, whatever type the key claims.
    const auto type = canonical.find("%3:");
    if (type != std::string::npos && !canonical.ends_with("::")) canonical[type + 1] = '5';
    return canonical;
}

std::optional<Pos> posOfKey(std::string_view key) {
    const auto percent = key.find('%');
    const char type = percent < key.size() - 1 ? key[percent + 1] : '\0';
    if (type < '1' || type > '5') return std::nullopt;
    return type == '5' ? Pos::Adjective : allPos[type - '1'];
}

std::optional<SynsetOffset> parseSynsetOffset(std::string_view name) {
    constexpr std::size_t width = 8;
    for (const std::string_view prefix : {"wn:", "wn-3.0-"}) {
        if (name.starts_with(prefix)) name.remove_prefix(prefix.size());
    }
    const bool hasHyphen = name.size() == width + 2 && name[width] == '-';
    if (name.size() != width + 1 && !hasHyphen) return std::nullopt;
    const bool posLeads = name.front() < '0' || name.front() > '9';
    const auto offset = parseNumber<std::uint32_t>(posLeads ? name.substr(1) : name.substr(0, width));
    const auto pos = offset ? parsePos(name.substr(posLeads ? 0 : name.size() - 1, 1)) : std::nullopt;
    if (!pos) return std::nullopt;
    return SynsetOffset{*offset, *pos};
}

}  // namespace wsdg
