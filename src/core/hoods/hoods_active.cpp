// Draws are the cost, and all of them walk the same lists. So each node holds its values in 16
// draws side by side, as floats, and one pass of vector additions scores every prefix in all 16.
// That pass only screens. The few seeds that may beat a draw's best so far are scored again in
// full precision, and with the rule that a neighborhood holds two labels.
//
// A seed's list is a run of steps, one for each measured member. If seed S has the neighbors
// A (0.9), B (0.7), C (0.7) and D (0.5), and A was not measured:
//
//   node   S    B    C          D
//   size   1    4    4          5          of the smallest neighborhood that holds the node
//   scale  1    0    1/sqrt(3)  1/sqrt(4)  0 inside a block of ties, where no neighborhood ends
#include "core/hoods/hoods_active.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include "core/base/pages.h"
#include "core/base/vectorized.h"

namespace nethoods {
namespace {

constexpr std::size_t kLanes = 16;
using Lanes = std::array<float, kLanes>;

struct Step {
  Node node;
  std::uint32_t size;
  float scale;
};

class MeasuredLists {
 public:
  MeasuredLists(const HoodsIndex& index, Span<Node> measured, std::size_t max_size) {
    const Graph& graph = index.graph();
    std::vector<std::uint8_t> is_measured(graph.n_nodes());
    for (const Node node : measured) is_measured[node] = 1;
    std::vector<double> similarity(graph.n_nodes());
    for (Node seed = 0; seed < graph.n_nodes(); ++seed) {
      const std::size_t degree = graph.degree(seed);
      for (std::size_t i = 0; i < degree; ++i) {
        similarity[graph.neighbors(seed)[i]] = graph.weights(seed)[i];
      }
      similarity[seed] = -1;  // Unlike any neighbor's, so that the seed is a block of its own.
      if (degree > 0) add_list(index.members(seed, degree + 1), similarity, is_measured, max_size);
      offsets_.push_back(steps_.size());
    }
  }

  std::size_t n_seeds() const { return offsets_.size() - 1; }
  std::size_t n_steps() const { return steps_.size(); }
  std::size_t first_step(Node seed) const { return offsets_[seed]; }
  Span<Step> operator[](Node seed) const {
    return {steps_.data() + offsets_[seed], offsets_[seed + 1] - offsets_[seed]};
  }

 private:
  void add_list(Span<Node> list, Span<double> similarity, Span<std::uint8_t> is_measured,
                std::size_t max_size) {
    for (std::uint32_t begin = 0, end = 0; begin < list.size(); begin = end) {
      while (end < list.size() && similarity[list[end]] == similarity[list[begin]]) ++end;
      const std::size_t before = steps_.size();
      for (const Node node : list.slice(begin, end - begin)) {
        if (is_measured[node] != 0) steps_.push_back({node, end, 0});
      }
      const std::size_t n_measured = steps_.size() - offsets_.back();
      if (n_measured > max_size) {
        steps_.resize(before);
        return;
      }
      if (steps_.size() > before) {
        steps_.back().scale = 1 / std::sqrt(static_cast<float>(n_measured));
      }
    }
  }

  std::vector<std::size_t> offsets_{0};
  std::vector<Step> steps_;
};

// Calls visit(step's number, score) wherever a neighborhood with two labels ends.
template <class ValueOf, class Visit>
void for_each_score(Span<Step> steps, const ValueOf& value_of, const Visit& visit) {
  double sum = 0;
  std::size_t n_labeled = 0;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const double value = value_of(steps[i].node);
    sum += value;
    n_labeled += value > 0 ? 1U : 0U;
    if (steps[i].scale > 0 && n_labeled >= 2) visit(i, sum / std::sqrt(static_cast<double>(i + 1)));
  }
}

// The highest and the lowest score of a seed's prefixes in each lane.
struct Extremes {
  Lanes high{};
  Lanes low{};
};

Extremes screen(Span<Step> steps, Span<Lanes> values) {
  Lanes sum{};
  Lanes high{};
  Lanes low{};
  for (const Step& step : steps) {
    const Lanes& value = values[step.node];
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      sum[lane] += value[lane];
      const float score = sum[lane] * step.scale;
      high[lane] = high[lane] > score ? high[lane] : score;
      low[lane] = low[lane] < score ? low[lane] : score;
    }
  }
  return {high, low};
}

// One thread's search for the best scores of up to 16 draws at a time.
class ShuffledSearch {
 public:
  ShuffledSearch(const MeasuredLists& lists, const NullModel& model, Span<double> value_of,
                 std::uint64_t stream, const Runner& runner)
      : lists_(lists),
        model_(model),
        value_of_(value_of),
        stream_(stream),
        runner_(runner),
        rounded_(huge_page_vector<Lanes>(lists.n_seeds())),
        exact_(huge_page_vector<std::array<double, kLanes>>(lists.n_seeds())) {}

  // Writes an entry of `up` and of `down` for each draw. They must start at 0.
  void run(const Draws& draws, double* up, double* down) {
    shuffle(draws);
    vectorized([&] {
      for (Node seed = 0; seed < lists_.n_seeds(); ++seed) {
        runner_.check();
        const Extremes extremes = screen(lists_[seed], rounded_);
        for (std::size_t lane = 0; lane < draws.count; ++lane) {
          if (extremes.high[lane] + kRounding > up[lane]) improve(seed, lane, 1, up[lane]);
          if (kRounding - extremes.low[lane] > down[lane]) improve(seed, lane, -1, down[lane]);
        }
      }
    });
  }

 private:
  // Far more than floats can be off in a sum of normal quantiles.
  static constexpr float kRounding = 0.05F;

  void shuffle(const Draws& draws) {
    const Sampler sampler(model_, draws.seed);
    const std::vector<Node>& nodes = model_.bins().members;
    for (std::size_t lane = 0; lane < draws.count; ++lane) {
      sampler.shuffle(stream_, draws.first + lane, donors_);
      for (std::size_t i = 0; i < nodes.size(); ++i) {
        exact_[nodes[i]][lane] = value_of_[donors_[i]];
        rounded_[nodes[i]][lane] = static_cast<float>(value_of_[donors_[i]]);
      }
    }
  }

  void improve(Node seed, std::size_t lane, double sign, double& best) const {
    for_each_score(
        lists_[seed], [&](Node node) { return sign * exact_[node][lane]; },
        [&](std::size_t /*step*/, double score) { best = std::max(best, score); });
  }

  const MeasuredLists& lists_;
  const NullModel& model_;
  Span<double> value_of_;
  std::uint64_t stream_;
  const Runner& runner_;
  std::vector<Node> donors_;
  std::vector<Lanes> rounded_;
  std::vector<std::array<double, kLanes>> exact_;
};

std::vector<double> values_by_node(Span<Node> nodes, Span<double> values, std::size_t n_nodes) {
  std::vector<double> by_node(n_nodes);
  for (std::size_t i = 0; i < nodes.size(); ++i) by_node[nodes[i]] = values[i];
  return by_node;
}

ContextHoods active_hoods_of(const HoodsIndex& index, Span<Node> measured, Span<double> values,
                             std::size_t max_size, double floor, HoodsRanker& ranker,
                             Runner& runner) {
  const MeasuredLists lists(index, measured, max_size);
  const std::vector<double> value_of = values_by_node(measured, values, lists.n_seeds());
  std::vector<double> scores(lists.n_steps());
  for (Node seed = 0; seed < lists.n_seeds(); ++seed) {
    for_each_score(
        lists[seed], [&](Node node) { return value_of[node]; },
        [&](std::size_t step, double score) { scores[lists.first_step(seed) + step] = score; });
  }
  std::vector<Node> labeled;
  for (const Node node : measured) {
    if (value_of[node] > 0) labeled.push_back(node);
  }
  const std::vector<double> unused_scores(labeled.size(), 1);
  ranker.start({labeled, unused_scores}, [&](const Candidate& candidate) {
    const Span<Step> steps = lists[candidate.seed];
    const Step* const end = std::partition_point(
        steps.begin(), steps.end(), [&](const Step& step) { return step.size <= candidate.size; });
    const auto n = static_cast<std::size_t>(end - steps.begin());
    if (n == 0 || steps[n - 1].size != candidate.size) return 0.0;  // It is above `max_size`.
    const double score = scores[lists.first_step(candidate.seed) + n - 1];
    return score > std::max(floor, 0.0) ? score : 0.0;
  });
  return take_hoods(ranker, runner);
}

}  // namespace

std::vector<ContextHoods> find_active_hoods(const HoodsIndex& index, const Sets& sets,
                                            std::size_t max_size, Span<double> floors,
                                            Runner& runner) {
  std::vector<ContextHoods> found(sets.size());
  runner.run(sets.size(), [&](Runner::Tasks& tasks) {
    HoodsRanker ranker(index, HoodsOptions{}, runner);
    for (std::size_t set = 0; tasks.next(set);) {
      found[set] = active_hoods_of(index, sets[set], sets.scores_of(set), max_size, floors[set],
                                   ranker, runner);
    }
  });
  return found;
}

BestScores best_shuffled_scores(const HoodsIndex& index, Span<Node> measured, Span<double> values,
                                std::size_t max_size, const Draws& draws, Runner& runner) {
  const MeasuredLists lists(index, measured, max_size);
  const NullModel model(index.graph(), measured, true);
  const std::vector<double> value_of = values_by_node(measured, values, lists.n_seeds());
  const std::uint64_t stream = stream_of(measured, "scores");
  BestScores best{std::vector<double>(draws.count), std::vector<double>(draws.count)};
  runner.run(divide_up(draws.count, kLanes), [&](Runner::Tasks& tasks) {
    ShuffledSearch search(lists, model, value_of, stream, runner);
    for (std::size_t task = 0; tasks.next(task);) {
      search.run(draws.part(task, kLanes), &best.up[task * kLanes], &best.down[task * kLanes]);
    }
  });
  return best;
}

}  // namespace nethoods
