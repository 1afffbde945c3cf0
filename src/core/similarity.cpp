#include "similarity.h"

#include <algorithm>
#include <cstddef>
#include <numeric>

#include "hop_sums.h"
#include "profiles.h"

namespace nethoods {
namespace {

static_assert(kProfileBlock == kLanes, "One search serves one block of profiles.");

class HopProfiler {
 public:
  // `within` gets, for each membership, the member's summed similarity to the other members.
  HopProfiler(const Graph& graph, const Sets& modules, const SimilarityOptions& options,
              std::vector<double>& within, const Runner& runner)
      : modules_(modules),
        options_(options),
        within_(within),
        runner_(runner),
        hop_sums_(graph, nullptr, options.of_hops, runner) {}

  void operator()(Span<Node> items, double* profiles) {
    hop_sums_.start(items, modules_.members.size());
    for (std::size_t set = 0; set < modules_.size(); ++set) {
      runner_.check();
      profile(items, set, profiles + set * kProfileBlock);
    }
  }

 private:
  void profile(Span<Node> items, std::size_t set, double* values) {
    const Span<Node> members = modules_[set];
    PerLane<HopSum> sums{};
    hop_sums_.sum(0, items.size(), members, sums);
    for (std::size_t i = 0; i < items.size(); ++i) {
      values[i] = mean_or_undefined(sums[i].total(), static_cast<double>(members.size()));
    }
    if (options_.linkage == Linkage::kBest) best_matches(items.size(), members, values);
    const double of_itself = options_.of_hops[0];
    for_each_member_among(items, members, [&](std::size_t i, std::size_t place) {
      within_[modules_.offsets[set] + place] = sums[i].total() - of_itself;
      if (options_.linkage == Linkage::kMemberOrMean) values[i] = of_itself;
    });
  }

  void best_matches(std::size_t n_items, Span<Node> members, double* best) const {
    std::fill_n(best, n_items, 0);
    PerLane<Hops> hops{};
    for (const Node member : members) {
      hop_sums_.search().read(member, hops.data());
      for (std::size_t i = 0; i < n_items; ++i) {
        if (hops[i] == kUnreachable) continue;
        best[i] = std::max(best[i], options_.of_hops[static_cast<std::size_t>(hops[i])]);
      }
    }
  }

  const Sets& modules_;
  SimilarityOptions options_;
  std::vector<double>& within_;
  const Runner& runner_;
  HopSums hop_sums_;
};

}  // namespace

Similarity phenonet_similarity(const Graph& graph, const Sets& modules,
                               const SimilarityOptions& options, Runner& runner) {
  std::vector<double> within(modules.members.size());
  const std::vector<double> sums = sum_profiles(
      modules, [&] { return HopProfiler(graph, modules, options, within, runner); }, runner);

  const std::size_t n = modules.size();
  const auto size = [&](std::size_t set) { return static_cast<double>(modules[set].size()); };
  Similarity result;
  result.inter.reserve(count_pairs(n));
  for (std::size_t a = 0; a < n; ++a) {
    const Span<double> own = Span<double>(within).slice(modules.offsets[a], modules[a].size());
    result.intra.push_back(
        mean_or_undefined(std::accumulate(own.begin(), own.end(), 0.0), size(a) * (size(a) - 1)));
    for (std::size_t b = a + 1; b < n; ++b) {
      const double forth = mean_or_undefined(sums[a * n + b], size(a));
      const double back = mean_or_undefined(sums[b * n + a], size(b));
      result.inter.push_back((forth + back) / 2);
    }
  }
  return result;
}

}  // namespace nethoods
