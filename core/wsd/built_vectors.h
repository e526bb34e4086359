#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "vectors/word_table.h"
#include "vectors/word_training.h"
#include "wsd/vector_catalogue.h"

/// The sources whose vectors are made from WordNet, with no outside file.
namespace wsdg {

std::vector<VectorSource<WordVectors>> builtWordSources();
std::vector<VectorSource<SenseVectors>> builtSenseSources();

/// The word table that a request's argument names, or else LSA's. Throws for vectors that depend on context.
std::shared_ptr<const WordTable> wordTableOf(const VectorRequest& request);

/// A way to learn word vectors from text.
struct WordTrainer {
    std::string name;
    std::string description;
    bool usesTags;
    KeyedRows (*train)(const NumberedText&, const TrainingOptions&, const Job&);
};

/// Null if there is none of that name.
const WordTrainer* findWordTrainer(std::string_view name);
TrainingText glossText(Resources& resources, const Job& job);

}  // namespace wsdg
