#include "experiment/systems.h"

#include <algorithm>

#include "base/error.h"
#include "base/strings.h"
#include "eval/score.h"
#include "experiment/prior_experiment.h"
#include "experiment/setting_table.h"
#include "io/data_sets.h"

namespace wsdg {
namespace {

constexpr std::string_view presetPrefix = "preset:";
constexpr std::string_view priorPrefix = "prior=";
constexpr std::string_view firstSenseArgument = "first-sense";

std::optional<std::filesystem::path> publishedKeyFile(const std::string& system) {
    return findData("predictions/" + asciiLower(system) + "-predictions.key.txt");
}

Run playSystem(std::string_view description, Resources& resources, const SharedCorpus& corpus,
               const Job& job) {
    const auto parts = split(description, ',');
    Configuration configuration = Configuration::fromPreset(parts.front());
    std::string_view prior;
    for (const std::string_view part : std::span(parts).subspan(1)) {
        const bool isGathered =
            part.starts_with(priorPrefix) &&
            std::ranges::count(findSetting("prior").choices, part.substr(priorPrefix.size())) == 0;
        if (isGathered) {
            prior = part.substr(priorPrefix.size());
        } else {
            configuration.assign(part);
        }
    }
    if (prior.empty()) configuration.noteIdleChanges();
    return playWithPriorNamed(resources, corpus, configuration, prior, job);
}

}  // namespace

std::vector<std::filesystem::path> publishedKeyFiles() {
    std::vector<std::filesystem::path> paths;
    for (const DataFile& file : findDataSet("predictions")->files) {
        if (!file.path.ends_with(".key.txt")) continue;
        if (const auto path = findData(file.path)) paths.push_back(*path);
    }
    return paths;
}

Run firstSenseRun(const WordNet& wordNet, const SharedCorpus& corpus) {
    return runOfKey(wordNet, corpus, firstSenses(*corpus, wordNet), std::string(firstSenseArgument));
}

Run resolveSystem(const std::string& argument, Resources& resources, const SharedCorpus& corpus,
                  const Job& job) {
    const WordNet& wordNet = resources.wordNet(job);
    if (std::filesystem::exists(argument)) return importRun(wordNet, corpus, argument, job);
    if (argument == firstSenseArgument) return firstSenseRun(wordNet, corpus);
    if (argument.starts_with(presetPrefix))
        return playSystem(argument.substr(presetPrefix.size()), resources, corpus, job);
    const auto published = publishedKeyFile(argument);
    if (!published) {
        throw Error(argument,
                    "no such file or system; give a key file, first-sense, preset:NAME, or a system "
                    "that `wsdg fetch predictions` brings");
    }
    try {
        return importRun(wordNet, corpus, *published, job);
    } catch (const Error& error) {
        throw Error(std::string(error.what()) +
                    "; published systems answer ALL, from which --where set=NAME picks a set");
    }
}

std::string systemArgument(const RunInfo& run) {
    if (!run.configuration) {
        return run.system == firstSenseArgument || publishedKeyFile(run.system) ? run.system
                                                                                : run.system + ".key";
    }
    std::string argument = std::string(presetPrefix) + run.configuration->preset;
    for (const std::string& change : run.configuration->changes()) argument += "," + change;
    if (!run.prior.empty()) argument.append(",").append(priorPrefix).append(run.prior);
    return argument;
}

}  // namespace wsdg
