#include "diffusion_similarity.h"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "profiles.h"
#include "vectorized.h"
#include "walk.h"

namespace nethoods {
namespace {

constexpr double kRestart = 0.5;
constexpr int kLongestWalk = 8;

double weight_of_walks(int steps) {
  return std::max(steps - 1, 0) * std::pow(1 - kRestart, steps) * kRestart * kRestart;
}

double damped(double overlap) {
  const double root = std::sqrt(overlap);
  return root * std::sqrt(root);
}

// Stepping outward writes at random, so it pays only from a small part of the network.
bool has_few_edges(const Graph& graph, Span<Node> nodes) {
  std::size_t n_slots = 0;
  for (const Node node : nodes) n_slots += graph.degree(node);
  return 4 * n_slots < graph.n_slots();
}

// What all threads share.
struct Overlaps {
  Overlaps(const Graph& graph, const Sets& sets)
      : walk(graph),
        modules(sets),
        weights(seed_weights(sets)),
        members(distinct_nodes(sets.members)) {}

  Walk walk;
  const Sets& modules;
  std::vector<double> weights;
  std::vector<Node> members;
};

class OverlapProfiler {
 public:
  OverlapProfiler(const Overlaps& shared, const Runner& runner)
      : shared_(shared),
        runner_(runner),
        flow_(zero_flows(shared.walk.all_nodes().size())),
        next_(zero_flows(shared.walk.all_nodes().size())) {}

  void operator()(Span<Node> items, double* profiles) {
    const Sets& modules = shared_.modules;
    for (std::size_t first = 0; first < items.size(); first += Flow::kWidth) {
      const Span<Node> sources = items.slice(first, Flow::kWidth);
      spread_from(sources);
      vectorized([&] {
        for (std::size_t set = 0; set < modules.size(); ++set) {
          Flow mean;
          for (std::size_t i = modules.offsets[set]; i < modules.offsets[set + 1]; ++i) {
            mean.add(shared_.weights[i], flow_[modules.members[i]]);
          }
          double* const profile = profiles + set * kProfileBlock + first;
          for (std::size_t lane = 0; lane < sources.size(); ++lane) profile[lane] = mean[lane];
        }
      });
    }
  }

 private:
  // Leaves each source's damped overlap at every member. The series is summed by Horner's rule.
  void spread_from(Span<Node> sources) {
    const Walk& walk = shared_.walk;
    std::fill(flow_.begin(), flow_.end(), Flow{});
    std::fill(next_.begin(), next_.end(), Flow{});
    std::vector<Node> reached = distinct_nodes(sources);
    for (int steps = kLongestWalk; steps > 0; --steps) {
      runner_.check();
      for (std::size_t lane = 0; lane < sources.size(); ++lane) {
        Flow& source = flow_[sources[lane]];
        source.set(lane, source[lane] + walk.to_held(sources[lane], weight_of_walks(steps)));
      }
      if (has_few_edges(walk.graph(), reached)) {
        walk.step_outward(flow_, reached, next_);
      } else {
        walk.step(flow_, 1, 0, steps == 1 ? Span<Node>(shared_.members) : walk.all_nodes(), next_);
      }
      flow_.swap(next_);
    }
    for (const Node member : shared_.members) {
      for (std::size_t lane = 0; lane < sources.size(); ++lane) {
        flow_[member].set(lane, damped(walk.from_held(member, flow_[member][lane])));
      }
    }
  }

  const Overlaps& shared_;
  const Runner& runner_;
  std::vector<Flow> flow_;
  std::vector<Flow> next_;
};

}  // namespace

std::vector<double> diffusion_similarity(const Graph& graph, const Sets& modules, Runner& runner) {
  const Overlaps shared(graph, modules);
  std::vector<double> sums = sum_profiles(
      modules, [&] { return OverlapProfiler(shared, runner); }, runner, shared.weights);
  const std::size_t n = modules.size();
  for (std::size_t set = 0; set < n; ++set) {
    if (modules[set].empty()) std::fill_n(&sums[set * n], n, kUndefined);
  }
  return symmetric_pairs(sums, n);
}

std::vector<double> diffusion_contributions(const Graph& graph, const Sets& pair, Runner& runner) {
  const Overlaps shared(graph, pair);
  std::vector<double> parts(pair.members.size());
  runner.run(divide_up(parts.size(), Flow::kWidth), [&](Runner::Tasks& tasks) {
    OverlapProfiler profiler(shared, runner);
    std::vector<double> profiles(2 * kProfileBlock);
    for (std::size_t task = 0; tasks.next(task);) {
      const std::size_t first = task * Flow::kWidth;
      const Span<Node> items = Span<Node>(pair.members).slice(first, Flow::kWidth);
      profiler(items, profiles.data());
      for (std::size_t i = 0; i < items.size(); ++i) {
        const std::size_t other = first + i < pair[0].size() ? 1 : 0;
        parts[first + i] = shared.weights[first + i] * profiles[other * kProfileBlock + i] / 2;
      }
    }
  });
  return parts;
}

}  // namespace nethoods
