#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "eval/judgement.h"

namespace wsdg {

/// A test of one facet, such as "polysemy>10". It names no corpus, so it carries over from run to run.
struct Condition {
    enum class Test { Equal, Unequal, Below, AtMost, Above, AtLeast };

    Facet facet = Facet::Pos;
    Test test = Test::Equal;
    std::string value;

    /// FACET, one of = != < <= > >=, and a value. Throws a UsageError that says what is allowed.
    static Condition parse(std::string_view text);
    std::string text() const;

    bool operator==(const Condition&) const = default;
};

/// Conditions that must all hold.
using Slice = std::vector<Condition>;

/// Places in Judgement::instances(), in rising order.
using Subset = std::vector<std::uint32_t>;

/// False for what only a run of this engine has, when the answers come from a key file.
bool canTell(const Judgement& judgement, Facet facet);
/// Throws unless canTell().
void requireFacet(const Judgement& judgement, Facet facet);

Subset selectInstances(const Judgement& judgement, std::span<const Condition> slice = {});

}  // namespace wsdg
