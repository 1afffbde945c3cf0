// A compact copy of the graph, with nodes renumbered by falling degree.
//
// Most edges end at a hub, so with the hubs' data side by side most reads hit the cache. And each
// node lists its hub neighbors first, where a search is likeliest to find what it looks for.
#ifndef NETHOODS_CORE_GRAPH_HUBS_FIRST_H_
#define NETHOODS_CORE_GRAPH_HUBS_FIRST_H_

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <utility>
#include <vector>

#include "core/base/sets.h"
#include "core/graph/graph.h"

namespace nethoods {

inline std::vector<Node> by_falling_degree(const Graph& graph) {
  std::vector<Node> order(graph.n_nodes());
  std::iota(order.begin(), order.end(), Node{0});
  std::stable_sort(order.begin(), order.end(),
                   [&](Node a, Node b) { return graph.degree(a) > graph.degree(b); });
  return order;
}

class HubsFirst {
 public:
  explicit HubsFirst(const Graph& graph)
      : numbers_(graph.n_nodes()), offsets_(graph.n_nodes() + 1), neighbors_(graph.n_slots()) {
    const std::vector<Node> order = by_falling_degree(graph);
    std::vector<std::size_t> cursor(graph.n_nodes());
    for (Node number = 0; number < order.size(); ++number) {
      numbers_[order[number]] = number;
      cursor[order[number]] = offsets_[number];
      offsets_[number + 1] = offsets_[number] + graph.degree(order[number]);
    }
    for (Node number = 0; number < order.size(); ++number) {
      for (const Index node : graph.neighbors(order[number])) neighbors_[cursor[node]++] = number;
    }
    find_components();
  }

  std::size_t n_nodes() const { return numbers_.size(); }
  std::size_t n_slots() const { return neighbors_.size(); }
  // The new number of a node of the original graph. All else takes and gives new numbers.
  Node number_of(Node node) const { return numbers_[node]; }
  Span<Node> neighbors(Node number) const {
    return {neighbors_.data() + offsets_[number], offsets_[number + 1] - offsets_[number]};
  }
  // The same number for all nodes of a component, below n_nodes().
  Node component(Node number) const { return components_[number]; }
  bool connected(Node a, Node b) const { return components_[a] == components_[b]; }

 private:
  // Numbers each component by its first node.
  void find_components() {
    const auto unseen = static_cast<Node>(n_nodes());
    components_.assign(n_nodes(), unseen);
    std::vector<Node> stack;
    for (Node first = 0; first < n_nodes(); ++first) {
      if (components_[first] == unseen) stack.push_back(components_[first] = first);
      while (!stack.empty()) {
        const Node node = stack.back();
        stack.pop_back();
        for (const Node neighbor : neighbors(node)) {
          if (std::exchange(components_[neighbor], first) == unseen) stack.push_back(neighbor);
        }
      }
    }
  }

  std::vector<Node> numbers_;
  std::vector<std::size_t> offsets_;
  std::vector<Node> neighbors_;
  std::vector<Node> components_;
};

}  // namespace nethoods

#endif  // NETHOODS_CORE_GRAPH_HUBS_FIRST_H_
