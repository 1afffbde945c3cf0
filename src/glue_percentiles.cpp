#include <algorithm>
#include <vector>

#include "glue.h"

using namespace nethoods;

// Mid-ranks from 0 to 100. `order` lists the values that are not missing, from the least up.
// Neighbors within `tolerance` of each other tie.
// [[Rcpp::export(rng = false)]]
Rcpp::NumericVector cpp_percentiles(const Rcpp::NumericVector& values,
                                    const Rcpp::IntegerVector& order, double tolerance) {
  const auto n_values = static_cast<std::size_t>(values.size());
  const std::vector<Node> ranked = as_nodes(order, n_values);
  Rcpp::NumericVector result(allocate(REALSXP, n_values));
  double* const percentiles = result.begin();
  std::fill(result.begin(), result.end(), NA_REAL);
  std::vector<double> sorted(ranked.size());
  std::transform(ranked.begin(), ranked.end(), sorted.begin(),
                 [first = values.begin()](Node at) { return first[at]; });
  for (std::size_t first = 0, last = 1; first < sorted.size(); ++last) {
    if (last < sorted.size() && sorted[last] - sorted[last - 1] <= tolerance) continue;
    const double middle = static_cast<double>(first + last) / 2;
    const double percentile = 100 * middle / static_cast<double>(sorted.size());
    while (first < last) percentiles[ranked[first++]] = percentile;
  }
  return result;
}
