#include "core/graph/path_search.h"

#include <algorithm>
#include <functional>
#include <queue>
#include <utility>

#include "core/base/pages.h"
#include "core/base/vectorized.h"
#include "core/graph/hubs_first.h"

namespace nethoods {

std::vector<double> edge_lengths(const Graph& graph) {
  std::vector<double> lengths;
  lengths.reserve(graph.n_slots());
  for (Node node = 0; node < graph.n_nodes(); ++node) {
    for (const double weight : graph.weights(node)) lengths.push_back(1 / weight);
  }
  return lengths;
}

PathSearch::PathSearch(const Graph& graph, Span<double> lengths, const Runner& runner)
    : graph_(graph),
      lengths_(lengths),
      runner_(runner),
      best_(huge_page_vector<SourceLanes>(graph.n_nodes())),
      hubs_first_(by_falling_degree(graph)),
      due_(graph.n_nodes()),
      fresh_(graph.n_nodes()),
      offers_(graph.n_nodes()) {}

void PathSearch::from_nodes(Span<Node> sources) {
  constexpr int kMostSweeps = 16;
  for (SourceLanes& lanes : best_) lanes.fill(kNoPath);
  std::fill(fresh_.begin(), fresh_.end(), 0);
  for (std::size_t lane = 0; lane < sources.size(); ++lane) {
    fresh_[sources[lane]] = 2;  // It outlasts the source's own first turn.
    best_[sources[lane]][lane] = 0;
    for (const auto neighbor : graph_.neighbors(sources[lane])) due_[neighbor] = 1;
  }
  bool busy = true;
  for (int i = 0; busy && i < kMostSweeps; ++i) {
    runner_.check();
    vectorized([&] { busy = sweep(); });
  }
  if (busy) finish_nearest_first();
}

// Returns whether any node improved.
bool PathSearch::sweep() {
  SourceLanes* const best = best_.data();
  std::uint16_t* const due = due_.data();
  std::uint16_t* const fresh = fresh_.data();
  std::uint32_t* const offers = offers_.data();
  bool busy = false;
  for (const Node node : hubs_first_) {
    fresh[node] /= 2;
    if (std::exchange(due[node], 0) == 0) continue;
    const auto neighbors = graph_.neighbors(node);
    // Listed without a branch, which could not be predicted.
    std::size_t n_offers = 0;
    for (std::uint32_t place = 0; place < neighbors.size(); ++place) {
      offers[n_offers] = place;
      n_offers += fresh[neighbors[place]] != 0;
    }
    SourceLanes least = best[node];
    const double* const lengths = lengths_.begin() + graph_.first_slot(node);
    for (const std::uint32_t place : Span<std::uint32_t>(offers, n_offers)) {
      const auto neighbor = neighbors[place];
      const double edge = lengths[place];
#pragma GCC unroll 4
      for (std::size_t i = 0; i < SourceLanes::kFours; ++i) {
        const SourceLanes::Four offer = best[neighbor].fours()[i] + edge;
        least.fours()[i] = offer < least.fours()[i] ? offer : least.fours()[i];
      }
    }
    decltype(SourceLanes::Four{} < 0) improved{};
#pragma GCC unroll 4
    for (std::size_t i = 0; i < SourceLanes::kFours; ++i) {
      improved |= least.fours()[i] < best[node].fours()[i];
      best[node].fours()[i] = least.fours()[i];
    }
    if ((improved[0] | improved[1] | improved[2] | improved[3]) == 0) continue;
    busy = true;
    fresh[node] = 1;
    for (const auto neighbor : neighbors) due[neighbor] = 1;
  }
  return busy;
}

// Here a node is due if it has distances that it has not offered to its neighbors, and its turn
// comes at the least of those. At first, all are.
void PathSearch::finish_nearest_first() {
  using Turn = std::pair<double, Node>;
  std::priority_queue<Turn, std::vector<Turn>, std::greater<>> turns;
  std::fill(due_.begin(), due_.end(), 1);
  for (Node node = 0; node < graph_.n_nodes(); ++node) turns.emplace(0, node);
  while (!turns.empty()) {
    const Node node = turns.top().second;
    turns.pop();
    if (std::exchange(due_[node], 0) == 0) continue;
    runner_.check();
    const SourceLanes own = best_[node];
    const double* length = lengths_.begin() + graph_.first_slot(node);
    for (const auto neighbor : graph_.neighbors(node)) {
      double least = kNoPath;
      for (std::size_t lane = 0; lane < kSourceLanes; ++lane) {
        const double offer = own[lane] + *length;
        if (offer >= best_[neighbor][lane]) continue;
        best_[neighbor][lane] = offer;
        least = std::min(least, offer);
      }
      ++length;
      if (least == kNoPath) continue;
      due_[neighbor] = 1;
      turns.emplace(least, static_cast<Node>(neighbor));
    }
  }
}

}  // namespace nethoods
