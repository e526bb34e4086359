#pragma once

#include <cstdint>
#include <vector>

#include "align/dictionary.h"
#include "io/table.h"

namespace wsdg::align {

/// Each pair of senses with the same lemma and part of speech, in the left dictionary's order. A sense
/// without a part of speech meets every sense of its lemma. Throws past pairLimit.
PairList join(Dictionary left, Dictionary right, const Job& job = {});

/// The same, for two arguments of openDictionary().
PairList openAndJoin(const std::string& left, const std::string& right, const Job& job);

/// How many senses and entries of each side the rows use.
Table joinSummary(const PairList& pairs);

/// A row for each entry that is in no pair: its side, lemma, part of speech, number of senses, and the
/// reason.
Table unmatchedEntries(const PairList& pairs, const Job& job = {});

}  // namespace wsdg::align
