#include "formats/output.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "annotate/correction.h"
#include "base/parallel.h"
#include "base/strings.h"
#include "formats/conllu_output.h"
#include "formats/json_text.h"
#include "io/table.h"
#include "text/unicode.h"

namespace wsdg {
namespace {

constexpr std::size_t termsPerPiece = 1000;
constexpr std::size_t piecesPerThread = 8;

const std::vector<Column> tsvColumns = {{"document"}, {"begin"},       {"end"},   {"text"},
                                        {"lemma"},    {"pos"},         {"sense"}, {"synset"},
                                        {"name"},     {"probability"}, {"gloss"}, {"reason"}};

long millionths(float probability) {
    return std::lround(probability * 1e6);
}

// Writes runs of a document's terms.
class TermWriter {
public:
    TermWriter(const Record& record, const Outcome& outcome, const WordNet& wordNet)
        : record_(record), document_(record.document), outcome_(outcome), wordNet_(wordNet) {
        std::size_t offset = record.hadByteOrderMark ? 1 : 0;
        std::uint32_t byte = 0;
        for (const Term& term : document_.terms) {
            const std::uint32_t begin = document_.tokens[term.firstToken].begin;
            offset += codePointCount(std::string_view(document_.text).substr(byte, begin - byte));
            byte = begin;
            begins_.push_back(offset);
        }
    }

    void write(OutputFormat format, std::uint32_t first, std::uint32_t end, std::string& out) const {
        if (format == OutputFormat::Table) return writeTable(first, end, out);
        if (format == OutputFormat::Tsv) return writeTsv(first, end, out);
        for (std::uint32_t term = first; term < end; ++term)
            format == OutputFormat::Key ? writeKeyLine(term, out) : writeJsonLine(term, out);
    }

private:
    std::size_t endOf(std::uint32_t term) const {
        return begins_[term] + codePointCount(document_.textOf(document_.terms[term]));
    }

    void writeTable(std::uint32_t first, std::uint32_t end, std::string& out) const {
        Table table{.columns = {{"Word"}, {"Sense"}, {"Probability", 2}, {"Gloss"}}};
        for (std::uint32_t index = first; index < end; ++index) {
            const Term& term = document_.terms[index];
            if (const auto answer = outcome_.answer(index)) {
                table.rows.push_back({wordsOf(document_, term), wordNet_.name(answer->sense),
                                      numberCell(answer->probability),
                                      std::string(wordNet_.definition(wordNet_.synsetOf(answer->sense)))});
            } else {
                table.rows.push_back(
                    {wordsOf(document_, term), "-", {}, '(' + whyNoSense(document_, term) + ')'});
            }
        }
        if (document_.id != "text") out += '\n' + onOneLine(document_.id) + '\n';
        out += toText(table);
    }

    void writeTsv(std::uint32_t first, std::uint32_t end, std::string& out) const {
        Table table{.columns = tsvColumns};
        for (std::uint32_t index = first; index < end; ++index) {
            const Term& term = document_.terms[index];
            std::vector<Cell> row = {onOneLine(document_.id),
                                     numberCell(begins_[index]),
                                     numberCell(endOf(index)),
                                     onOneLine(document_.textOf(term)),
                                     term.lemma,
                                     std::string(1, posLetter(term.pos))};
            const auto answer = outcome_.answer(index);
            if (answer) {
                const SynsetId synset = wordNet_.synsetOf(answer->sense);
                row.insert(row.end(),
                           {std::string(wordNet_.key(answer->sense)), wordNet_.offsetLabel(synset),
                            wordNet_.name(answer->sense), numberCell(millionths(answer->probability) / 1e6),
                            std::string(wordNet_.definition(synset))});
            }
            row.resize(tsvColumns.size());
            if (!answer) row.back() = whyNoSense(document_, term);
            table.rows.push_back(std::move(row));
        }
        const std::string text = toCsv(table, '\t');
        out.append(text, text.find('\n') + 1);
    }

    // A corpus answers for its instances. Other text gets ids in the same style.
    void writeKeyLine(std::uint32_t index, std::string& out) const {
        const Term& term = document_.terms[index];
        const auto answer = outcome_.answer(index);
        if (!answer || (record_.format == InputFormat::Xml && term.id.empty())) return;
        if (term.id.empty()) {
            const std::size_t sentence = document_.sentenceOf(term.firstToken);
            const auto first = std::ranges::lower_bound(document_.terms, document_.sentenceStarts[sentence],
                                                        {}, &Term::firstToken);
            out += fmt::format("{}.s{:03}.t{:03}", replaced(onOneLine(document_.id), " ", "_"), sentence,
                               &term - &*first);
        }
        out.append(term.id).append(" ").append(wordNet_.key(answer->sense)) += '\n';
    }

    void writeJsonLine(std::uint32_t index, std::string& out) const {
        const Term& term = document_.terms[index];
        appendJsonString(out += R"({"document":)", document_.id);
        if (!term.id.empty()) appendJsonString(out += R"(,"id":)", term.id);
        out.append(R"(,"begin":)").append(std::to_string(begins_[index]));
        out.append(R"(,"end":)").append(std::to_string(endOf(index)));
        appendJsonString(out += R"(,"text":)", document_.textOf(term));
        appendJsonString(out += R"(,"lemma":)", term.lemma);
        ((out += R"(,"pos":")") += posLetter(term.pos)) += "\",";
        const auto answer = outcome_.answer(index);
        if (!answer) {
            appendJsonString(out += R"("sense":null,"reason":)", whyNoSense(document_, term));
            out += R"(,"synset":null,"name":null,"gloss":null,"probability":null,"alternatives":[]})"
                   "\n";
            return;
        }
        const SynsetId synset = wordNet_.synsetOf(answer->sense);
        writeJsonSense(answer->sense, answer->probability, out);
        appendJsonString(out += R"(,"synset":)", wordNet_.offsetLabel(synset));
        appendJsonString(out += R"(,"gloss":)", wordNet_.definition(synset));
        writeAlternatives(index, answer->sense, out += R"(,"alternatives":[)");
        out += "]}\n";
    }

    void writeJsonSense(SenseId sense, float probability, std::string& out) const {
        appendJsonString(out += R"("sense":)", wordNet_.key(sense));
        appendJsonString(out += R"(,"name":)", wordNet_.name(sense));
        const long share = millionths(probability);
        // Seven digits that start with 1 keep the fraction's leading zeros.
        out.append(share < 1'000'000 ? R"(,"probability":0.)" : R"(,"probability":1.)")
            .append(fmt::format_int(1'000'000 + share % 1'000'000).data() + 1, 6);
    }

    void writeAlternatives(std::uint32_t term, SenseId chosen, std::string& out) const {
        const auto shares = outcome_.shares(term);
        const SenseId first = wordNet_.senses(wordNet_.entryOf(chosen)).front();
        std::vector<std::pair<float, SenseId>> others;
        others.reserve(shares.size());
        for (SenseId sense = first; sense < first + shares.size(); ++sense) {
            if (sense != chosen) others.emplace_back(-shares[sense - first], sense);
        }
        std::ranges::sort(others);
        for (const auto& [minusShare, sense] : others) {
            writeJsonSense(sense, -minusShare, out += out.ends_with('[') ? "{" : ",{");
            out += '}';
        }
    }

    const Record& record_;
    const Document& document_;
    const Outcome& outcome_;
    const WordNet& wordNet_;
    std::vector<std::size_t> begins_;  // Of each term, in code points.
};

}  // namespace

std::string wordsOf(const Document& document, const Term& term) {
    if (!term.isSplit) return onOneLine(document.textOf(term));
    return fmt::format("{} … {}", document.textOf(document.tokens[term.firstToken]),
                       document.textOf(document.tokens[term.lastToken]));
}

std::string outputHeader(OutputFormat format) {
    return format == OutputFormat::Tsv ? toCsv({.columns = tsvColumns}, '\t') : "";
}

void writeSenses(const Record& record, const Outcome& outcome, const WordNet& wordNet, OutputFormat format,
                 const Job& job, const std::function<void(std::string_view)>& write) {
    if (format == OutputFormat::Conllu) return write(toConllu(record, outcome, wordNet));

    const TermWriter writer(record, outcome, wordNet);
    const std::size_t terms = record.document.terms.size();
    std::vector<std::string> pieces(job.threads * piecesPerThread);
    for (std::size_t done = 0; done < terms; done += pieces.size() * termsPerPiece) {
        parallelBlocks(std::min(terms - done, pieces.size() * termsPerPiece), termsPerPiece, job,
                       [&](std::size_t begin, std::size_t end) {
                           writer.write(format, static_cast<std::uint32_t>(done + begin),
                                        static_cast<std::uint32_t>(done + end),
                                        pieces[begin / termsPerPiece]);
                       });
        for (std::string& piece : pieces) {
            if (!piece.empty()) write(piece);
            piece.clear();
        }
    }
}

}  // namespace wsdg
