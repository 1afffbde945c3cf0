#include "core/graph/ruler.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <numeric>

#include "core/base/pages.h"

namespace nethoods {

Metric::Metric(const Graph& graph, Distance kind, std::size_t max_table_bytes)
    : kind_(kind),
      max_table_bytes_(max_table_bytes),
      half_log_diagonal_(kind == Distance::kWalk ? graph.n_nodes() : 0) {
  for (std::atomic<double>& entry : half_log_diagonal_) entry = -1;
  if (kind == Distance::kWalk) of_slots_ = walk_steps(graph);
  if (kind != Distance::kWeighted || graph.n_slots() == 0) return;
  of_slots_ = edge_lengths(graph);
  double exponents = 0;
  for (const double length : of_slots_) exponents += std::ilogb(length);
  unit_ = std::exp2(std::round(exponents / static_cast<double>(of_slots_.size())));
}

void Metric::expect_searches(const Graph& graph, std::size_t n_sources, Runner& runner) {
  const std::size_t n = graph.n_nodes();
  const std::size_t bytes = n * n * (kind_ == Distance::kHops ? 1 : sizeof(float));
  if (bytes > max_table_bytes_ || n_sources < 2 * n) return;
  max_table_bytes_ = 0;  // One try is enough.
  if (kind_ == Distance::kHops) {
    hop_table_ = HopTable::build(graph, runner);
    return;
  }
  std::unique_ptr<float[]> table(new float[n * n]);  // NOLINT(modernize-make-unique): no zeroing.
  prefault(table.get(), bytes, runner);
  std::vector<Node> nodes(n);
  std::iota(nodes.begin(), nodes.end(), Node{0});
  prepare(graph, nodes, runner);
  runner.run(divide_up(n, kSourceLanes), [&](Runner::Tasks& tasks) {
    Ruler ruler(graph, *this, Ruler::Precision::kFull, runner);
    for (std::size_t batch = 0; tasks.next(batch);) {
      const Span<Node> sources = Span<Node>(nodes).slice(batch * kSourceLanes, kSourceLanes);
      ruler.start(sources);
      for (const Node node : nodes) {
        for (std::size_t lane = 0; lane < sources.size(); ++lane) {
          table[sources[lane] * n + node] = static_cast<float>(ruler.distance(lane, node));
        }
      }
    }
  });
  table_ = std::move(table);
}

std::vector<Node> Metric::unprepared(Span<Node> nodes) const {
  std::vector<Node> lacking;
  if (kind_ != Distance::kWalk || table_ != nullptr) return lacking;
  std::copy_if(nodes.begin(), nodes.end(), std::back_inserter(lacking),
               [&](Node node) { return half_log_diagonal_[node] < 0; });
  return distinct_nodes(lacking);
}

void Metric::prepare(const Graph& graph, Span<Node> nodes, Runner& runner) const {
  const std::vector<Node> lacking = unprepared(nodes);
  if (lacking.empty()) return;
  runner.run(divide_up(lacking.size(), kSourceLanes), [&](Runner::Tasks& tasks) {
    Ruler ruler(graph, *this, Ruler::Precision::kFull, runner);
    for (std::size_t batch = 0; tasks.next(batch);) {
      ruler.prepare(Span<Node>(lacking).slice(batch * kSourceLanes, kSourceLanes));
    }
  });
}

const Sets& Metric::nearest_nodes(const Graph& graph, Runner& runner) {
  constexpr std::size_t kNearest = 128;
  const std::size_t n = graph.n_nodes();
  if (table_ == nullptr || nearest_nodes_.size() == n) return nearest_nodes_;
  std::vector<std::vector<Scored>> lists(n);
  runner.for_each(n, [&](std::size_t source) {
    const float* const row = &table_[source * n];
    std::vector<Node> nodes(n);
    std::iota(nodes.begin(), nodes.end(), Node{0});
    const auto last = nodes.begin() + static_cast<std::ptrdiff_t>(std::min(kNearest, n));
    std::partial_sort(nodes.begin(), last, nodes.end(),
                      [&](Node a, Node b) { return row[a] < row[b]; });
    std::for_each(nodes.begin(), last, [&](Node node) {
      lists[source].push_back({node, row[node]});
    });
  });
  return nearest_nodes_ = scored_sets(lists);
}

Ruler::Ruler(const Graph& graph, const Metric& metric, Precision precision, const Runner& runner)
    : metric_(metric),
      n_nodes_(graph.n_nodes()),
      precision_(precision),
      table_(precision == Precision::kFloat ? metric.table_.get() : nullptr) {
  if (table_ != nullptr) return;
  if (metric.kind() == Distance::kWeighted) {
    paths_.emplace(graph, metric.of_slots_, runner);
  } else {
    columns_.emplace(graph, metric.of_slots_, runner);
  }
}

void Ruler::prepare(Span<Node> nodes) {
  const std::vector<Node> lacking = metric_.unprepared(nodes);
  for (std::size_t first = 0; first < lacking.size(); first += kSourceLanes) {
    const Span<Node> batch = Span<Node>(lacking).slice(first, kSourceLanes);
    const SourceLanes diagonal = columns_->diagonal(batch);
    for (std::size_t lane = 0; lane < batch.size(); ++lane) {
      metric_.half_log_diagonal_[batch[lane]] = std::log(diagonal[lane]) / 2;
    }
  }
}

void Ruler::start(Span<Node> sources) {
  sources_ = sources;
  if (paths_) paths_->from_nodes(sources);
  if (columns_) columns_->solve(sources);
}

const float* Ruler::fetch_row(Node source, std::size_t n_reads) const {
  constexpr std::size_t kPerCacheLine = 16;
  const float* const row = table_ + source * n_nodes_;
  // A whole row streams from memory faster than most of it comes on demand.
  if (n_reads * kPerCacheLine >= n_nodes_) prefetch(row, n_nodes_ * sizeof(float));
  return row;
}

double Ruler::walk_distance(std::size_t lane, Node node) const {
  const double walks = columns_->at(lane, node);
  if (node == sources_[lane]) return 0;
  if (walks == 0) return kNoPath;
  const auto& diagonal = metric_.half_log_diagonal_;
  return diagonal[sources_[lane]] + diagonal[node] - std::log(walks);
}

}  // namespace nethoods
