#include "formats/conllu_output.h"

#include <algorithm>
#include <iterator>
#include <vector>

#include <fmt/format.h>

#include "base/strings.h"
#include "corpus/conllu.h"
#include "text/unicode.h"

namespace wsdg {
namespace {

// Writes the MISC field of each token in turn.
class MiscWriter {
public:
    MiscWriter(const Document& document, const Outcome& outcome, const WordNet& wordNet)
        : document_(document), outcome_(outcome), wordNet_(wordNet) {}

    void writeNext(std::string_view misc, std::string& out) {
        std::vector<std::string> items;
        for (const std::string_view item : fields(misc, "|")) {
            const std::string_view key = item.substr(0, item.find('='));
            const bool isOurs = std::ranges::find(keys, key) != std::end(keys);
            if (item != "_" && !isOurs) items.emplace_back(item);
        }
        for (; term_ < document_.terms.size() && document_.terms[term_].firstToken == token_; ++term_)
            addSense(items);
        ++token_;
        out += items.empty() ? "_\n" : fmt::format("{}\n", fmt::join(items, "|"));
    }

private:
    static constexpr std::string_view keys[] = {"Sense", "SenseName", "SenseProbability", "SenseWords",
                                                "Synset"};

    void addSense(std::vector<std::string>& items) const {
        const auto answer = outcome_.answer(term_);
        if (!answer) return;
        items.push_back(fmt::format("Sense={}|SenseName={}|SenseProbability={:.4f}",
                                    wordNet_.key(answer->sense), wordNet_.name(answer->sense),
                                    answer->probability));
        if (const Term& term = document_.terms[term_]; term.lastToken > token_) {
            const std::uint32_t number = token_ - document_.sentenceStarts[document_.sentenceOf(token_)] + 1;
            items.push_back(fmt::format("SenseWords={}{}{}", number, term.isSplit ? ',' : '-',
                                        number + term.lastToken - token_));
        }
        items.push_back("Synset=" + wordNet_.offsetLabel(wordNet_.synsetOf(answer->sense)));
    }

    const Document& document_;
    const Outcome& outcome_;
    const WordNet& wordNet_;
    std::uint32_t token_ = 0;
    std::uint32_t term_ = 0;
};

std::string fieldOf(std::string_view value) {
    std::string field = onOneLine(value);
    return field.empty() ? "_" : field;
}

// A word's sense may be of another part of speech than the tagger chose. A numeral stays one, as in UD.
std::vector<Token> tokensAgreeingWithSenses(const Document& document, std::size_t sentence) {
    const auto tagged = document.sentence(sentence);
    std::vector<Token> tokens(tagged.begin(), tagged.end());
    for (const Term& term : document.termsOfSentence(sentence)) {
        Token& token = tokens[term.firstToken - document.sentenceStarts[sentence]];
        const bool agrees = token.tag == "NUM" || parsePos(token.tag) == term.pos;
        if (agrees || !term.entry || term.firstToken != term.lastToken) continue;
        token.tag = posTag(term.pos);
        token.lemma = term.lemma;
    }
    return tokens;
}

void writeSentence(const Document& document, std::size_t index, MiscWriter& misc, std::string& out) {
    const auto tokens = tokensAgreeingWithSenses(document, index);
    if (tokens.empty()) return;
    out += fmt::format("# sent_id = {}.s{:03}\n# text = {}\n", replaced(onOneLine(document.id), " ", "_"),
                       index, onOneLine(document.textOfSentence(index)));
    const auto first = static_cast<int>(document.sentenceStarts[index]);
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const Token& token = tokens[at];
        out += fmt::format("{}\t{}\t{}\t{}\t_\t_\t{}\t{}\t_\t", at + 1, fieldOf(document.textOf(token)),
                           fieldOf(token.lemma), fieldOf(token.tag),
                           token.head < 0 ? 0 : token.head - first + 1, fieldOf(token.relation));
        const bool isAttached = at + 1 < tokens.size() && tokens[at + 1].begin == token.end;
        misc.writeNext(isAttached ? "SpaceAfter=No" : "", out);
    }
    out += '\n';
}

}  // namespace

std::string toConllu(const Record& record, const Outcome& outcome, const WordNet& wordNet) {
    const Document& document = record.document;
    MiscWriter misc(document, outcome, wordNet);
    std::string out;
    if (record.format != InputFormat::Conllu) {
        if (!document.tokens.empty()) out = "# newdoc id = " + onOneLine(document.id) + '\n';
        for (std::size_t index = 0; index < document.sentenceStarts.size(); ++index)
            writeSentence(document, index, misc, out);
        return out;
    }
    for (const std::string_view line : lines(trimmed(record.conllu))) {
        if (isConlluWord(line)) {
            const std::size_t lastField = line.rfind('\t') + 1;
            misc.writeNext(trimmed(line.substr(lastField)), out += line.substr(0, lastField));
        } else {
            out.append(trimmed(line)) += '\n';
        }
    }
    return out + '\n';
}

}  // namespace wsdg
