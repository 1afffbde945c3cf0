#include "core/graph/walk.h"

#include <algorithm>
#include <cmath>

#include "core/base/vectorized.h"

namespace nethoods {
namespace {

// With more nodes than this, flows outgrow the cache and must be asked for before they are needed.
constexpr std::size_t kCachedNodes = 15000;
constexpr std::size_t kSlotsAhead = 48;

}  // namespace

Walk::Walk(const Graph& graph)
    : graph_(graph), root_strength_(graph.strengths()), all_nodes_(graph.n_nodes()) {
  std::iota(all_nodes_.begin(), all_nodes_.end(), Node{0});
  for (double& value : root_strength_) value = value > 0 ? std::sqrt(value) : 1;
}

// Calls take(node, the weighted sum of its neighbors' flows).
template <class Take>
void Walk::sum_neighbors(const std::vector<Flow>& from, Take take) const {
  const Flow* const in = from.data();
  const bool prefetch = graph_.n_nodes() > kCachedNodes && graph_.n_slots() > kSlotsAhead;
  const std::size_t end_of_prefetch = prefetch ? graph_.n_slots() - kSlotsAhead : 0;
  vectorized([&] {
    for (const Node node : all_nodes_) {
      const Span<Index> neighbors = graph_.neighbors(node);
      const Span<double> weights = graph_.weights(node);
      Flow sum;
      if (graph_.first_slot(node + 1) < end_of_prefetch) {
        for (std::size_t i = 0; i < neighbors.size(); ++i) {
          in[neighbors[i + kSlotsAhead]].prefetch();  // Reads on into the next columns.
          sum.add(weights[i], in[neighbors[i]]);
        }
      } else {
        for (std::size_t i = 0; i < neighbors.size(); ++i) sum.add(weights[i], in[neighbors[i]]);
      }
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
