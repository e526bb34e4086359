#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "base/job.h"
#include "io/unpacker.h"
#include "vectors/vector_table.h"

/// word2vec's text and binary formats, and GloVe's, which is the text without its header.
namespace wsdg {

/// Gets whole rows, in order.
using RowSink = std::function<void(std::span<const float>)>;

/// Reads the current file of `input`, whichever of the formats it has, and returns its keys. `name` is
/// for messages.
std::vector<std::string> readWord2Vec(Unpacker& input, const std::string& name, const RowSink& sink,
                                      const Job& job);

void writeWord2Vec(const std::filesystem::path& path, const KeyedRows& rows, bool asBinary, const Job& job);

}  // namespace wsdg
