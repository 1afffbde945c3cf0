#include "core/similarity/diffusion_similarity.h"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "core/base/pages.h"
#include "core/base/vectorized.h"
#include "core/graph/walk.h"

namespace nethoods {
namespace {

// Chosen for agreement with the Gene Ontology, which bench/methods.R measures.
constexpr int kLongestWalk = 6;
constexpr double kPassingPower = -0.2;
constexpr double kMemberPower = 0.6;

// Walks of 2, 3, 4, ... steps count as 1 to 2 to 3 ..., and together as 1.
double weight_of_walks(int steps) {
  return 2.0 * (steps - 1) / (kLongestWalk * (kLongestWalk - 1));
}

double degree_or_one(const Graph& graph, Node node) {
  return static_cast<double>(std::max<std::size_t>(graph.degree(node), 1));
}

// The factor on what each node passes on. It averages 1 over the ends of edges, so that a step
// about keeps the total.
std::vector<double> passing_factors(const Graph& graph) {
  std::vector<double> factors(graph.n_nodes());
  double total = 0;
  for (Node node = 0; node < factors.size(); ++node) {
    factors[node] = std::pow(degree_or_one(graph, node), kPassingPower);
    total += factors[node] * static_cast<double>(graph.degree(node));
  }
  const double scale = total > 0 ? static_cast<double>(graph.n_slots()) / total : 1;
  for (double& factor : factors) factor *= scale;
  return factors;
}

// A member with more neighbors has a less noisy value, so it counts for more. The degree is the
// mean of its bin, so that the member's stand-ins count exactly as it does.
std::vector<double> member_weights(const Graph& graph, const Sets& modules, const NullModel& null) {
  const Sets& bins = null.bins();
  std::vector<double> of_bin(bins.size());
  for (std::size_t bin = 0; bin < bins.size(); ++bin) {
    double total = 0;
    for (const Node node : bins[bin]) total += degree_or_one(graph, node);
    of_bin[bin] = std::pow(total / static_cast<double>(bins[bin].size()), kMemberPower);
  }
  std::vector<double> weights = seed_weights(modules);
  for (std::size_t i = 0; i < weights.size(); ++i) {
    weights[i] *= of_bin[null.bin_of(modules.members[i])];
  }
  return weights;
}

// What all threads share.
struct Seeds {
  Seeds(const Graph& graph, const Sets& sets)
      : walk(graph),
        passing(passing_factors(graph)),
        ones(graph.n_nodes(), 1),
        modules(sets),
        weights(seed_weights(sets)) {}

  Walk walk;
  std::vector<double> passing;
  std::vector<double> ones;
  const Sets& modules;
  std::vector<double> weights;
};

class DiffusionProfiler {
 public:
  DiffusionProfiler(const Seeds& seeds, const Runner& runner)
      : seeds_(seeds),
        runner_(runner),
        flow_(huge_page_vector<Flow>(seeds.passing.size())),
        next_(huge_page_vector<Flow>(seeds.passing.size())) {}

  // The seeds are added again before each step. Those added with k steps still to come make the
  // walks of k steps, so one run of steps sums the walks of all lengths. Between steps, the flow is
  // what each node passes on.
  void operator()(std::size_t first, std::vector<Profile>& profiles) {
    const Span<Node> nodes = seeds_.walk.all_nodes();
    const std::vector<Node> members = members_of_batch(seeds_.modules, first, profiles.size());
    for (const Node member : members) flow_[member] = Flow{};
    for (int steps = kLongestWalk; steps > 0; --steps) {
      runner_.check();
      for (std::size_t lane = 0; lane < profiles.size(); ++lane) {
        add_seeds(first + lane, lane, weight_of_walks(steps) * static_cast<double>(nodes.size()));
      }
      const Span<double> factors = steps > 1 ? seeds_.passing : seeds_.ones;
      if (steps == kLongestWalk) {
        seeds_.walk.step_from(members, flow_, factors, next_);
      } else {
        seeds_.walk.step(flow_, factors, next_);
      }
      flow_.swap(next_);
    }
    vectorized([&] {
      // A few nodes at a time, so that each profile is written in runs.
      constexpr std::size_t kRun = 64;
      for (std::size_t done = 0; done < nodes.size(); done += kRun) {
        const Span<Node> run = nodes.slice(done, kRun);
        for (const Node node : run) flow_[node].take_log1p();
        for (std::size_t lane = 0; lane < profiles.size(); ++lane) {
          double* const values = profiles[lane].data();
          for (const Node node : run) values[node] = flow_[node][lane];
        }
      }
    });
  }

 private:
  void add_seeds(std::size_t set, std::size_t lane, double mass) {
    const Sets& modules = seeds_.modules;
    for (std::size_t i = modules.offsets[set]; i < modules.offsets[set + 1]; ++i) {
      Flow& seed = flow_[modules.members[i]];
      seed.set(lane, seed[lane] + mass * seeds_.weights[i] * seeds_.passing[modules.members[i]]);
    }
  }

  const Seeds& seeds_;
  const Runner& runner_;
  std::vector<Flow> flow_;
  std::vector<Flow> next_;
};

// Where nothing is expected, nothing is observed either, and the modules are simply far apart.
double over_expected(double value, const Closeness& closeness) {
  return closeness.expected == 0 ? 0 : value / closeness.expected;
}

}  // namespace

PairCloseness diffusion_similarity(const Graph& graph, const Sets& modules, const Pairs& pairs,
                                   const NullModel& null, Runner& runner) {
  const Seeds seeds(graph, modules);
  const ProfileSource source{graph.n_nodes(), Flow::kWidth,
                             [&] { return DiffusionProfiler(seeds, runner); }};
  const ClosenessTable table =
      test_closeness(modules, pairs, member_weights(graph, modules, null), null, source, runner);
  return join_directions(table,
                         [](const Closeness& cell) { return over_expected(cell.observed, cell); });
}

std::vector<double> diffusion_contributions(const Graph& graph, const Sets& pair,
                                            const NullModel& null, Runner& runner) {
  const Seeds seeds(graph, pair);
  const std::vector<double> weights = member_weights(graph, pair, null);
  std::vector<double> parts(weights.size());
  const auto make_noting_profiler = [&] {
    return [&, profiler = DiffusionProfiler(seeds, runner)](
               std::size_t first, std::vector<Profile>& profiles) mutable {
      profiler(first, profiles);
      const std::size_t other = 1 - first;
      for (std::size_t i = pair.offsets[other]; i < pair.offsets[other + 1]; ++i) {
        parts[i] = weights[i] * profiles[0][pair.members[i]];
      }
    };
  };
  const ClosenessTable table = test_closeness(pair, Pairs(2, 1), weights, null,
                                              {graph.n_nodes(), 1, make_noting_profiler}, runner);
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const Closeness& to_other = i < pair[0].size() ? table(0, 1) : table(1, 0);
    parts[i] = over_expected(parts[i], to_other) / 2;
  }
  return parts;
}

}  // namespace nethoods
