#pragma once

#include <vector>

#include "game/layout.h"
#include "math/matrix.h"
#include "math/sparse_matrix.h"

namespace wsdg {

/// A neighbour (`index`) and how much it counts (`value`).
using Edge = SparseEntry;

struct Likings;

/// The matrix A: A_ij is how much player j counts in player i's payoffs. It need not be symmetric.
class Graph {
public:
    virtual ~Graph() = default;

    /// The row of A, without zeros, in the order of the neighbours.
    virtual std::vector<Edge> edges(Player player) const = 0;
    /// sums = A × values, with one row for each player.
    virtual void propagate(MatrixView values, MatrixSpan sums) const = 0;
    /// payoffs_ih += Σ_j A_ij × (how much strategy h likes j's kind). By default, edge by edge.
    virtual void addLikings(const Layout& layout, const Likings& likings, std::span<float> payoffs) const;
};

/// A graph whose edges are all stored.
class SparseGraph final : public Graph {
public:
    explicit SparseGraph(SparseMatrix weights) : weights_(std::move(weights)) {}

    std::vector<Edge> edges(Player player) const override {
        return {weights_[player].begin(), weights_[player].end()};
    }
    void propagate(MatrixView values, MatrixSpan sums) const override {
        weights_.multiply(values, sums, {.threads = 1});
    }

private:
    SparseMatrix weights_;
};

}  // namespace wsdg
