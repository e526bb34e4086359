#include "vectors/deconf.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/parallel.h"
#include "embed/synset_graph.h"
#include "io/cache.h"

namespace wsdg {
namespace {

constexpr std::size_t biasingWords = 25;

// Personalised PageRank by local pushes (Andersen, Chung and Lang, 2006), whose cost doesn't depend on
// the size of the graph.
class LocalPageRank {
public:
    explicit LocalPageRank(const SparseMatrix& graph) : graph_(graph), states_(graph.rows()) {}

    /// `source`, and then the synsets of highest rank. Leaves the rest of `best` if it reaches too few.
    void rank(SynsetId source, std::span<SynsetId> best) {
        reached_ = queue_ = {source};
        states_[source] = {.residue = 1, .isReached = true};
        // NOLINTNEXTLINE(modernize-loop-convert): the queue grows.
        for (std::size_t next = 0; next < queue_.size(); ++next) push(queue_[next]);

        const std::size_t count = std::min(best.size(), reached_.size());
        std::ranges::partial_sort(reached_.begin() + 1, reached_.begin() + count, reached_.end(), {},
                                  [&](SynsetId synset) {
                                      const State& state = states_[synset];
                                      return std::pair(-state.rank - restart * state.residue, synset);
                                  });
        std::copy_n(reached_.begin(), count, best.begin());
        for (const SynsetId synset : reached_) states_[synset] = {};
    }

private:
    static constexpr float restart = 0.15F;
    static constexpr float leastResiduePerEdge = 1e-3F;

    struct State {
        float rank = 0;
        float residue = 0;
        bool isReached = false;
    };

    void push(SynsetId synset) {
        const float residue = std::exchange(states_[synset].residue, 0);
        states_[synset].rank += restart * residue;
        for (const auto& [relative, share] : graph_[synset]) {
            if (relative == synset) continue;
            State& state = states_[relative];
            if (!std::exchange(state.isReached, true)) reached_.push_back(relative);
            const float threshold = leastResiduePerEdge * static_cast<float>(graph_[relative].size());
            const bool wasQueued = state.residue > threshold;
            state.residue += (1 - restart) * residue * share;
            if (!wasQueued && state.residue > threshold) queue_.push_back(relative);
        }
    }

    const SparseMatrix& graph_;
    std::vector<State> states_;
    std::vector<SynsetId> reached_;
    std::vector<SynsetId> queue_;
};

TensorFile biasingSynsets(const WordNet& wordNet, const Job& job) {
    return openCached({"pagerank-" + wordNet.fingerprint(), "1"}, job, [&](TensorWriter& writer) {
        constexpr std::size_t blockSize = 2048;
        const SparseMatrix graph = plusMeanOfRelatives(wordNet);
        std::vector<SynsetId> best(graph.rows() * biasingWords, noRow);
        const auto rankBlock = [&](std::size_t block) {
            LocalPageRank pageRank(graph);
            const std::size_t end = std::min(graph.rows(), (block + 1) * blockSize);
            for (SynsetId synset = block * blockSize; synset < end; ++synset)
                pageRank.rank(synset, std::span(best).subspan(synset * biasingWords, biasingWords));
        };
        parallelFor(graph.rows() / blockSize + 1, job, rankBlock,
                    "Ranking each synset's relatives (only once)");
        writer.add("synsets", std::move(best));
    });
}

}  // namespace

SenseRecipe deconfSenses(const WordNet& wordNet, const std::shared_ptr<const WordTable>& words,
                         const Job& job) {
    const auto fill = [&wordNet, words, file = biasingSynsets(wordNet, job),
                       rows = words->rowsOfEntries(wordNet)](SenseId sense, std::span<float> vector) {
        constexpr float decay = 0.2F;
        const auto synsets =
            file.view<SynsetId>("synsets").subspan(wordNet.synsetOf(sense) * biasingWords, biasingWords);
        const std::uint32_t own = rows[wordNet.entryOf(sense)];
        words->addUnit(vector, 1, own);
        std::size_t rank = 0;
        for (std::size_t next = 0; next < synsets.size() && synsets[next] != noRow; ++next) {
            for (const SenseId member : wordNet.members(synsets[next])) {
                const std::uint32_t row = rows[wordNet.entryOf(member)];
                if (row == noRow || row == own) continue;
                words->addUnit(vector, std::exp(-decay * static_cast<float>(rank)), row);
                if (++rank == biasingWords) return;
            }
        }
    };
    return {words->table().vectors().columns, std::identity(), fill};
}

}  // namespace wsdg
