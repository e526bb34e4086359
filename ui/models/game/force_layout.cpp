#include "models/game/force_layout.h"

#include <algorithm>
#include <cmath>

#include "math/simd.h"

namespace wsdg::ui {
namespace {

struct Coordinates {
    std::vector<float> x;
    std::vector<float> y;
};

// Every node pushes the others away, and a pull to the middle holds loose parts together.
WSDG_SIMD void repel(const Coordinates& at, Coordinates& force) {
    constexpr float gravity = 0.9F;
    const std::size_t count = at.x.size();
    const float* x = at.x.data();
    const float* y = at.y.data();
    for (std::size_t node = 0; node < count; ++node) {
        float alongX = 0;
        float alongY = 0;
#pragma omp simd reduction(+ : alongX, alongY)
        for (std::size_t other = 0; other < count; ++other) {
            const float dx = x[node] - x[other];
            const float dy = y[node] - y[other];
            const float push = 1 / (dx * dx + dy * dy + 0.01F);
            alongX += dx * push;
            alongY += dy * push;
        }
        force.x[node] = alongX - gravity * x[node];
        force.y[node] = alongY - gravity * y[node];
    }
}

// Nodes that follow each other start side by side, as most edges of a text join such nodes.
Coordinates spiralOf(std::uint32_t nodes) {
    Coordinates at;
    for (std::uint32_t node = 0; node < nodes; ++node) {
        const float radius = std::sqrt(static_cast<float>(node) + 1);
        const float offset = radius + 0.3F * static_cast<float>(node % 3);
        at.x.push_back(offset * std::cos(1.4F * radius));
        at.y.push_back(offset * std::sin(1.4F * radius));
    }
    return at;
}

void fitToUnit(std::vector<float>& values) {
    const auto [low, high] = std::ranges::minmax(values);
    for (float& value : values) value = high > low ? 2 * (value - low) / (high - low) - 1 : 0;
}

}  // namespace

std::vector<QPointF> forceLayout(std::uint32_t nodes,
                                 std::span<const std::pair<std::uint32_t, std::uint32_t>> edges,
                                 const Job& job) {
    if (nodes == 0) return {};
    constexpr int steps = 200;
    Coordinates at = spiralOf(nodes);
    Coordinates force = at;
    for (int step = 0; step < steps; ++step) {
        job.report("Laying out", step, steps);
        repel(at, force);
        for (const auto& [from, to] : edges) {
            const float dx = at.x[to] - at.x[from];
            const float dy = at.y[to] - at.y[from];
            const float pull = 0.4F * std::sqrt(dx * dx + dy * dy);
            force.x[from] += dx * pull;
            force.y[from] += dy * pull;
            force.x[to] -= dx * pull;
            force.y[to] -= dy * pull;
        }
        const float warmth = 1 - static_cast<float>(step) / steps;
        const float longestMove = 0.1F * std::sqrt(static_cast<float>(nodes)) * warmth * warmth + 0.02F;
        for (std::uint32_t node = 0; node < nodes; ++node) {
            const float share =
                std::min(0.2F, longestMove / (std::hypot(force.x[node], force.y[node]) + 1e-6F));
            at.x[node] += share * force.x[node];
            at.y[node] += share * force.y[node];
        }
    }
    fitToUnit(at.x);
    fitToUnit(at.y);
    std::vector<QPointF> places;
    places.reserve(nodes);
    for (std::uint32_t node = 0; node < nodes; ++node) places.emplace_back(at.x[node], at.y[node]);
    return places;
}

}  // namespace wsdg::ui
