#include <random>

#include "math/decomposition.h"
#include "math/products.h"
#include "math/vector_ops.h"
#include "support/support.h"

namespace wsdg {
namespace {

Matrix randomMatrix(std::size_t rows, std::size_t columns) {
    std::mt19937 random(rows);
    Matrix matrix(rows, columns);
    std::generate_n(matrix.data(), matrix.size(), [&] { return std::normal_distribution<float>()(random); });
    return matrix;
}

}  // namespace

TEST(Products, ClippedGramMatchesDotProductsAtEveryEdge) {
    for (const std::size_t rows : {0, 1, 255, 258, 519}) {
        const Matrix a = randomMatrix(rows, 45);
        const Matrix gram = clippedGram(a, 0, {.threads = 3});
        for (std::size_t i = 0; i < rows; ++i) {
            for (std::size_t j = 0; j < rows; ++j)
                ASSERT_NEAR(gram[i][j], std::max(dot(a[i], a[j]), 0.0F), 1e-4);
        }
    }
}

TEST(SparseMatrix, SortsAndAddsUpARow) {
    SparseMatrix matrix(4);
    matrix.appendRow(std::vector<SparseEntry>{{3, 1}, {1, 2}, {3, 4}});
    ASSERT_EQ(matrix[0].size(), 2U);
    EXPECT_EQ(matrix[0][0].index, 1U);
    EXPECT_EQ(matrix.transposed()[3][0].value, 5);
}

TEST(Decomposition, SvdRecoversALowRankMatrixOnAnyNumberOfThreads) {
    const Matrix left = randomMatrix(1500, 6);
    const Matrix right = randomMatrix(70, 6);
    const Matrix dense = rowProducts(left, right, {});
    SparseMatrix sparse(dense.columns());
    for (std::size_t row = 0; row < dense.rows(); ++row) {
        std::vector<SparseEntry> entries;
        for (const float value : dense[row])
            entries.push_back({static_cast<std::uint32_t>(entries.size()), value});
        sparse.appendRow(entries);
    }
    // The rows of U s have the dot products of the matrix's own rows.
    const Matrix reduced = truncatedSvd(sparse, 6, 1, {.threads = 1}, "");
    for (std::size_t row = 1; row < dense.rows(); ++row) {
        ASSERT_NEAR(dot(reduced[row], reduced[row - 1]), dot(dense[row], dense[row - 1]), 0.05);
    }
    const Matrix again = truncatedSvd(sparse, 6, 1, {.threads = 3}, "");
    EXPECT_TRUE(std::equal(reduced.data(), reduced.data() + reduced.size(), again.data()));
}

TEST(Decomposition, FindsAndRemovesTheFirstComponent) {
    Matrix rows = randomMatrix(2000, 10);
    for (std::size_t row = 0; row < rows.rows(); ++row) rows[row][7] *= 5;
    const auto component = firstComponent(rows);
    EXPECT_NEAR(std::abs(component[7]), 1, 1e-3);
    removeComponent(rows, component);
    EXPECT_NEAR(dot(rows[3], component), 0, 1e-4);
}

}  // namespace wsdg
