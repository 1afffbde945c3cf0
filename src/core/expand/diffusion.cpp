#include "core/expand/diffusion.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "core/base/pages.h"
#include "core/expand/ranking.h"
#include "core/graph/walk.h"

namespace nethoods {
namespace {

constexpr double kRelativeError = 1e-10;
// A smaller p cannot be told from 0 to that precision.
constexpr double kSmallest = 1e-290;

class Diffuser {
 public:
  Diffuser(const Walk& walk, const Sets& modules, Span<double> weights, std::size_t n,
           double restart, const Runner& runner)
      : walk_(walk),
        modules_(modules),
        weights_(weights),
        n_(n),
        restart_(restart),
        runner_(runner),
        flow_(huge_page_vector<Flow>(walk.all_nodes().size())),
        before_(huge_page_vector<Flow>(walk.all_nodes().size())) {}

  // Ranks for up to Flow::kWidth modules, starting at `first`.
  void rank(std::size_t first, std::vector<std::vector<Scored>>& ranked) {
    const std::size_t n_lanes = std::min(Flow::kWidth, modules_.size() - first);
    clear(flow_);
    std::array<Lane, Flow::kWidth> lanes{};
    const double onward = 1 - restart_;
    const double shrink = onward / (1 + std::sqrt(1 - onward * onward));
    double error = 2;
    double boost = 1;
    for (std::size_t step = 0, n_open = n_lanes; n_open > 0; ++step) {
      runner_.check();
      walk_.step(flow_, boost * onward, 1 - boost, before_);
      flow_.swap(before_);
      error *= shrink;
      for (std::size_t lane = 0; lane < n_lanes; ++lane) {
        add_seeds(first + lane, lane, boost * restart_);
        if (error > lanes[lane].look_at_error) continue;
        if (finish(first + lane, lane, error, lanes[lane], ranked[first + lane])) --n_open;
      }
      boost = 1 / (1 - onward * onward * (step == 0 ? 0.5 : boost / 4));
    }
  }

 private:
  struct Lane {
    double look_at_error = kRelativeError * 1e-3;  // Negative once finished.
    std::size_t n_reached = 0;
  };

  void add_seeds(std::size_t set, std::size_t lane, double mass) {
    for (std::size_t i = modules_.offsets[set]; i < modules_.offsets[set + 1]; ++i) {
      const Node seed = modules_.members[i];
      flow_[seed].set(lane, flow_[seed][lane] + walk_.to_held(seed, mass * weights_[i]));
    }
  }

  // Gives the ranking if it is precise by now, and otherwise says when to look again.
  bool finish(std::size_t set, std::size_t lane, double error, Lane& state,
              std::vector<Scored>& ranked) {
    collect_outside(modules_[set], lane);
    const bool complete = reached_.size() >= n_ || reached_.size() == state.n_reached;
    state.n_reached = reached_.size();
    keep_best(reached_, n_);
    ranked = reached_;
    const double least = ranked.empty() ? 1 : ranked.back().score;
    if ((complete && error <= kRelativeError * least) || error <= kRelativeError * kSmallest) {
      while (!ranked.empty() && ranked.back().score < kSmallest) ranked.pop_back();
      state.look_at_error = -1;
      return true;
    }
    state.look_at_error = std::min(error / 100, kRelativeError * std::max(least, error));
    return false;
  }

  void collect_outside(Span<Node> members, std::size_t lane) {
    reached_.clear();
    const Node* member = members.begin();
    for (const Node node : walk_.all_nodes()) {
      if (member != members.end() && *member == node) {
        ++member;
      } else if (std::isnormal(flow_[node][lane])) {
        reached_.push_back({node, walk_.from_held(node, flow_[node][lane])});
      }
    }
  }

  const Walk& walk_;
  const Sets& modules_;
  Span<double> weights_;
  std::size_t n_;
  double restart_;
  const Runner& runner_;
  std::vector<Flow> flow_;
  std::vector<Flow> before_;
  std::vector<Scored> reached_;
};

}  // namespace

Sets expand_by_diffusion(const Graph& graph, const Sets& modules, std::size_t n, double restart,
                         Runner& runner) {
  const Walk walk(graph);
  const std::vector<double> weights = seed_weights(modules);
  std::vector<std::vector<Scored>> ranked(modules.size());
  runner.run(divide_up(modules.size(), Flow::kWidth), [&](Runner::Tasks& tasks) {
    Diffuser diffuser(walk, modules, weights, n, restart, runner);
    for (std::size_t task = 0; tasks.next(task);) diffuser.rank(task * Flow::kWidth, ranked);
  });
  return scored_sets(ranked);
}

}  // namespace nethoods
