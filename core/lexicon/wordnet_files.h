#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "lexicon/pos.h"

/// Parsers of WordNet's own files, as wndb(5) and senseidx(5) describe them. Offsets are the files'.
namespace wsdg::wndb {

struct Pointer {
    std::string symbol;
    std::uint32_t offset;
    Pos pos;
};

struct Synset {
    std::size_t line;
    std::uint32_t offset;
    std::uint16_t lexicographerFile;
    std::vector<std::string> words;
    std::vector<Pointer> pointers;
    std::string definition;
    std::vector<std::string> examples;
};

struct Sense {
    std::size_t line;
    std::string key;
    Pos pos;
    std::uint32_t offset;
    std::uint32_t rank;
    std::uint32_t tagCount;
};

struct Irregular {
    std::string form;
    std::string base;
};

std::filesystem::path dataFile(const std::filesystem::path& folder, Pos pos);
std::filesystem::path exceptionFile(const std::filesystem::path& folder, Pos pos);
std::filesystem::path senseIndexFile(const std::filesystem::path& folder);
std::vector<std::filesystem::path> allFiles(const std::filesystem::path& folder);

std::vector<Synset> readSynsets(const std::filesystem::path& file);
std::vector<Sense> readSenses(const std::filesystem::path& file);
std::vector<Irregular> readIrregulars(const std::filesystem::path& file);

}  // namespace wsdg::wndb
