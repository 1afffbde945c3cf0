#include "core/graph/walk_kernel.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "core/base/pages.h"
#include "core/base/vectorized.h"

namespace nethoods {
namespace {

constexpr double kDiscount = 0.7;
// Changes below this are not followed, and entries near it are refused.
constexpr double kNegligible = 1e-280;

}  // namespace

std::vector<double> walk_steps(const Graph& graph) {
  std::vector<double> roots = graph.strengths();
  for (double& root : roots) root = std::sqrt(root);
  std::vector<double> steps;
  steps.reserve(graph.n_slots());
  for (Node node = 0; node < graph.n_nodes(); ++node) {
    const double* weight = graph.weights(node).begin();
    for (const auto neighbor : graph.neighbors(node)) {
      steps.push_back(kDiscount * *weight++ / (roots[node] * roots[neighbor]));
    }
  }
  return steps;
}

WalkColumns::WalkColumns(const Graph& graph, Span<double> steps, const Runner& runner)
    : graph_(graph),
      steps_(steps),
      runner_(runner),
      columns_(huge_page_vector<SourceLanes>(graph.n_nodes())),
      is_source_(graph.n_nodes()) {}

// Sweeps until settled(lane, pace, changes) has been true for each column.
template <class Settled>
void WalkColumns::relax(Span<Node> sources, Settled settled) {
  // Going this much past each new value saves a third of the sweeps. Along long chains the
  // overshoots would drown the tiny entries, so a column that is not done soon goes on without
  // them.
  constexpr double kOvershoot = 1.17;
  constexpr int kOvershotSweeps = 16;
  std::fill(columns_.begin(), columns_.end(), SourceLanes{});
  SourceLanes pace{};
  std::fill_n(pace.begin(), sources.size(), kOvershoot);
  for (const Node source : sources) is_source_[source] = 1;
  for (int i = 1; *std::max_element(pace.begin(), pace.end()) > 0; ++i) {
    runner_.check();
    Changes changes;
    vectorized([&] { changes = sweep(sources, pace); });
    for (std::size_t lane = 0; lane < sources.size(); ++lane) {
      if (settled(lane, pace[lane], changes)) pace[lane] = 0;
    }
    if (i == kOvershotSweeps) std::replace(pace.begin(), pace.end(), kOvershoot, 1.0);
  }
  for (const Node source : sources) is_source_[source] = 0;
}

void WalkColumns::solve(Span<Node> sources) {
  relax(sources, [](std::size_t lane, double /*pace*/, const Changes& changes) {
    return changes.excess[lane] <= kNegligible;
  });
  const auto too_small = [](double entry) { return entry != 0 && entry < 1e20 * kNegligible; };
  for (const SourceLanes& lanes : columns_) {
    if (std::any_of(lanes.begin(), lanes.end(), too_small)) {
      throw std::range_error(
          "Some nodes are too far apart for a walk distance, which ends at 590.");
    }
  }
}

SourceLanes WalkColumns::diagonal(Span<Node> sources) {
  SourceLanes sums{};
  relax(sources, [&](std::size_t lane, double pace, const Changes& changes) {
    // An overshoot counts for a little less than its square.
    sums[lane] += pace * (2 - pace) * changes.squares[lane];
    return changes.squares[lane] < 2e-5;
  });
  return sums;
}

// Moves each column by `pace` times the change that its equation asks.
WalkColumns::Changes WalkColumns::sweep(Span<Node> sources, const SourceLanes& pace) {
  using Four = SourceLanes::Four;
  constexpr double kTolerance = 2e-6;
  SourceLanes* const columns = columns_.data();
  const double* const steps = steps_.begin();
  Changes changes;
  for (Node node = 0; node < graph_.n_nodes(); ++node) {
    Four asked[SourceLanes::kFours] = {};
    graph_.read_neighbors(node, columns, [&](std::size_t slot, const SourceLanes& column) {
#pragma GCC unroll 4
      for (std::size_t i = 0; i < SourceLanes::kFours; ++i) {
        asked[i] += steps[slot] * column.fours()[i];
      }
    });
    if (is_source_[node] != 0) {
      SourceLanes start{};
      for (std::size_t lane = 0; lane < sources.size(); ++lane) start[lane] = sources[lane] == node;
#pragma GCC unroll 4
      for (std::size_t i = 0; i < SourceLanes::kFours; ++i) asked[i] += start.fours()[i];
    }
#pragma GCC unroll 4
    for (std::size_t i = 0; i < SourceLanes::kFours; ++i) {
      Four& own = columns[node].fours()[i];
      const Four change = asked[i] - own;
      own += pace.fours()[i] * change;
      changes.squares.fours()[i] += change * change;
      const Four excess = (change < 0 ? -change : change) - kTolerance * own;
      Four& most = changes.excess.fours()[i];
      most = excess > most ? excess : most;
    }
  }
  return changes;
}

}  // namespace nethoods
