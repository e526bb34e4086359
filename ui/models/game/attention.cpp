#include "models/game/attention.h"

#include <algorithm>

#include "bridge/text.h"
#include "embed/context_vectors.h"

namespace wsdg::ui {

Table Attention::toTable() const {
    Table table{.columns = {{"From"}, {"To"}, {"Attention", 4}}};
    for (const Word& from : words) {
        for (std::size_t to = 0; to < words.size(); ++to) {
            table.rows.push_back(
                {from.text.toStdString(), words[to].text.toStdString(), numberCell(from.paid[to])});
        }
    }
    return table;
}

Attention attentionAround(Resources& resources, const Scene& scene, std::uint32_t term, const Job& job) {
    constexpr std::size_t reach = 30;
    const Document& document = scene.document();
    const Settings& settings = scene.request.settings;
    const std::size_t sentence = document.sentenceOf(document.terms[term].firstToken);
    const std::uint32_t start = document.sentenceStarts[sentence];
    const Encoding encoding = sentenceAttention(*resources.encoder(settings.encoder, settings.precision, job),
                                                document, sentence, job);

    const std::size_t own = document.terms[term].firstToken - start;
    const std::size_t begin = own - std::min(own, reach);
    const std::size_t end = std::min(own + reach + 1, document.sentence(sentence).size());
    Attention attention{.centre = own - begin};
    for (std::size_t from = begin; from < end; ++from) {
        Attention::Word word{qt(document.textOf(document.tokens[start + from])),
                             termStartingAt(document, start + from)};
        for (std::size_t to = begin; to < end; ++to) word.paid.push_back(encoding.attentionTo(from, to));
        attention.words.push_back(std::move(word));
    }
    return attention;
}

}  // namespace wsdg::ui
