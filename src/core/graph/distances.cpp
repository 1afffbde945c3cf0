#include "core/graph/distances.h"

#include <algorithm>
#include <cstddef>

#include "core/base/pages.h"

namespace nethoods {

void hop_matrix(const Graph& graph, Span<Node> from, Span<Node> to, Hops* matrix, Runner& runner) {
  if (from.empty() || to.empty()) return;
  runner.set_stage(0, 0.2);
  prefault(matrix, from.size() * to.size() * sizeof(Hops), runner);
  runner.set_stage(0.2, 1);

  // Hops are symmetric, so search from the shorter side; at a tie, from the one that writes in
  // order.
  const bool from_rows = divide_up(from.size(), kLanes) <= divide_up(to.size(), kLanes);
  const Span<Node> sources = from_rows ? from : to;
  const Span<Node> targets = from_rows ? to : from;
  const std::size_t source_step = from_rows ? 1 : from.size();
  const std::size_t target_step = from_rows ? from.size() : 1;
  constexpr std::size_t kColumnsAhead = 2;
  runner.run(divide_up(sources.size(), kLanes), [&](Runner::Tasks& tasks) {
    HopSearch search(graph, runner);
    PerLane<Hops> hops{};
    for (std::size_t batch = 0; tasks.next(batch);) {
      const Span<Node> lanes = sources.slice(batch * kLanes, kLanes);
      search.from_nodes(lanes);
      for (std::size_t target = 0; target < targets.size(); ++target) {
        Hops* const cells = matrix + batch * kLanes * source_step + target * target_step;
        if (from_rows && lanes.size() == kLanes) {
          const std::size_t ahead = std::min(kColumnsAhead, targets.size() - 1 - target);
          prefetch(cells + ahead * target_step, sizeof hops);
          search.read(targets[target], cells);
          continue;
        }
        search.read(targets[target], hops.data());
        for (std::size_t i = 0; i < lanes.size(); ++i) cells[i * source_step] = hops[i];
      }
    }
  });
}

void length_matrix(const Graph& graph, const Metric& metric, Span<Node> from, Span<Node> to,
                   double missing, double* matrix, Runner& runner) {
  if (from.empty() || to.empty()) return;
  runner.set_stage(0, 0.05);
  prefault(matrix, from.size() * to.size() * sizeof(double), runner);
  const double prepared = metric.kind() == Distance::kWalk ? 0.3 : 0.05;
  runner.set_stage(0.05, prepared);
  metric.prepare(graph, to, runner);
  runner.end_stage();
  metric.prepare(graph, from, runner);
  runner.set_stage(prepared, 1);

  const bool from_rows = from.size() < to.size();
  const Span<Node> sources = from_rows ? from : to;
  const Span<Node> targets = from_rows ? to : from;
  const std::size_t source_step = from_rows ? 1 : from.size();
  const std::size_t target_step = from_rows ? from.size() : 1;
  // The two directions differ in their last digits. A square matrix takes one for both.
  const bool square = std::equal(from.begin(), from.end(), to.begin(), to.end());
  runner.run(divide_up(sources.size(), kSourceLanes), [&](Runner::Tasks& tasks) {
    Ruler ruler(graph, metric, Ruler::Precision::kFull, runner);
    for (std::size_t batch = 0; tasks.next(batch);) {
      const std::size_t first = batch * kSourceLanes;
      const Span<Node> lanes = sources.slice(first, kSourceLanes);
      ruler.start(lanes);
      for (std::size_t target = square ? first : 0; target < targets.size(); ++target) {
        for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
          const double found = ruler.distance(lane, targets[target]);
          const double value = found == kNoPath ? missing : found;
          matrix[(first + lane) * source_step + target * target_step] = value;
          if (square) matrix[target * source_step + first + lane] = value;
        }
      }
    }
  });
}

}  // namespace nethoods
