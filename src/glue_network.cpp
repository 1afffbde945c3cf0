// RcppArmadillo must come before Rcpp.
#include <RcppArmadillo.h>

#include <type_traits>

#include "glue.h"

namespace nethoods {
namespace {

static_assert(std::is_same_v<arma::uword, Index>, "Makevars must define ARMA_64BIT_WORD.");

template <class Vector>
auto view(const Vector& vector) {
  return Span(vector.begin(), static_cast<std::size_t>(vector.size()));
}

EdgeMerger merge_edges(const Rcpp::List& network) {
  const auto n = static_cast<std::size_t>(Rf_xlength(network["ids"]));
  const Rcpp::IntegerVector from = network["from"];
  const Rcpp::IntegerVector to = network["to"];
  const Rcpp::RObject given = network["weight"];
  const Rcpp::NumericVector weight =
      given.isNULL() ? Rcpp::NumericVector() : Rcpp::NumericVector(given);
  return EdgeMerger({n, view(from), view(to), view(weight)});
}

}  // namespace

struct Network::Adjacency {
  arma::sp_mat matrix;
};

Network::Network(const Rcpp::List& network) : adjacency_(std::make_unique<Adjacency>()) {
  const EdgeMerger merger = merge_edges(network);
  const std::size_t n = merger.n_nodes();

  // Filled in place: Armadillo's own batch constructors sort, and merge repeats only by sum.
  arma::sp_mat& matrix = adjacency_->matrix;
  matrix.set_size(n, n);
  matrix.mem_resize(merger.n_slots());
  merger.write(arma::access::rwp(matrix.col_ptrs), arma::access::rwp(matrix.row_indices),
               arma::access::rwp(matrix.values));
  graph_ = Graph(n, matrix.col_ptrs, matrix.row_indices, matrix.values);
}

Network::~Network() = default;

}  // namespace nethoods

// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_network_edges(const Rcpp::List& network) {
  using namespace nethoods;
  const EdgeMerger merger = merge_edges(network);
  Rcpp::IntegerVector from(allocate(INTSXP, merger.n_slots() / 2));
  Rcpp::IntegerVector to(allocate(INTSXP, merger.n_slots() / 2));
  Rcpp::NumericVector weight(allocate(REALSXP, merger.n_slots() / 2));
  merger.write_edges(from.begin(), to.begin(), weight.begin());
  return Rcpp::List::create(Rcpp::Named("from") = from, Rcpp::Named("to") = to,
                            Rcpp::Named("weight") = weight);
}
