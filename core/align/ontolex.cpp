#include "align/ontolex.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <map>
#include <memory>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <serd/serd.h>

#include "align/spelling.h"
#include "base/error.h"
#include "base/notice.h"
#include "base/strings.h"
#include "io/fingerprint.h"

namespace wsdg::align {
namespace {

constexpr std::array<std::string_view, relationCount> skosNames = {"exactMatch", "broadMatch", "narrowMatch",
                                                                   "relatedMatch"};

struct Triple {
    std::string subject;
    std::string property;  // Without its namespace.
    std::string object;
};

std::string_view localName(std::string_view iri) {
    return iri.substr(iri.find_last_of("#/") + 1);
}

class TripleReader {
public:
    std::vector<Triple> read(const std::string& text, const std::string& name) {
        const std::unique_ptr<SerdReader, decltype(&serd_reader_free)> reader(
            serd_reader_new(SERD_TURTLE, this, nullptr, onBase, onPrefix, onTriple, onBracketEnd),
            serd_reader_free);
        serd_reader_set_error_sink(reader.get(), onError, this);
        const SerdStatus status =
            serd_reader_read_string(reader.get(), reinterpret_cast<const std::uint8_t*>(text.c_str()));
        if (status > SERD_FAILURE || !cause_.empty())
            throw Error(line_ == 0 ? name : placeOf(name, line_), "not N-Triples or Turtle: " + cause_);
        return std::move(triples_);
    }

private:
    static TripleReader& self(void* handle) { return *static_cast<TripleReader*>(handle); }

    static SerdStatus onBase(void* handle, const SerdNode* uri) {
        return serd_env_set_base_uri(self(handle).prefixes_.get(), uri);
    }

    static SerdStatus onPrefix(void* handle, const SerdNode* name, const SerdNode* uri) {
        return serd_env_set_prefix(self(handle).prefixes_.get(), name, uri);
    }

    static SerdStatus onTriple(void* handle, SerdStatementFlags flags, const SerdNode* /*graph*/,
                               const SerdNode* subject, const SerdNode* predicate, const SerdNode* object,
                               const SerdNode* /*type*/, const SerdNode* /*language*/) {
        TripleReader& reader = self(handle);
        reader.triples_.push_back({reader.textOf(*subject), std::string(localName(reader.textOf(*predicate))),
                                   reader.textOf(*object)});
        // The parser calls itself for each bracket, so enough of them would overflow the stack.
        constexpr int deepest = 100;
        if ((flags & (SERD_ANON_O_BEGIN | SERD_LIST_O_BEGIN)) != 0 && ++reader.depth_ > deepest) {
            reader.cause_ = fmt::format("brackets are nested beyond the limit of {}", deepest);
            return SERD_ERR_BAD_SYNTAX;
        }
        const Triple& triple = reader.triples_.back();
        const bool endsList = triple.property == "rest" && localName(triple.object) == "nil";
        return endsList ? onBracketEnd(handle, subject) : SERD_SUCCESS;
    }

    static SerdStatus onBracketEnd(void* handle, const SerdNode* /*node*/) {
        self(handle).depth_ = std::max(self(handle).depth_ - 1, 0);
        return SERD_SUCCESS;
    }

    static SerdStatus onError(void* handle, const SerdError* error) {
        TripleReader& reader = self(handle);
        if (!reader.cause_.empty()) return SERD_SUCCESS;
        std::array<char, 120> cause{};
        std::vsnprintf(cause.data(), cause.size(), error->fmt, *error->args);
        reader.cause_ = trimmed(cause.data());
        reader.line_ = error->line;
        return SERD_SUCCESS;
    }

    std::string textOf(const SerdNode& node) {
        SerdNode whole = serd_env_expand_node(prefixes_.get(), &node);
        const SerdNode& known = whole.buf != nullptr ? whole : node;
        std::string text(reinterpret_cast<const char*>(known.buf), known.n_bytes);
        if (node.type == SERD_CURIE && whole.buf == nullptr)
            cause_ = "no prefix is declared for " + inQuotes(text);
        serd_node_free(&whole);
        return text;
    }

    std::unique_ptr<SerdEnv, decltype(&serd_env_free)> prefixes_{serd_env_new(nullptr), serd_env_free};
    std::vector<Triple> triples_;
    std::string cause_;
    std::size_t line_ = 0;
    int depth_ = 0;
};

std::string percentEncoded(std::string_view text, std::string_view alsoKept) {
    std::string encoded;
    for (const char c : text) {
        const bool isKept = (c >= '0' && c <= '9') || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') ||
                            (c & 0x80) != 0 || alsoKept.find(c) != alsoKept.npos;
        encoded += isKept ? std::string(1, c) : fmt::format("%{:02X}", c);
    }
    return encoded;
}

// A sense's id if that is an IRI, or else a URN made from its dictionary's name and its id or text.
std::string senseIri(const Dictionary& dictionary, const Sense& sense) {
    if (sense.id.find("://") != std::string::npos || sense.id.starts_with("urn:"))
        return percentEncoded(sense.id, "-._~:/?#[]@!$&'()*+,;=%");
    const std::string id = sense.id.empty() ? fmt::format("{}-{}-{}", sense.lemma, posKey(sense.pos),
                                                          fingerprint(sense.definition).substr(0, 8))
                                            : sense.id;
    return fmt::format("urn:wsdg:{}:{}", percentEncoded(dictionary.name, "-._"), percentEncoded(id, "-._:"));
}

}  // namespace

bool isRdf(std::string_view text) {
    for (const std::string_view line : lines(text.substr(0, 1 << 14))) {
        const auto words = fields(line);
        if (words.empty() || words[0].starts_with('#')) continue;
        const std::string first = asciiLower(words[0]);
        if (first == "@prefix" || first == "@base" || first.starts_with("_:")) return true;
        if (first == "prefix" || first == "base") return words.back().ends_with('>') && words.size() <= 3;
        return first.starts_with('<') && first.ends_with('>') && first.find(':') != first.npos;
    }
    return false;
}

Dictionary parseOntoLex(const std::string& text, const std::string& name) {
    const auto triples = TripleReader().read(text, name);
    StringMap<StringMap<std::string_view>> properties;
    for (const auto& [subject, property, object] : triples) properties[property].emplace(subject, object);
    const auto valueOf = [&](std::string_view subject, const char* property) {
        const auto& values = properties[property];
        const auto found = values.find(subject);
        return found == values.end() ? std::string_view() : found->second;
    };

    Dictionary dictionary;
    std::set<std::string_view> seen;
    for (const auto& [subject, property, object] : triples) {
        if (property != "sense" && property != "isSenseOf") continue;
        const std::string_view entry = property == "sense" ? subject : object;
        const std::string_view sense = property == "sense" ? object : subject;
        std::string_view lemma = valueOf(valueOf(entry, "canonicalForm"), "writtenRep");
        if (lemma.empty()) lemma = valueOf(entry, "label");
        std::string_view definition = valueOf(sense, "definition");
        if (definition.empty()) definition = valueOf(valueOf(sense, "isLexicalizedSenseOf"), "definition");
        if (const auto value = valueOf(definition, "value"); !value.empty()) definition = value;
        // The task's files give the part of speech only at the end of the entry's IRI.
        std::string_view pos = localName(valueOf(entry, "partOfSpeech"));
        if (const auto end = entry.substr(entry.rfind('_') + 1); pos.empty() && knownPos(end)) pos = end;
        if (lemma.empty() || !seen.insert(sense).second) continue;
        dictionary.senses.push_back(
            {std::string(lemma), std::string(pos), std::string(definition), std::string(sense)});
    }
    return dictionary;
}

void labelFromSkos(const std::filesystem::path& links, PairList& pairs) {
    std::map<std::pair<std::string, std::string>, Label> labels;
    for (const auto& [subject, property, object] : TripleReader().read(readText(links, fileLimit), links)) {
        const auto found = std::ranges::find(skosNames, property == "closeMatch" ? "relatedMatch" : property);
        if (found != skosNames.end())
            labels[std::minmax(subject, object)] = allLabels[found - skosNames.begin()];
    }
    std::set<const Label*> used;
    for (Row& row : pairs.rows) {
        const std::string left = senseIri(pairs.left, pairs.left.senses[row.left]);
        const std::string right = senseIri(pairs.right, pairs.right.senses[row.right]);
        const auto found = labels.find(std::minmax(left, right));
        row.label = found == labels.end() ? Label::None : found->second;
        if (found != labels.end()) used.insert(&found->second);
    }
    if (used.empty()) throw Error(links.string(), "no SKOS link in it joins two senses of one entry");
    if (used.size() < labels.size()) {
        giveNotice(fmt::format("{}: {} links don't join two senses of one entry; left out", links.string(),
                               labels.size() - used.size()));
    }
}

std::string toSkos(const PairList& pairs) {
    std::string text = "@prefix skos: <http://www.w3.org/2004/02/skos/core#> .\n\n";
    std::string definitions;
    StringSet described;
    const auto iriOf = [&](const Dictionary& dictionary, std::uint32_t index) {
        const Sense& sense = dictionary.senses[index];
        std::string iri = senseIri(dictionary, sense);
        const auto literal = [](std::string_view value) {
            return replaced(replaced(tidied(value), "\\", "\\\\"), "\"", "\\\"");
        };
        if (iri != sense.id && described.insert(iri).second) {
            definitions += fmt::format("\n<{}> skos:prefLabel \"{}\" ;\n    skos:definition \"{}\" .\n", iri,
                                       literal(sense.lemma), literal(sense.definition));
        }
        return iri;
    };
    for (const Row& row : pairs.rows) {
        if (row.label.value_or(Label::None) == Label::None) continue;
        std::string subject = iriOf(pairs.left, row.left);
        std::string object = iriOf(pairs.right, row.right);
        // In SKOS it is the object that is the broader or the narrower.
        if (mirrored(*row.label) != row.label) std::swap(subject, object);
        text += fmt::format("<{}> skos:{} <{}> .\n", subject, skosNames[indexOf(*row.label)], object);
    }
    return text + definitions;
}

}  // namespace wsdg::align
