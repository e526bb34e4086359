#include "corpus/unified_xml.h"

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>
#include <tsl/robin_set.h>

#include "base/error.h"
#include "base/parallel.h"
#include "base/strings.h"
#include "corpus/prose_builder.h"
#include "corpus/xml_source.h"
#include "lexicon/sense_key.h"

namespace wsdg {
namespace {

class UnifiedXmlParser {
public:
    UnifiedXmlParser(std::string_view xml, const std::string& name, const WordNet& wordNet)
        : source_(xml, name), wordNet_(wordNet) {}

    std::vector<Document> documents(const Job& job) const {
        const pugi::xml_node corpus = source_.root();
        expect(corpus, "corpus");
        const std::vector<pugi::xml_node> texts(corpus.begin(), corpus.end());
        std::vector<Document> documents(texts.size());
        parallelFor(texts.size(), job, [&](std::size_t index) {
            expect(texts[index], "text");
            Document& document = documents[index];
            document.id = texts[index].attribute("id").as_string(fmt::format("d{:03}", index).c_str());
            document.isInTagCounts = asciiLower(corpus.attribute("source").value()) == "semcor";
            readSentences(texts[index], document);
        });
        requireDistinctIds(documents);
        return documents;
    }

private:
    void expect(pugi::xml_node node, std::string_view name) const {
        if (node.name() == name) return;
        const std::string found =
            node.type() == pugi::node_element ? fmt::format("<{}>", node.name()) : "text";
        source_.fail(node, fmt::format("expected <{}> in a unified XML corpus, but found {}", name, found));
    }

    void requireDistinctIds(std::span<const Document> documents) const {
        tsl::robin_set<std::string_view> ids;
        std::size_t terms = 0;
        for (const Document& document : documents) terms += document.terms.size();
        ids.reserve(terms);
        for (const Document& document : documents) {
            for (const Term& term : document.terms) {
                if (term.id.empty() || ids.insert(term.id).second) continue;
                int uses = 0;
                const auto isSecondUse = [&](pugi::xml_node word) {
                    return isInstance(word) && word.attribute("id").value() == term.id && ++uses == 2;
                };
                source_.fail(source_.root().find_node(isSecondUse),
                             fmt::format("the id {} is used twice", inQuotes(term.id)));
            }
        }
    }

    static bool isInstance(pugi::xml_node word) { return word.name() == std::string_view("instance"); }

    void readSentences(pugi::xml_node text, Document& document) const {
        ProseBuilder prose(document);
        for (const pugi::xml_node sentence : text.children()) {
            expect(sentence, "sentence");
            prose.startSentence();
            for (const pugi::xml_node word : sentence.children()) {
                const std::uint32_t token =
                    prose.addToken(trimmed(word.text().get()), word.attribute("lemma").value(),
                                   word.attribute("pos").value());
                if (isInstance(word)) {
                    document.terms.push_back(instanceAt(word, token));
                    continue;
                }
                expect(word, "wf");
                if (Term term = termAt(word, token); term.entry) document.terms.push_back(std::move(term));
            }
        }
    }

    Term termAt(pugi::xml_node word, std::uint32_t token) const {
        Term term{token, token, canonicalLemma(word.attribute("lemma").value())};
        if (const auto pos = parsePos(word.attribute("pos").value())) {
            term.pos = *pos;
            term.entry = wordNet_.findEntry(term.lemma, *pos);
        }
        return term;
    }

    Term instanceAt(pugi::xml_node word, std::uint32_t token) const {
        Term term = termAt(word, token);
        term.id = word.attribute("id").value();
        if (term.id.empty()) source_.fail(word, "an instance has no id");
        if (term.lemma.empty())
            source_.fail(word, fmt::format("instance {} has no lemma", inQuotes(term.id)));
        if (!term.entry) term.entry = wordNet_.findEntry(term.lemma);
        if (term.entry) term.pos = wordNet_.entryPos(*term.entry);
        return term;
    }

    XmlSource source_;
    const WordNet& wordNet_;
};

}  // namespace

Corpus parseUnifiedXml(std::string_view xml, const std::string& name, const WordNet& wordNet,
                       const Job& job) {
    std::filesystem::path stem = std::filesystem::path(name).stem();
    if (stem.extension() == ".data") stem = stem.stem();
    return {stem.string(), UnifiedXmlParser(xml, name, wordNet).documents(job)};
}

}  // namespace wsdg
