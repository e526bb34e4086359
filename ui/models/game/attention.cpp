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
    const auto tokens = document.sentence(sentence);
    Attention attention;
    std::vector<std::size_t> kept;
    for (std::size_t token = own - std::min(own, reach); token < std::min(own + reach + 1, tokens.size());
         ++token) {
        const QString text = qt(document.textOf(tokens[token]));
        // BERT parks most of its attention on punctuation, which would hide the rest.
        if (token != own && std::ranges::all_of(text, [](QChar each) { return each.isPunct(); })) continue;
        if (token == own) attention.centre = kept.size();
        kept.push_back(token);
        attention.words.push_back({text, termStartingAt(document, start + token)});
    }
    for (std::size_t from = 0; from < kept.size(); ++from) {
        for (const std::size_t to : kept)
            attention.words[from].paid.push_back(encoding.attentionTo(kept[from], to));
    }
    return attention;
}

}  // namespace wsdg::ui
