// The undirected network: a symmetric arma::sp_mat of the edges' weights.
//
// Armadillo keeps the entries of a sparse matrix column after column, so a column lists a node's
// neighbors. A place in that long list is a "slot". The path 0 - 1 - 2, with weights 5 and 7, is
//
//   offsets    0 1 3 4   where each node's column starts
//   neighbors  1 0 2 1   by slot
//   weights    5 5 7 7   by slot
//
// Searches read these arrays directly. For linear algebra, matrix() gives the matrix itself.
#ifndef NETHOODS_CORE_GRAPH_GRAPH_H_
#define NETHOODS_CORE_GRAPH_GRAPH_H_

#include <cstddef>
#include <memory>
#include <vector>

#include "core/base/algebra_types.h"
#include "core/base/pages.h"
#include "core/base/sets.h"

namespace nethoods {

struct EdgeList;

// It never changes, and copies share one matrix. Each column's neighbors rise, weights are
// positive, and the diagonal is empty.
class Graph {
 public:
  // Merges the edges as EdgeMerger does, unless they are merged already.
  explicit Graph(const EdgeList& edges);

  // Using it takes core/base/algebra.h.
  const arma::SpMat<double>& matrix() const { return *matrix_; }

  std::size_t n_nodes() const { return n_nodes_; }
  // Each edge has two slots, one in the column of each end.
  std::size_t n_slots() const { return offsets_[n_nodes_]; }
  std::size_t first_slot(Index node) const { return offsets_[node]; }
  std::size_t degree(Index node) const { return offsets_[node + 1] - offsets_[node]; }
  Span<Index> neighbors(Index node) const { return {neighbors_ + offsets_[node], degree(node)}; }
  Span<double> weights(Index node) const { return {weights_ + offsets_[node], degree(node)}; }

  // Calls visit(slot, values[neighbor]) for each neighbor, in a pass over all nodes in order. Where
  // the values outgrow the cache, those of later slots are asked for before they are needed.
  template <class T, class Visit>
  void read_neighbors(Index node, const T* values, Visit visit) const {
    constexpr std::size_t kCachedBytes = 2000000;
    constexpr std::size_t kSlotsAhead = 48;
    const Index* const neighbors = neighbors_;
    const std::size_t end = offsets_[node + 1];
    std::size_t slot = offsets_[node];
    if (n_nodes_ * sizeof(T) > kCachedBytes && end + kSlotsAhead <= n_slots()) {
      for (; slot < end; ++slot) {
        prefetch(values + neighbors[slot + kSlotsAhead], sizeof(T));
        visit(slot, values[neighbors[slot]]);
      }
    }
    for (; slot < end; ++slot) visit(slot, values[neighbors[slot]]);
  }

  // Each node's summed weights.
  std::vector<double> strengths() const;

 private:
  std::shared_ptr<const arma::SpMat<double>> matrix_;
  // The matrix's own arrays, so that a hot loop can read them without all of Armadillo.
  std::size_t n_nodes_;
  const Index* offsets_;
  const Index* neighbors_;
  const double* weights_;
};

// Edges as R holds them: ends are numbered from 1. Without weights, each weighs 1.
struct EdgeList {
  std::size_t n_nodes = 0;
  Span<int> from;
  Span<int> to;
  Span<double> weight;
};

// Does it hold each edge once, by lower and then higher end, with a finite weight above 0?
bool is_merged(const EdgeList& edges);

// Drops self-loops and edges of weight 0 or less, and merges repeats by maximum, in linear time.
// Armadillo's constructors cannot stand in for it: they merge repeats only by sum.
class EdgeMerger {
 public:
  // Throws std::invalid_argument if an end is not a node.
  explicit EdgeMerger(const EdgeList& edges);

  std::size_t n_nodes() const { return n_nodes_; }
  std::size_t n_slots() const { return 2 * lower_ends_.size(); }

  // Fills the arrays of a Graph's matrix: n_nodes + 1 offsets and n_slots() entries.
  void write(Index* offsets, Index* neighbors, double* weights) const;

  // Fills arrays of n_slots() / 2 entries with each edge once, by lower and then higher end. Ends
  // are numbered from 1.
  void write_edges(int* lower_ends, int* higher_ends, double* weights) const;

 private:
  void group_by_higher_end(const EdgeList& edges);
  void merge_repeats();

  std::size_t n_nodes_;
  // Each edge is listed once, under the end with the higher number. Those of node i run from
  // starts_[i] to starts_[i + 1] in the other two vectors.
  std::vector<std::size_t> starts_;
  std::vector<Node> lower_ends_;
  std::vector<double> weights_;
};

}  // namespace nethoods

#endif  // NETHOODS_CORE_GRAPH_GRAPH_H_
