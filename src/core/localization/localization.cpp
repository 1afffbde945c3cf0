#include "core/localization/localization.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "core/graph/cohesion.h"
#include "core/graph/cohesion_sweep.h"

namespace nethoods {
namespace {

// Modules that share their draws. A draw is as large as the largest of them, and a smaller module
// takes its first few nodes, as cohesion.h explains.
struct Group {
  std::vector<std::size_t> sizes;                 // Rising.
  std::vector<std::vector<std::size_t>> by_size;  // The modules of each.
  Span<Node> largest;
  std::uint64_t stream = 0;
};

// Cuts the draws into tasks. With one bin, a module's null depends on its size alone, so all
// modules form one group. With more, each is a group of its own.
class NullPlan {
 public:
  NullPlan(const Graph& graph, const Sets& modules, const NullModel& model, const Draws& draws,
           std::size_t threads, OpenTests open = {})
      : graph_(graph), model_(model), draws_(draws) {
    const bool shared = model.bins().size() == 1;
    std::vector<bool> goes_on(modules.size(), open.empty());
    for (const std::size_t test : open) goes_on[test % modules.size()] = true;
    std::vector<std::size_t> order;
    for (std::size_t set = 0; set < modules.size(); ++set) {
      if (goes_on[set]) order.push_back(set);
    }
    std::sort(order.begin(), order.end(),
              [&](std::size_t a, std::size_t b) { return modules[a].size() < modules[b].size(); });
    for (const std::size_t set : order) {
      const Span<Node> members = modules[set];
      if (groups_.empty() || !shared) {
        groups_.push_back({{}, {}, {}, shared ? 0 : stream_of(members, "")});
      }
      Group& group = groups_.back();
      if (group.by_size.empty() || members.size() > group.largest.size()) {
        group.sizes.push_back(members.size());
        group.by_size.emplace_back();
      }
      group.by_size.back().push_back(set);
      group.largest = members;
    }
    per_task_ =
        std::clamp<std::size_t>(divide_up(groups_.size() * draws.count, threads), 1, kLanes);
  }

  Span<Group> groups() const { return groups_; }
  std::size_t n_tasks() const { return groups_.size() * divide_up(draws_.count, per_task_); }

  // Calls take(modules of one size, draw, lcc, distance) for each draw of this thread's tasks.
  template <class Take>
  void drain(Runner::Tasks& tasks, const Runner& runner, Take take) const {
    Sampler sampler(model_, draws_.seed);
    Cohesion cohesion(graph_, runner);
    CohesionSweep sweep(graph_, runner);
    Sets drawn;
    for (std::size_t task = 0; tasks.next(task);) {
      const Group& group = groups_[task % groups_.size()];
      const Draws part = draws_.part(task / groups_.size(), per_task_);
      const std::size_t first = part.first - draws_.first;
      drawn.clear();
      for (std::size_t draw = 0; draw < part.count; ++draw) {
        sampler.draw(group.largest, group.stream, part.first + draw, drawn.members);
        drawn.close_set();
      }
      // Sizes far above the others are swept, which shortens the draw that the others share.
      std::size_t n_sizes = group.sizes.size();
      for (; n_sizes > 0; --n_sizes) {
        const std::size_t size = group.sizes[n_sizes - 1];
        const std::size_t next = n_sizes > 1 ? group.sizes[n_sizes - 2] : 0;
        if (!sweep.pays(drawn[0].slice(0, size), next, part.count)) break;
        sweep.measure(drawn, size, cohesion);
        for (std::size_t draw = 0; draw < part.count; ++draw) {
          take(group.by_size[n_sizes - 1], first + draw, sweep.lcc(draw), sweep.distance(draw));
        }
      }
      for (std::size_t draw = 0; draw < part.count && n_sizes > 0; ++draw) {
        runner.check();
        cohesion.measure(drawn[draw].slice(0, group.sizes[n_sizes - 1]), group.sizes[0]);
        for (std::size_t i = 0; i < n_sizes; ++i) {
          const std::size_t size = group.sizes[i];
          take(group.by_size[i], first + draw, cohesion.lcc(size), cohesion.distance(size));
        }
      }
    }
  }

 private:
  HubsFirst graph_;
  const NullModel& model_;
  Draws draws_;
  std::vector<Group> groups_;
  std::size_t per_task_ = 1;  // Draws.
};

}  // namespace

ObservedLocalization localize(const Graph& graph, const Sets& modules, Runner& runner) {
  const std::vector<double> zeros(modules.size());
  ObservedLocalization result{{zeros, zeros}, zeros};
  const HubsFirst renumbered(graph);
  runner.run(modules.size(), [&](Runner::Tasks& tasks) {
    Cohesion cohesion(renumbered, runner);
    for (std::size_t set = 0; tasks.next(set);) {
      cohesion.measure(modules[set]);
      result.lcc[set] = cohesion.lcc(modules[set].size());
      result.distance[set] = cohesion.distance(modules[set].size());
      result.n_unreachable[set] = static_cast<double>(cohesion.n_unreachable(modules[set].size()));
    }
  });
  return result;
}

Tallies localization_tallies(const Graph& graph, const Sets& modules, const Localization& observed,
                             const NullModel& model, const Draws& draws, OpenTests open,
                             Runner& runner) {
  const NullPlan plan(graph, modules, model, draws, runner.threads(), open);
  const std::size_t n = modules.size();
  Tallies total =
      tally_tasks(2 * n, plan.n_tasks(), runner, [&](Runner::Tasks& tasks, Tallies& tallies) {
        plan.drain(tasks, runner,
                   [&](Span<std::size_t> sets, std::size_t /*draw*/, double lcc, double hops) {
                     // Modules of one size have the same draws, so only the first sums them.
                     tallies[sets[0]].add(lcc, false);
                     tallies[n + sets[0]].add(hops, false);
                     for (const std::size_t set : sets) {
                       tallies[set].count_extreme(lcc >= observed.lcc[set]);
                       tallies[n + set].count_extreme(hops <= observed.distance[set]);
                     }
                   });
      });
  for (const Group& group : plan.groups()) {
    for (const std::vector<std::size_t>& sets : group.by_size) {
      for (const std::size_t set : sets) {
        total[set].take_draws_of(total[sets[0]]);
        total[n + set].take_draws_of(total[n + sets[0]]);
      }
    }
  }
  if (open.empty()) return total;
  Tallies of_open;
  for (const std::size_t test : open) of_open.push_back(total[test]);
  return of_open;
}

Localization localization_draws(const Graph& graph, const Sets& modules, const NullModel& model,
                                const Draws& draws, Runner& runner) {
  const NullPlan plan(graph, modules, model, draws, runner.threads());
  const std::size_t n = modules.size() * draws.count;
  Localization result{std::vector<double>(n), std::vector<double>(n)};
  runner.run(plan.n_tasks(), [&](Runner::Tasks& tasks) {
    plan.drain(tasks, runner,
               [&](Span<std::size_t> sets, std::size_t draw, double lcc, double hops) {
                 for (const std::size_t set : sets) {
                   result.lcc[set * draws.count + draw] = lcc;
                   result.distance[set * draws.count + draw] = hops;
                 }
               });
  });
  return result;
}

}  // namespace nethoods
