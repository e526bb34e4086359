#include "corpus/benchmark_writer.h"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "base/error.h"
#include "base/strings.h"
#include "corpus/corpus_files.h"
#include "corpus/key_file.h"
#include "io/output_file.h"

namespace wsdg {
namespace {

// XML can't hold most control characters, and a line break inside a word means no more than a space.
std::string asXmlText(std::string_view text) {
    std::string plain(text);
    std::ranges::replace_if(plain, [](unsigned char c) { return c < ' '; }, ' ');
    return fmt::format("{}", fmt::join(fields(plain), " "));
}

class BenchmarkWriter {
public:
    BenchmarkWriter(const Corpus& corpus, const WordNet& wordNet) : wordNet_(wordNet) {
        pugi::xml_node root = xml_.append_child("corpus");
        root.append_attribute("lang") = "en";
        root.append_attribute("source") = asXmlText(corpus.name).c_str();
        for (std::size_t index = 0; index < corpus.documents.size(); ++index) {
            addText(root.append_child("text"), fmt::format("d{:03}", index), corpus.documents[index]);
        }
    }

    std::string xml() const {
        std::ostringstream stream;
        stream << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
        xml_.save(stream, "", pugi::format_indent | pugi::format_no_declaration);
        return stream.str();
    }
    const std::string& key() const { return key_; }

private:
    void addText(pugi::xml_node text, const std::string& id, const Document& document) {
        text.append_attribute("id") = id.c_str();
        text.append_attribute("source") = asXmlText(document.id).c_str();
        std::vector<const Term*> termAt(document.tokens.size());
        for (const Term& term : document.terms) termAt[term.firstToken] = &term;

        for (std::size_t index = 0; index < document.sentenceStarts.size(); ++index) {
            pugi::xml_node sentence = text.append_child("sentence");
            sentence.append_attribute("id") = fmt::format("{}.s{:03}", id, index).c_str();
            instances_ = 0;
            std::uint32_t token = document.sentenceStarts[index];
            for (const std::size_t end = token + document.sentence(index).size(); token < end; ++token) {
                const Term* term = termAt[token];
                if (term == nullptr) {
                    addOtherWord(sentence, document, document.tokens[token]);
                } else if (term->isSplit) {
                    addTerm(sentence, *term, document.textOf(document.tokens[token]));
                } else {
                    addTerm(sentence, *term, document.textOf(*term));
                    token = term->lastToken;
                }
            }
        }
    }

    void addTerm(pugi::xml_node sentence, const Term& term, std::string_view text) {
        pugi::xml_node word = sentence.append_child(term.gold.empty() ? "wf" : "instance");
        if (!term.gold.empty()) {
            const std::string id = fmt::format("{}.t{:03}", sentence.attribute("id").value(), instances_++);
            word.append_attribute("id") = id.c_str();
            key_ += fmt::format("{} {}\n", id, keysOf(term.gold, wordNet_));
        }
        fill(word, term.lemma, posTag(term.pos), text);
    }

    // Under a content word's tag it would play when read back, as an auxiliary or a particle must not.
    static void addOtherWord(pugi::xml_node sentence, const Document& document, const Token& token) {
        const std::string_view text = document.textOf(token);
        const bool keepsTag = !token.tag.empty() && !parsePos(token.tag);
        fill(sentence.append_child("wf"), token.lemma.empty() ? text : token.lemma,
             keepsTag ? token.tag : "X", text);
    }

    static void fill(pugi::xml_node word, std::string_view lemma, std::string_view tag,
                     std::string_view text) {
        word.append_attribute("lemma") = asXmlText(lemma).c_str();
        word.append_attribute("pos") = asXmlText(tag).c_str();
        word.text() = asXmlText(text).c_str();
    }

    const WordNet& wordNet_;
    pugi::xml_document xml_;
    std::string key_;
    int instances_ = 0;  // In the sentence that is being written.
};

}  // namespace

std::filesystem::path writeBenchmark(const Corpus& corpus, const WordNet& wordNet,
                                     const std::filesystem::path& path) {
    std::filesystem::path xmlPath = path;
    for (const char* ending : {".xml", ".data"}) {
        if (xmlPath.extension() == ending) xmlPath.replace_extension();
    }
    xmlPath += ".data.xml";
    const BenchmarkWriter writer(corpus, wordNet);
    if (writer.key().empty())
        throw Error(xmlPath.string(), "no word has a confirmed sense, so there is no key to write");

    OutputFile xml(xmlPath);
    OutputFile key(goldKeyBeside(xmlPath));
    xml.write(writer.xml());
    key.write(writer.key());
    key.commit();
    xml.commit();
    return xmlPath;
}

}  // namespace wsdg
