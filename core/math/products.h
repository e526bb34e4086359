#pragma once

#include "base/job.h"
#include "math/matrix.h"

/// Dense matrix products. Their results don't depend on the number of threads.
namespace wsdg {

/// a b
Matrix product(MatrixView a, MatrixView b, const Job& job);

/// a bᵀ: the dot product of each row of `a` with each row of `b`.
Matrix rowProducts(MatrixView a, MatrixView b, const Job& job);

/// a aᵀ, with values under `floor` set to 0, at half the cost of rowProducts().
Matrix clippedGram(MatrixView a, float floor, const Job& job);

/// aᵀ b, for matrices with far more rows than columns.
Matrix columnProducts(MatrixView a, MatrixView b, const Job& job);

/// rows ← rows × square
void transformRows(MatrixSpan rows, MatrixView square, const Job& job);

}  // namespace wsdg
