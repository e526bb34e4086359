#include "align/pair_file.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "align/columns.h"
#include "align/ontolex.h"
#include "align/spelling.h"
#include "base/error.h"
#include "base/notice.h"
#include "base/strings.h"
#include "text/words.h"

namespace wsdg::align {
namespace {

// Keeps one copy of each sense that rows repeat.
class SenseIndex {
public:
    explicit SenseIndex(Dictionary& dictionary) : senses_(dictionary.senses) {}

    std::uint32_t operator()(Sense sense) {
        const std::string key = fmt::format("{}\t{}\t{}\t{}\t{}", sense.lemma, sense.pos, sense.definition,
                                            sense.id, fmt::join(sense.extras, "\t"));
        const auto [place, isNew] = places_.try_emplace(key, senses_.size());
        if (isNew) senses_.push_back(std::move(sense));
        return place->second;
    }

private:
    std::vector<Sense>& senses_;
    StringMap<std::uint32_t> places_;
};

struct PairColumns {
    std::size_t lemma = 0;
    std::size_t pos = 1;
    std::size_t left = 2;
    std::size_t right = 3;
    std::size_t label = 4;
    std::size_t leftId = noColumn;
    std::size_t rightId = noColumn;
};

PairColumns pairColumnsOf(const Sheet& sheet, const Header& header) {
    const auto ofSide = [&](std::string_view sides, std::string_view kinds) {
        std::string titles;
        for (const std::string_view kind : fields(kinds)) {
            for (const std::string_view side : fields(sides))
                titles += fmt::format(" {0}{1} {1}{0}", side, kind);
        }
        return header.find(titles);
    };
    const auto definition = [&](std::string_view sides) {
        const std::size_t column = ofSide(sides, "definition def gloss sense text");
        return column != noColumn ? column : header.find(sides);
    };
    constexpr std::string_view left = "left source 1 a";
    constexpr std::string_view right = "right target 2 b";
    const PairColumns named{header.find(lemmaTitles),
                            header.find(posTitles),
                            definition(left),
                            definition(right),
                            header.find("label relation relationship semanticrelationship gold"),
                            ofSide(left, "id senseid"),
                            ofSide(right, "id senseid")};
    if (named.lemma != noColumn && named.left != noColumn && named.right != noColumn) return named;

    const auto isGender = [](std::string_view cell) {
        return cell.empty() || knownPos(cell) == "affix" ||
               isListed(asciiLower(cell),
                        " masculine feminine neuter common masc fem neut m f n c m. f. n. ");
    };
    const bool hasGender =
        sheet.width >= 5 && shareOf(sheet, 2, isGender) > 0.8 &&
        shareOf(sheet, 4, [](auto cell) { return cell.empty() || parseLabel(cell); }) < 0.5;
    return hasGender ? PairColumns{0, 1, 3, 4, 5} : PairColumns{};
}

PairList parsePairTable(std::string_view text, const std::string& name, LabelUse use) {
    Sheet sheet = parseSheet(text, name);
    const Header header = takeHeader(sheet, 4);
    checkWidths(sheet, header, name);
    const auto [lemma, pos, left, right, label, leftId, rightId] = pairColumnsOf(sheet, header);
    const auto others =
        otherColumns(sheet, header,
                     std::array{lemma, pos, left, right, label, leftId, rightId, header.find("confidence")});
    const bool readsLabels =
        use != LabelUse::Ignored && std::ranges::any_of(sheet.rows, [&, column = label](const SheetRow& row) {
            return parseLabel(row[column]).has_value();
        });

    PairList pairs{{"left"}, {"right"}};
    for (const std::size_t column : others) pairs.left.extraColumns.push_back(header.title(column));
    SenseIndex leftIndex(pairs.left);
    SenseIndex rightIndex(pairs.right);
    RowNotices notices(name);
    for (const SheetRow& row : sheet.rows) {
        if (row.cells.size() <= std::max(left, right)) {
            throw Error(placeOf(name, row.line),
                        fmt::format("expected a lemma, a part of speech and two definitions, but found {} {}",
                                    row.cells.size(), row.cells.size() == 1 ? "cell" : "cells"));
        }
        const auto cell = [&](std::size_t column) {
            // In CSV, an apostrophe keeps a spreadsheet from taking "-ing" for a formula.
            const std::string_view text = row[column];
            const bool isGuarded =
                sheet.separator != '\t' && text.starts_with('\'') && text.find_first_of("=+-@") == 1;
            return std::string(text.substr(isGuarded ? 1 : 0));
        };
        Sense leftSense{cell(lemma), cell(pos), cell(left), cell(leftId)};
        for (const std::size_t column : others) leftSense.extras.push_back(cell(column));
        pairs.rows.push_back({leftIndex(std::move(leftSense)),
                              rightIndex({cell(lemma), cell(pos), cell(right), cell(rightId)}),
                              readsLabels ? parseLabel(row[label]) : std::nullopt});
        if (!readsLabels || pairs.rows.back().label) continue;
        notices.add(row.line, fmt::format("the label {} isn't exact, broader, narrower, related or none; "
                                          "the row is left out",
                                          inQuotes(row[label])));
    }
    notices.finish();
    return pairs;
}

std::string jsonText(const nlohmann::json& object, const char* key) {
    const auto found = object.find(key);
    if (found == object.end() || found->is_null()) return "";
    return found->is_number() ? found->dump() : found->get<std::string>();
}

void addJsonEntry(const nlohmann::json& entry, const std::string& name, LabelUse use, PairList& pairs) {
    const auto addSenses = [&](const char* key, Dictionary& dictionary) {
        const auto first = static_cast<std::uint32_t>(dictionary.senses.size());
        for (const auto& sense : entry.at(key)) {
            dictionary.senses.push_back({entry.at("lemma"), jsonText(entry, "part-of-speech_tag"),
                                         jsonText(sense, "#text"), jsonText(sense, "external_ID")});
            if (&dictionary == &pairs.left) dictionary.senses.back().extras = {jsonText(entry, "gender")};
        }
        return first;
    };
    const std::uint32_t firstLeft = addSenses("resource_1_senses", pairs.left);
    const std::uint32_t firstRight = addSenses("resource_2_senses", pairs.right);
    const bool isLabelled = use != LabelUse::Ignored && entry.contains("alignment");
    StringMap<std::optional<Label>> labels;
    const nlohmann::json noLinks;  // With a temporary, the links would be copied, by recursion.
    for (const auto& link : isLabelled ? entry["alignment"] : noLinks) {
        const std::string word = jsonText(link, "semantic_relationship");
        labels[jsonText(link, "sense_source") + '\t' + jsonText(link, "sense_target")] = parseLabel(word);
        if (parseLabel(word)) continue;
        giveNotice(fmt::format("{}: the label {} under {} is unknown; the pair is left out", name,
                               inQuotes(word), inQuotes(jsonText(entry, "lemma"))));
    }
    for (auto left = firstLeft; left < pairs.left.senses.size() && pairs.rows.size() <= pairLimit; ++left) {
        for (auto right = firstRight; right < pairs.right.senses.size(); ++right) {
            const auto found =
                labels.find(pairs.left.senses[left].definition + '\t' + pairs.right.senses[right].definition);
            Row& row = pairs.rows.emplace_back(Row{left, right});
            if (isLabelled) row.label = found == labels.end() ? Label::None : found->second;
        }
    }
}

// What `--format json` writes.
void addJsonRow(const nlohmann::json& row, LabelUse use, PairList& pairs) {
    pairs.rows.push_back({static_cast<std::uint32_t>(pairs.rows.size()),
                          static_cast<std::uint32_t>(pairs.rows.size()),
                          use != LabelUse::Ignored ? parseLabel(jsonText(row, "label")) : std::nullopt});
    pairs.left.senses.push_back(
        {row.at("lemma"), jsonText(row, "pos"), row.at("left_definition"), jsonText(row, "left_id")});
    pairs.right.senses.push_back(
        {row.at("lemma"), jsonText(row, "pos"), row.at("right_definition"), jsonText(row, "right_id")});
}

PairList parsePairJson(std::string_view text, const std::string& name, LabelUse use) {
    PairList pairs{{"left"}, {"right"}};
    std::size_t number = 0;
    try {
        const auto json = nlohmann::json::parse(text);
        const bool hasRows = json.contains("rows");
        if (!hasRows) pairs.left.extraColumns = {"gender"};
        for (const auto& item : json.is_array() ? json : json.at(hasRows ? "rows" : "body")) {
            ++number;
            hasRows ? addJsonRow(item, use, pairs) : addJsonEntry(item, name, use, pairs);
        }
    } catch (const nlohmann::json::parse_error& error) {
        throw Error(placeOf(name, lineAt(text, error.byte - 1)), "not valid JSON");
    } catch (const nlohmann::json::exception& error) {
        const std::string_view what = error.what();
        throw Error(number == 0 ? name : fmt::format("{}, entry {}", name, number),
                    fmt::format("not the task's JSON: {}", what.substr(what.find(' ') + 1)));
    }
    return pairs;
}

}  // namespace

PairList readPairs(const std::filesystem::path& path, LabelUse use) {
    const std::string name = path.string();
    const std::string text = readText(path, fileLimit);
    if (isRdf(text))
        throw Error(name,
                    "RDF holds one side or the links only; give the dictionaries to `wsdg align link`, or as "
                    "--left and --right");
    const auto start = fields(std::string_view(text).substr(0, 64), " \t\r\n[");
    const bool isJson = !start.empty() && (start[0] == "{" || start[0].starts_with("{\""));
    PairList pairs = isJson ? parsePairJson(text, name, use) : parsePairTable(text, name, use);
    if (pairs.rows.empty()) throw Error(name, "no pairs of definitions");
    if (pairs.rows.size() > pairLimit)
        throw Error(name, fmt::format("more than the limit of {} pairs", pairLimit));
    const auto isLabelled = [](const Row& row) { return row.label.has_value(); };
    if (use == LabelUse::Wanted && std::ranges::none_of(pairs.rows, isLabelled))
        throw Error(name,
                    "no labels; expected exact, broader, narrower, related or none after the definitions");
    return pairs;
}

}  // namespace wsdg::align
