#include "eval/score_report.h"

#include <nlohmann/json.hpp>

namespace wsdg {
namespace {

nlohmann::ordered_json figuresOf(const Score& score) {
    return {{"precision", score.precision()}, {"recall", score.recall()},   {"f1", score.f1()},
            {"instances", score.instances},   {"answered", score.answered}, {"correct", score.correct}};
}

}  // namespace

Table scoreTable(const Evaluation& evaluation, const Evaluation& firstSense) {
    Table table{{{"Part"}, {"Instances"}, {"Precision", 1}, {"Recall", 1}, {"F1", 1}, {"First sense", 1}}};
    const auto addRow = [&](const std::string& name, const Score& score, const Score& baseline) {
        table.rows.push_back({name, numberCell(score.instances), score.precision(), score.recall(),
                              score.f1(), baseline.f1()});
    };
    for (const auto parts : {&Evaluation::sets, &Evaluation::partsOfSpeech}) {
        if ((evaluation.*parts).size() < 2) continue;
        for (std::size_t index = 0; index < (evaluation.*parts).size(); ++index) {
            const auto& [name, score] = (evaluation.*parts)[index];
            addRow(name, score, (firstSense.*parts)[index].score);
        }
    }
    addRow("all", evaluation.all, firstSense.all);
    return table;
}

nlohmann::ordered_json scoreJson(const Evaluation& evaluation) {
    auto json = figuresOf(evaluation.all);
    for (const auto& [name, score] : evaluation.sets) json["sets"][name] = figuresOf(score);
    for (const auto& [name, score] : evaluation.partsOfSpeech) json["pos"][name] = figuresOf(score);
    return json;
}

}  // namespace wsdg
