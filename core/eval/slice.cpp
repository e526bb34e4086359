#include "eval/slice.h"

#include <algorithm>
#include <array>
#include <numeric>

#include <fmt/format.h>

#include "base/error.h"
#include "lexicon/sense_key.h"

namespace wsdg {
namespace {

using Test = Condition::Test;

constexpr std::array<std::string_view, 6> testSigns = {"=", "!=", "<", "<=", ">", ">="};

bool isOrdering(Test test) {
    return test != Test::Equal && test != Test::Unequal;
}

bool passes(Test test, float left, float right) {
    return std::array{left == right, left != right, left<right, left <= right, left> right,
                      left >= right}[static_cast<std::size_t>(test)];
}

// The value as Judgement spells it.
std::string checkedValue(const FacetInfo& info, Test test, std::string_view value) {
    if (info.isNumeric) {
        if (parseNumber<std::uint32_t>(value)) return std::string(value);
        throw UsageError(fmt::format("{} takes a whole number, not {}", info.name, inQuotes(value)));
    }
    if (isOrdering(test)) {
        if (info.facet != Facet::Confidence) throw UsageError(info.name + " takes only = and !=");
        const auto probability = parseNumber<float>(value);
        if (probability && *probability >= 0 && *probability <= 1) return std::string(value);
        throw UsageError("confidence takes a number from 0 to 1, not " + inQuotes(value));
    }
    if (info.facet == Facet::Lemma) return canonicalLemma(value);
    if (info.values.empty()) return std::string(value);
    if (const auto pos = parsePos(value); pos && info.facet == Facet::Pos) return std::string(posName(*pos));
    if (std::ranges::count(info.values, asciiLower(value)) > 0) return asciiLower(value);
    throw UsageError(
        fmt::format("{} is one of {}, not {}", info.name, fmt::join(info.values, ", "), inQuotes(value)));
}

void narrow(const Judgement& judgement, const Condition& condition, Subset& subset) {
    const auto codes = judgement.codes(condition.facet);
    const float number = parseNumber<float>(condition.value).value_or(0);
    if (condition.facet == Facet::Confidence && isOrdering(condition.test)) {
        std::erase_if(subset, [&, instances = judgement.instances()](std::uint32_t index) {
            return codes[index] == Judgement::noCode ||
                   !passes(condition.test, instances[index].probability, number);
        });
        return;
    }
    const bool isNumeric = infoOf(condition.facet).isNumeric;
    const bool keepsOthers = condition.test == Test::Unequal;
    std::vector<char> isKept;
    for (const std::string& value : judgement.values(condition.facet)) {
        const bool keeps = isNumeric ? passes(condition.test, static_cast<float>(isKept.size()), number)
                                     : (value == condition.value) != keepsOthers;
        isKept.push_back(keeps ? 1 : 0);
    }
    std::erase_if(subset, [&](std::uint32_t index) {
        return codes[index] == Judgement::noCode ? !keepsOthers : isKept[codes[index]] == 0;
    });
}

}  // namespace

Condition Condition::parse(std::string_view text) {
    const std::size_t signAt = std::min(text.find_first_of("=!<>"), text.size());
    const std::string_view sign = text.substr(signAt, text.substr(signAt).find('=', 1) == 1 ? 2 : 1);
    const auto* found = std::ranges::find(testSigns, sign);
    const std::string_view value = trimmed(text.substr(signAt + sign.size()));
    if (found == testSigns.end() || value.empty()) {
        throw UsageError(inQuotes(text) + " is not a condition such as pos=verb, polysemy>10 or rank!=1");
    }
    const Facet facet = findFacet(trimmed(text.substr(0, signAt)));
    const auto test = static_cast<Test>(found - testSigns.begin());
    return {facet, test, checkedValue(infoOf(facet), test, value)};
}

std::string Condition::text() const {
    return fmt::format("{}{}{}", infoOf(facet).name, testSigns[static_cast<std::size_t>(test)], value);
}

bool canTell(const Judgement& judgement, Facet facet) {
    return judgement.has(facet) || (facet != Facet::Confidence && facet != Facet::Change);
}

void requireFacet(const Judgement& judgement, Facet facet) {
    if (canTell(judgement, facet)) return;
    throw Error(judgement.name(),
                "only a run of this engine records " + infoOf(facet).name + "; a key file does not");
}

Subset selectInstances(const Judgement& judgement, std::span<const Condition> slice) {
    Subset subset(judgement.instances().size());
    std::iota(subset.begin(), subset.end(), 0);
    for (const Condition& condition : slice) narrow(judgement, condition, subset);
    return subset;
}

}  // namespace wsdg
