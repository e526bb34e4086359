#include "train/game_fit.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "base/strings.h"
#include "experiment/setting_table.h"
#include "math/decomposition.h"
#include "math/vector_ops.h"
#include "wsd/engine.h"

namespace wsdg {
namespace {

constexpr std::array fittedNames = {"prior-weight",        "evidence-weight",     "beta",
                                    "mention-weight",      "model-payoff-weight", "same-lemma-weight",
                                    "like-context-weight", "near-weight",         "far-weight",
                                    "verb-weight",         "adjective-weight"};

struct Likelihood {
    std::vector<float> logShares;  ///< Of each instance's gold senses.
    double percentRight = 0;
};

Likelihood likelihoodUnder(Resources& resources, const Settings& settings, const Corpus& corpus,
                           const Job& job) {
    const Job quiet{.stop = job.stop, .threads = job.threads};
    const Engine engine(resources, settings, quiet);
    const auto outcomes = engine.play(corpus, quiet);
    Likelihood result;
    for (std::size_t index = 0; index < outcomes.size(); ++index) {
        const auto& terms = corpus.documents[index].terms;
        for (std::uint32_t term = 0; term < terms.size(); ++term) {
            const auto answer = outcomes[index].answer(term);
            if (!answer || terms[term].gold.empty()) continue;
            float share = 1e-6F;
            for (const SenseId sense : terms[term].gold) {
                if (engine.wordNet().entryOf(sense) == terms[term].entry)
                    share += outcomes[index].shares(term)[engine.wordNet().rank(sense) - 1];
                result.percentRight += sense == answer->sense ? 100 : 0;
            }
            result.logShares.push_back(std::log(share));
        }
    }
    result.percentRight /= static_cast<double>(std::max<std::size_t>(1, result.logShares.size()));
    return result;
}

/// Multiplies a setting by e^`change`, within its range, and keeps three digits.
void nudge(Settings& settings, const char* name, double change) {
    const Setting& setting = findSetting(name);
    const double value = *parseNumber<double>(setting.get(settings)) * std::exp(change);
    setting.set(settings, fmt::format("{:.3g}", std::clamp(value, setting.minimum, setting.maximum)));
}

}  // namespace

// The method of Berndt, Hall, Hall and Hausman (1974): regress 1 on each instance's gradient.
GameFit fitGame(Resources& resources, const Settings& start, const Corpus& corpus, const Job& job) {
    constexpr std::size_t rounds = 3;
    constexpr float probe = 0.1F;
    constexpr float penalty = 10;
    Settings settings = start;
    Likelihood best = likelihoodUnder(resources, settings, corpus, job);
    const std::size_t instances = best.logShares.size();
    for (std::size_t round = 0; round < rounds && instances > 0; ++round) {
        Matrix slopes(instances, fittedNames.size());
        for (std::size_t column = 0; column < fittedNames.size(); ++column) {
            job.report("Fitting the game", round * fittedNames.size() + column, rounds * fittedNames.size());
            Settings probed = settings;
            nudge(probed, fittedNames[column], probe);
            if (probed == settings) continue;
            const auto moved = likelihoodUnder(resources, probed, corpus, job).logShares;
            for (std::size_t row = 0; row < instances; ++row)
                slopes[row][column] = (moved[row] - best.logShares[row]) / probe;
        }
        const std::vector<float> ones(instances, 1);
        const Matrix changes = ridgeRegression(slopes, {ones.data(), instances, 1}, penalty, job);
        const Settings before = settings;
        for (const double length : {1.0, 0.4}) {
            Settings tried = settings;
            for (std::size_t i = 0; i < fittedNames.size(); ++i)
                nudge(tried, fittedNames[i], length * std::clamp(changes[i][0], -1.0F, 1.0F));
            Likelihood result = likelihoodUnder(resources, tried, corpus, job);
            if (sum(result.logShares) <= sum(best.logShares)) continue;
            settings = std::move(tried);
            best = std::move(result);
            break;
        }
        if (settings == before) break;  // Another round would play the same games.
    }

    Settings withoutGame = settings;
    withoutGame.iterations = 0;
    return {settings, instances, likelihoodUnder(resources, withoutGame, corpus, job).percentRight,
            best.percentRight};
}

}  // namespace wsdg
