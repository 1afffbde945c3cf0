// Steps of diffusion, for 16 vectors at once so that each edge is read once for all.
//
// With weights W and their row sums D, diffusion multiplies by S = D^-1/2 W D^-1/2. A vector x is
// "held" as D^-1/2 x. In that form a step replaces each node's value by the weighted mean of its
// neighbors' values, so no scaled copy of W is needed. Example: a node whose neighbors hold 1 and
// 4, over edges of weight 2 and 1, gets (2 * 1 + 1 * 4) / 3 = 2.
//
// A step is the product of a dense and a sparse matrix. It is written by hand because a node's 16
// sums then stay in vector registers: on STRING v9.1, Armadillo's product takes 5 times as long.
#ifndef NETHOODS_CORE_GRAPH_WALK_H_
#define NETHOODS_CORE_GRAPH_WALK_H_

#include <cstddef>
#include <cstring>
#include <numeric>
#include <vector>

#include "core/base/four.h"
#include "core/base/sets.h"
#include "core/graph/graph.h"

namespace nethoods {

// One node's value in each of the vectors, which are called lanes.
class alignas(64) Flow {
 public:
  static constexpr std::size_t kWidth = 16;

  double operator[](std::size_t lane) const { return parts_[lane / 4][lane % 4]; }
  void set(std::size_t lane, double value) { parts_[lane / 4][lane % 4] = value; }

  void add(double factor, const Flow& other) {
#pragma GCC unroll 4
    for (std::size_t i = 0; i < kWidth / 4; ++i) parts_[i] += factor * other.parts_[i];
  }
  void assign(double factor, const Flow& other) {
#pragma GCC unroll 4
    for (std::size_t i = 0; i < kWidth / 4; ++i) parts_[i] = factor * other.parts_[i];
  }
  // Replaces each value, which must be at least 0, by log(1 + value).
  void take_log1p() {
#pragma GCC unroll 4
    for (Four& part : parts_) log1p_of_four(part);
  }

 private:
  // Not a std::array: as a template's argument, Four would lose its vector_size attribute.
  Four parts_[kWidth / 4] = {};
};

inline void clear(std::vector<Flow>& flows) {
  std::memset(static_cast<void*>(flows.data()), 0, flows.size() * sizeof(Flow));
}

class Walk {
 public:
  explicit Walk(const Graph& graph);

  Span<Node> all_nodes() const { return all_nodes_; }
  double to_held(Node node, double value) const { return value / root_strength_[node]; }
  double from_held(Node node, double value) const { return value * root_strength_[node]; }

  // to = keep * to + factor * S from.
  void step(const std::vector<Flow>& from, double factor, double keep, std::vector<Flow>& to) const;

  // to = S from, times each node's factor.
  void step(const std::vector<Flow>& from, Span<double> factors, std::vector<Flow>& to) const;
  // The same, where `from` counts as zero but at the rising `sources`. It reads only their edges.
  void step_from(Span<Node> sources, const std::vector<Flow>& from, Span<double> factors,
                 std::vector<Flow>& to) const;

 private:
  template <class Take>
  void sum_neighbors(const std::vector<Flow>& from, Take take) const;
  double strength(Node node) const { return root_strength_[node] * root_strength_[node]; }

  const Graph& graph_;
  std::vector<double> root_strength_;
  std::vector<Node> all_nodes_;
};

// Each set's scores, scaled to sum to 1.
inline std::vector<double> seed_weights(const Sets& sets) {
  std::vector<double> weights;
  for (std::size_t set = 0; set < sets.size(); ++set) {
    const Span<double> scores = sets.scores_of(set);
    const double total = std::accumulate(scores.begin(), scores.end(), 0.0);
    for (const double score : scores) weights.push_back(score / total);
  }
  return weights;
}

}  // namespace nethoods

#endif  // NETHOODS_CORE_GRAPH_WALK_H_
