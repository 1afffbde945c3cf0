#include "core/graph/walk.h"

#include <algorithm>
#include <cmath>

#include "core/base/vectorized.h"

namespace nethoods {

Walk::Walk(const Graph& graph)
    : graph_(graph), root_strength_(graph.strengths()), all_nodes_(graph.n_nodes()) {
  std::iota(all_nodes_.begin(), all_nodes_.end(), Node{0});
  for (double& value : root_strength_) value = value > 0 ? std::sqrt(value) : 1;
}

// Calls take(node, the weighted sum of its neighbors' flows).
template <class Take>
void Walk::sum_neighbors(const std::vector<Flow>& from, Take take) const {
  const Flow* const in = from.data();
  const double* const weights = graph_.weights(0).begin();
  vectorized([&] {
    for (const Node node : all_nodes_) {
      Flow sum;
      graph_.read_neighbors(
          node, in, [&](std::size_t slot, const Flow& flow) { sum.add(weights[slot], flow); });
      take(node, sum);
    }
  });
}

void Walk::step(const std::vector<Flow>& from, double factor, double keep,
                std::vector<Flow>& to) const {
  sum_neighbors(from, [&](Node node, Flow& sum) {
    sum.assign(factor / strength(node), sum);
    if (keep != 0) sum.add(keep, to[node]);
    to[node].assign(1, sum);
  });
}

void Walk::step(const std::vector<Flow>& from, Span<double> factors, std::vector<Flow>& to) const {
  sum_neighbors(from, [&](Node node, const Flow& sum) {
    to[node].assign(factors[node] / strength(node), sum);
  });
}

void Walk::step_from(Span<Node> sources, const std::vector<Flow>& from, Span<double> factors,
                     std::vector<Flow>& to) const {
  clear(to);
  vectorized([&] {
    for (const Node source : sources) {
      const Span<Index> neighbors = graph_.neighbors(source);
      const Span<double> weights = graph_.weights(source);
      const Flow leaving = from[source];
      for (std::size_t i = 0; i < neighbors.size(); ++i) to[neighbors[i]].add(weights[i], leaving);
    }
    for (const Node node : all_nodes_) to[node].assign(factors[node] / strength(node), to[node]);
  });
}

}  // namespace nethoods
