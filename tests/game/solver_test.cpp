#include "game/solver.h"

#include <random>

#include "base/error.h"
#include "game/coordination_payoffs.h"
#include "game/decay_graph.h"
#include "game/likings.h"
#include "game/table_payoffs.h"
#include "game/vector_payoffs.h"
#include "math/products.h"
#include "math/vector_ops.h"
#include "support/support.h"

namespace wsdg {
namespace {

using Dense = std::vector<std::vector<double>>;

constexpr std::array everyDynamics = {DynamicsKind::Replicator, DynamicsKind::Paper, DynamicsKind::Logit,
                                      DynamicsKind::BestResponse};
constexpr float testBeta = 4;

// A random game in the library's fast form, and beside it every entry of Σ A_ij Z_hk, made without it.
class RandomGame {
public:
    explicit RandomGame(unsigned seed) : random_(seed) {
        constexpr std::uint32_t groups = 5;
        std::uint32_t position = 0;
        for (Player player = 0; player < 3 + seed % 20; ++player) {
            const std::uint32_t group = random_() % groups;
            members_.push_back({position += 1 + random_() % 4, uniform(0.2F, 1), group});
            game.layout.addPlayer(1 + group);
            owner_.insert(owner_.end(), 1 + group, player);
        }
        for (std::size_t h = 0; h < owner_.size(); ++h) game.own.push_back(uniform(-1, 1));
        game.start = game.own;
        for (Player player = 0; player < game.layout.players(); ++player)
            softmax(game.layout.of(player, game.start));
        if (seed % 3 == 0) game.pinned[1] = 0;
        weights.assign(owner_.size(), std::vector<double>(owner_.size()));

        const auto graph = (seed & 1) != 0 ? decayGraph(DecayGraph::Reach::OtherGroups) : sparseGraph();
        addSimilarity(graph, (seed & 2) != 0);
        addLikings(groups);
        game.interactions.push_back(
            {decayGraph(DecayGraph::Reach::OwnGroup), std::make_shared<CoordinationPayoffs>(game.layout)});
        addTerm([&](std::size_t h, std::size_t k) {
            return h - game.layout.first(owner_[h]) == k - game.layout.first(owner_[k]);
        });
    }

    Game game;
    Dense weights;

private:
    float uniform(float low, float high) { return std::uniform_real_distribution(low, high)(random_); }

    template <class Payoff>
    void addTerm(Payoff payoff) {
        for (std::size_t h = 0; h < owner_.size(); ++h) {
            for (std::size_t k = 0; k < owner_.size(); ++k)
                weights[h][k] += a_[owner_[h]][owner_[k]] * payoff(h, k);
        }
    }

    std::shared_ptr<const Graph> sparseGraph() {
        SparseMatrix matrix(members_.size());
        a_.assign(members_.size(), std::vector<double>(members_.size()));
        for (Player i = 0; i < members_.size(); ++i) {
            std::vector<Edge> row;
            for (Player j = 0; j < members_.size(); ++j) {
                if (i != j && random_() % 2 == 0)
                    a_[i][j] = row.emplace_back(Edge{j, uniform(0, 0.3F)}).value;
            }
            matrix.appendRow(row);
        }
        return std::make_shared<SparseGraph>(std::move(matrix));
    }

    std::shared_ptr<const Graph> decayGraph(DecayGraph::Reach reach) {
        a_.assign(members_.size(), std::vector<double>(members_.size()));
        for (Player i = 0; i < members_.size(); ++i) {
            for (Player j = 0; j < members_.size(); ++j) {
                if (i == j ||
                    (members_[i].group == members_[j].group) != (reach == DecayGraph::Reach::OwnGroup))
                    continue;
                const double gap = std::abs(static_cast<double>(members_[i].position) - members_[j].position);
                a_[i][j] = members_[j].influence *
                           (3 * std::exp(-gap / 2) + std::exp(-gap / 9) + 0.25 * std::exp(-gap / 100));
            }
            const double total = std::accumulate(a_[i].begin(), a_[i].end(), 0.0);
            for (double& weight : a_[i]) weight *= 2 / (total + 0.5);
        }
        return std::make_shared<DecayGraph>(
            members_, DecayGraph::Shape{{{{3, 2}, {1, 9}, {0.25F, 100}}}, reach, 2, 0.5F});
    }

    void addSimilarity(const std::shared_ptr<const Graph>& graph, bool isClipped) {
        Matrix vectors(30, 41);
        std::generate_n(vectors.data(), vectors.size(), [&] { return uniform(-0.2F, 0.3F); });
        std::vector<std::uint32_t> rowOf(owner_.size());
        std::ranges::generate(rowOf, [&] { return random_() % vectors.rows(); });
        addTerm([&](std::size_t h, std::size_t k) {
            const double z = std::inner_product(vectors[rowOf[h]].begin(), vectors[rowOf[h]].end(),
                                                vectors[rowOf[k]].begin(), 0.0);
            return isClipped ? std::max(z, 0.0) : z;
        });
        if (isClipped) {
            game.interactions.push_back(
                {graph, std::make_shared<TablePayoffs>(clippedGram(vectors, 0, {}), rowOf)});
        } else {
            game.interactions.push_back({graph, std::make_shared<VectorPayoffs>(vectors, rowOf)});
        }
    }

    void addLikings(std::uint32_t kinds) {
        Likings likings{SparseMatrix(kinds)};
        for (const auto& member : members_) likings.kindOf.push_back(member.group);
        for (std::uint32_t h = 0; h < owner_.size(); ++h) {
            const std::uint32_t otherKind = (likings.kindOf[owner_[h]] + 1 + random_() % (kinds - 1)) % kinds;
            likings.table.appendRow(std::array{SparseEntry{otherKind, uniform(0, 1)}});
            likings.rowOf.push_back(h);
        }
        addTerm([&](std::size_t h, std::size_t k) {
            return likings.of(h)[0].index == likings.kindOf[owner_[k]] ? likings.of(h)[0].value : 0;
        });
        Interaction& last = game.interactions.back();
        last.payoffs = std::make_shared<PayoffsWithLikings>(last, likings, game.layout);
    }

    std::mt19937 random_;
    std::vector<DecayGraph::Member> members_;
    std::vector<Player> owner_;
    Dense a_;
};

// One player's update, straight from the equations.
std::vector<double> naiveUpdate(DynamicsKind kind, std::span<const double> x, std::span<const float> a,
                                std::span<const double> u) {
    std::vector<double> next;
    double shift = 1e-20;
    for (std::size_t h = 0; h < x.size(); ++h) {
        if (x[h] > (kind == DynamicsKind::Paper ? 1e-6 : 1e-12)) shift = std::max(shift, -2 * u[h]);
    }
    for (std::size_t h = 0; h < x.size(); ++h) {
        if (kind == DynamicsKind::Replicator) next.push_back(x[h] * (u[h] + shift));
        if (kind == DynamicsKind::Paper) next.push_back(x[h] * x[h] * (u[h] + shift));
        if (kind == DynamicsKind::Logit) next.push_back(std::exp(a[h] + testBeta * u[h]));
        if (kind == DynamicsKind::BestResponse)
            next.push_back(std::exp(a[h] + 1e12 * (u[h] - std::ranges::max(u))));
    }
    const double total = std::accumulate(next.begin(), next.end(), 0.0);
    const bool goesHalfWay = kind == DynamicsKind::Logit || kind == DynamicsKind::BestResponse;
    for (std::size_t h = 0; h < x.size(); ++h)
        next[h] = goesHalfWay ? (x[h] + next[h] / total) / 2 : next[h] / total;
    return next;
}

std::vector<double> naiveStep(const RandomGame& random, DynamicsKind kind, const std::vector<double>& x) {
    const Layout& layout = random.game.layout;
    std::vector<double> u;
    for (const auto& row : random.weights)
        u.push_back(std::inner_product(row.begin(), row.end(), x.begin(), 0.0));
    std::vector<double> next = x;
    for (Player i = 0; i < layout.players(); ++i) {
        if (random.game.pinned.contains(i)) continue;
        std::ranges::copy(naiveUpdate(kind, layout.of(i, x), layout.of(i, random.game.own), layout.of(i, u)),
                          layout.of(i, next).begin());
    }
    return next;
}

Game twoByTwo(const std::array<float, 4>& payoffs, Profile start) {
    Matrix table(2, 2);
    std::ranges::copy(payoffs, table.data());
    SparseMatrix edges(2);
    Game game{.start = std::move(start)};
    for (const Player other : {1, 0}) {
        game.layout.addPlayer(2);
        edges.appendRow(std::array{Edge{other, 1}});
    }
    game.interactions = {
        {std::make_shared<SparseGraph>(edges),
         std::make_shared<TablePayoffs>(std::move(table), std::vector<std::uint32_t>{0, 1, 0, 1})}};
    return game;
}

void expectEquilibrium(const Game& game, DynamicsKind kind, const Profile& expected) {
    const auto dynamics = makeDynamics(kind);
    const Solution solution = solve(game, *dynamics, {2000, 1e-6F});
    EXPECT_TRUE(solution.converged);
    EXPECT_THAT(solution.profile, testing::Pointwise(testing::FloatNear(1e-3F), expected));
    EXPECT_LT(regret(game, *dynamics, solution.profile), 1e-3);
}

}  // namespace

TEST(Solver, FollowsTheNaiveTrajectoryOnRandomGames) {
    for (unsigned seed = 0; seed < 60; ++seed) {
        const RandomGame random(seed);
        for (const DynamicsKind kind : everyDynamics) {
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", dynamics " << static_cast<int>(kind));
            const auto dynamics = makeDynamics(kind, testBeta);
            // Squaring the shares doubles the rounding error at each step.
            const StoppingRule rule{kind == DynamicsKind::Paper ? 4 : 10, 0};
            Trajectory trajectory;
            solve(random.game, *dynamics, rule, {}, recordInto(trajectory));
            ASSERT_EQ(trajectory.size(), rule.iterations + 1U);
            std::vector<double> x(trajectory[0].profile.begin(), trajectory[0].profile.end());
            for (const Snapshot& snapshot : trajectory) {
                ASSERT_THAT(snapshot.profile,
                            testing::Pointwise(testing::FloatNear(2e-4F), Profile(x.begin(), x.end())));
                x = naiveStep(random, kind, x);
            }
            // Unobserved, the solver skips the payoffs that can't matter.
            EXPECT_EQ(solve(random.game, *dynamics, rule).profile, trajectory.back().profile);
        }
    }
}

TEST(Solver, NeighboursContributionsAddUpToThePayoffs) {
    for (unsigned seed = 0; seed < 20; ++seed) {
        const Game game = RandomGame(seed).game;
        const Profile payoffs = game.payoffs(game.start);
        for (Player player = 0; player < game.layout.players(); ++player) {
            Profile total(game.layout.count(player));
            for (const Contribution& part : contributions(game, player, game.start))
                addScaled(total, 1, part.payoffs);
            const auto expected = game.layout.of(player, payoffs);
            EXPECT_THAT(total, testing::Pointwise(testing::FloatNear(1e-4F),
                                                  Profile(expected.begin(), expected.end())));
        }
    }
}

TEST(Solver, FindsTheKnownEquilibria) {
    constexpr std::array<float, 4> coordination = {2, 0, 0, 1};
    constexpr std::array<float, 4> prisoners = {3, 0, 5, 1};
    constexpr std::array<float, 4> hawkDove = {-1, 4, 0, 2};  // A prize of 4 and a cost of 6.
    for (const DynamicsKind kind : {DynamicsKind::Replicator, DynamicsKind::BestResponse}) {
        expectEquilibrium(twoByTwo(coordination, {0.4F, 0.6F, 0.4F, 0.6F}), kind, {1, 0, 1, 0});
        expectEquilibrium(twoByTwo(coordination, {0.3F, 0.7F, 0.3F, 0.7F}), kind, {0, 1, 0, 1});
        expectEquilibrium(twoByTwo(prisoners, {0.9F, 0.1F, 0.8F, 0.2F}), kind, {0, 1, 0, 1});
        expectEquilibrium(twoByTwo(hawkDove, {0.8F, 0.2F, 0.5F, 0.5F}), kind, {1, 0, 0, 1});
    }
    // Equal starts stay equal, as one population does, and reach the mixed equilibrium.
    expectEquilibrium(twoByTwo(hawkDove, {0.2F, 0.8F, 0.2F, 0.8F}), DynamicsKind::Replicator,
                      {2.0F / 3, 1.0F / 3, 2.0F / 3, 1.0F / 3});
}

TEST(Solver, ThePapersUpdateCanRestAwayFromEquilibrium) {
    const Game dilemma = twoByTwo({3, 0, 5, 1}, {0.9F, 0.1F, 0.9F, 0.1F});
    const auto dynamics = makeDynamics(DynamicsKind::Paper);
    EXPECT_NEAR(regret(dilemma, *dynamics, solve(dilemma, *dynamics, {}).profile), 2, 1e-3);
}

TEST(Solver, APinnedPlayerSwaysTheOther) {
    Game game = twoByTwo({2, 0, 0, 1}, {0.9F, 0.1F, 0.9F, 0.1F});
    game.pinned[0] = 1;
    expectEquilibrium(game, DynamicsKind::Replicator, {0, 1, 0, 1});
}

TEST(Solver, StopsWhenCancelled) {
    std::stop_source source;
    const auto cancel = [&](const Snapshot&) { source.request_stop(); };
    EXPECT_THROW(
        solve(RandomGame(1).game, *makeDynamics(DynamicsKind::Logit), {9, 0}, {source.get_token()}, cancel),
        Cancelled);
}

}  // namespace wsdg
