#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/job.h"
#include "embed/sense_vectors.h"
#include "embed/word_vectors.h"
#include "wsd/settings.h"

/// Turns the value of `word-vectors` or `sense-vectors` into vectors. A value is one of the sources
/// below, as NAME or NAME:ARGUMENT, or else a table that the user added, or else a file's path.
namespace wsdg {

class Resources;
struct SenseRecipe;
struct UserTable;

struct VectorRequest {
    Resources& resources;
    const Settings& settings;
    std::string argument;  ///< What follows the source's name and a colon.
    const Job& job;
};

template <class Vectors>
struct VectorSource {
    std::string name;
    std::string description;
    std::function<std::shared_ptr<const Vectors>(const VectorRequest&)> open;
};

std::span<const VectorSource<WordVectors>> wordSources();
std::span<const VectorSource<SenseVectors>> senseSources();

/// Null for `sense-mean`, whose vectors are made from each game's sense vectors.
std::shared_ptr<const WordVectors> openWordVectors(Resources& resources, const Settings& settings,
                                                   const Job& job);
std::shared_ptr<const SenseVectors> openSenseVectors(Resources& resources, const Settings& settings,
                                                     const Job& job);

/// Centred, if the request's settings ask for that.
std::shared_ptr<const SenseVectors> computedSenses(const VectorRequest& request, SenseRecipe recipe);

/// Of words or of senses.
bool isSourceName(const std::string& name);

/// Throws, with the names to try, if there is no such table or file.
UserTable requireUserTable(const std::string& name);
/// Does so for each of the settings' vectors that isn't a source, without opening any.
void requireKnownVectors(const Settings& settings);
/// Changes when a file behind the name does; empty if there is none.
std::string vectorsStamp(const std::string& name);

/// What follows the first colon.
std::string argumentOf(const std::string& name);

/// Null if the name is that of no source.
template <class Vectors>
const VectorSource<Vectors>* findSource(std::span<const VectorSource<Vectors>> sources,
                                        std::string_view name) {
    const auto found =
        std::ranges::find(sources, name.substr(0, name.find(':')), &VectorSource<Vectors>::name);
    return found == sources.end() ? nullptr : &*found;
}

template <class Vectors>
std::vector<std::string> namesOf(std::span<const VectorSource<Vectors>> sources) {
    std::vector<std::string> names;
    for (const auto& source : sources) names.push_back(source.name);
    return names;
}

}  // namespace wsdg
