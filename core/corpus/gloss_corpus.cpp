#include "corpus/gloss_corpus.h"

#include <string>

#include <pugixml.hpp>

#include "base/error.h"
#include "io/read_file.h"

namespace wsdg {

std::vector<SenseId> readGlossTags(const std::filesystem::path& path, const WordNet& wordNet) {
    std::vector<SenseId> senses;
    readArchive(path, 512 * megabyte, [&](const std::string&, std::string content) {
        pugi::xml_document xml;
        if (const auto result = xml.load_buffer_inplace(content.data(), content.size()); !result) {
            throw Error(path.string(), result.description());
        }
        for (const auto& definition : xml.select_nodes("/wordnet/synset/gloss/def")) {
            for (const auto& key : definition.node().select_nodes(".//id/@sk")) {
                // Words that the taggers passed over carry a key that is no sense.
                if (const auto sense = wordNet.findSense(key.attribute().value())) senses.push_back(*sense);
            }
        }
    });
    if (senses.empty()) throw Error(path.string(), "has no sense-tagged glosses");
    return senses;
}

}  // namespace wsdg
