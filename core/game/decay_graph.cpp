#include "game/decay_graph.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "math/simd.h"

namespace wsdg {
namespace {

// Beyond this many ranges a weight is below a float's precision.
constexpr double rangesInReach = 18;

float remainingAfter(double distance, const Decay& decay) {
    const double ranges = distance / decay.range;
    return ranges > rangesInReach ? 0 : std::exp(static_cast<float>(-ranges));
}

using Three = std::array<float, 3>;

// One player's turn in a sweep: the running sums fade, are heard, and take in the player's own value.
WSDG_SIMD void passAlong(MatrixSpan running, Three carried, Three heard, float influence, const float* value,
                         float* sum) {
    float* first = running[0].data();
    float* second = running[1].data();
    float* third = running[2].data();
    const auto [carried0, carried1, carried2] = carried;
    const auto [heard0, heard1, heard2] = heard;
    const std::size_t count = running.columns;
#pragma omp simd
    for (std::size_t i = 0; i < count; ++i) {
        const float a = carried0 * first[i];
        const float b = carried1 * second[i];
        const float c = carried2 * third[i];
        const float own = influence * value[i];
        sum[i] += heard0 * a + heard1 * b + heard2 * c;
        first[i] = a + own;
        second[i] = b + own;
        third[i] = c + own;
    }
}

}  // namespace

DecayGraph::DecayGraph(std::vector<Member> members, const Shape& shape)
    : members_(std::move(members)), shape_(shape), rowScale_(members_.size(), 1) {
    std::vector<Player> order(members_.size());
    std::iota(order.begin(), order.end(), 0);
    if (shape_.reach == Reach::OtherGroups) everyone_ = chainOf(order, false);
    std::ranges::stable_sort(order, {}, [&](Player player) { return members_[player].group; });
    withinGroups_ = chainOf(order, true);

    const std::size_t count = members_.size();
    const std::vector<float> ones(count, 1);
    std::vector<float> rowSums(count);
    propagate({ones.data(), count, 1}, {rowSums.data(), count, 1});
    for (std::size_t player = 0; player < count; ++player) {
        // Rows are differences of sums, so an empty one may be left with rounding error.
        rowScale_[player] = rowSums[player] < 1e-3F ? 0 : shape_.total / (rowSums[player] + shape_.slack);
    }
}

DecayGraph::Chain DecayGraph::chainOf(const std::vector<Player>& order, bool breaksBetweenGroups) const {
    Chain chain;
    for (std::size_t at = 0; at < order.size(); ++at) {
        const Member& member = members_[order[at]];
        const auto joins = [&](std::size_t other) {
            return other < order.size() &&
                   (!breaksBetweenGroups || members_[order[other]].group == member.group);
        };
        if (!joins(at - 1) && !joins(at + 1)) continue;
        Link& link = chain.emplace_back(Link{order[at]});
        if (!joins(at - 1)) continue;
        for (std::size_t k = 0; k < link.carried.size(); ++k) {
            link.carried[k] =
                remainingAfter(member.position - members_[order[at - 1]].position, shape_.decays[k]);
        }
    }
    return chain;
}

std::vector<Edge> DecayGraph::edges(Player player) const {
    const Member& self = members_[player];
    const double reach = rangesInReach * std::ranges::max(shape_.decays, {}, &Decay::range).range;
    std::vector<Edge> row;
    for (auto other = std::ranges::lower_bound(members_, self.position - reach, {}, &Member::position);
         other != members_.end() && other->position <= self.position + reach; ++other) {
        if (&*other == &self || (other->group == self.group) != (shape_.reach == Reach::OwnGroup)) continue;
        float weight = 0;
        for (const Decay& decay : shape_.decays) {
            weight += decay.weight * remainingAfter(std::abs(other->position - self.position), decay);
        }
        weight *= other->influence * rowScale_[player];
        if (weight > 0) row.push_back({static_cast<Player>(other - members_.begin()), weight});
    }
    return row;
}

void DecayGraph::propagate(MatrixView values, MatrixSpan sums) const {
    for (std::size_t row = 0; row < sums.rows; ++row) std::ranges::fill(sums[row], 0.0F);
    sweep(everyone_, 1, values, sums);
    sweep(withinGroups_, shape_.reach == Reach::OwnGroup ? 1 : -1, values, sums);
}

void DecayGraph::sweep(const Chain& chain, float sign, MatrixView values, MatrixSpan sums) const {
    Matrix running(shape_.decays.size(), values.columns);
    const auto visit = [&](Player player, const Three& carried) {
        const float scale = sign * rowScale_[player];
        const auto& [first, second, third] = shape_.decays;
        passAlong(running, carried, {scale * first.weight, scale * second.weight, scale * third.weight},
                  members_[player].influence, values[player].data(), sums[player].data());
    };
    for (const Link& link : chain) visit(link.player, link.carried);
    for (std::size_t at = chain.size(); at-- > 0;) {
        visit(chain[at].player, at + 1 < chain.size() ? chain[at + 1].carried : Three{});
    }
}

}  // namespace wsdg
