#include "core/similarity/similarity.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <numeric>

#include "core/graph/hop_search.h"
#include "core/graph/hop_sums.h"
#include "core/products/profiles.h"

namespace nethoods {
namespace {

// Modules often share members, and one search from a member serves all modules of its batch.
// Large networks get smaller batches, so that their profiles stay within some 30 MB.
std::size_t batch_size(const Graph& graph) {
  return std::clamp<std::size_t>(4000000 / (graph.n_nodes() + 1), 4, 256);
}

// The values of two consecutive nodes, side by side so that one instruction adds to both.
using Two = double __attribute__((vector_size(16)));

// Nodes are taken this many at a time, so that their hops stay in the cache for all modules.
constexpr std::size_t kTile = 64;

// The similarities of a search's sources to the nodes of a tile, where paths are short. The hops to
// two nodes then fit in one byte, and a table turns that into both similarities.
class ShortPathTerms {
 public:
  explicit ShortPathTerms(Span<double> of_hops) {
    const auto term = [&](std::size_t hops) {
      return hops < std::min(HopSearch::kFar, of_hops.size()) ? of_hops[hops] : 0;
    };
    for (std::size_t byte = 0; byte < 256; ++byte) {
      of_byte_[byte] = Two{term(byte % 16), term(byte / 16)};
    }
  }

  void read(const HopSearch& search, std::size_t two, Node a, Node b) {
    search.read_two(a, b, bytes_[two]);
  }
  Two operator()(std::size_t two, std::size_t lane) const {
    return of_byte_[bytes_[two][HopSearch::byte_of(lane)]];
  }

 private:
  Two of_byte_[256] = {};
  std::array<PerLane<std::uint8_t>, kTile / 2> bytes_{};
};

// The same, for paths of any length.
class AnyPathTerms {
 public:
  explicit AnyPathTerms(Span<double> of_hops) : of_code_{0}, hops_(kTile) {
    of_code_.insert(of_code_.end(), of_hops.begin(), of_hops.end());
  }

  void read(const HopSearch& search, std::size_t two, Node a, Node b) {
    search.read(a, hops_[2 * two].data());
    search.read(b, hops_[2 * two + 1].data());
  }
  Two operator()(std::size_t two, std::size_t lane) const {
    return Two{of_code_[hop_code(hops_[2 * two][lane])],
               of_code_[hop_code(hops_[2 * two + 1][lane])]};
  }

 private:
  std::vector<double> of_code_;
  std::vector<PerLane<Hops>> hops_;
};

class HopProfiler {
 public:
  // `within` gets each member's summed similarity to the rest of its module.
  HopProfiler(const Graph& graph, const Sets& modules, const SimilarityOptions& options,
              std::vector<double>& within, const Runner& runner)
      : modules_(modules),
        options_(options),
        short_paths_(options.of_hops),
        any_paths_(options.of_hops),
        within_(within),
        runner_(runner),
        search_(graph, runner) {}

  void operator()(std::size_t first, std::vector<Profile>& profiles) {
    fold_members(first, profiles, [](Two total, Two term) { return total + term; });
    for (std::size_t i = 0; i < profiles.size(); ++i) from_sums(first + i, profiles[i]);
    if (options_.linkage == Linkage::kBest) {
      for (Profile& profile : profiles) std::fill(profile.begin(), profile.end(), 0);
      fold_members(first, profiles, [](Two best, Two term) {
        return Two{std::max<double>(best[0], term[0]), std::max<double>(best[1], term[1])};
      });
    }
  }

 private:
  // Folds each member's similarity to a node into that node's value, in the order of the members.
  template <class Fold>
  void fold_members(std::size_t first, std::vector<Profile>& profiles, Fold fold) {
    const std::vector<Node> sources = members_of_batch(modules_, first, profiles.size());
    // Padded to whole tiles meanwhile.
    const std::size_t n_nodes = profiles[0].size();
    for (Profile& profile : profiles) profile.resize(divide_up(n_nodes, kTile) * kTile);
    for (std::size_t done = 0; done < sources.size(); done += kLanes) {
      runner_.check();
      const Span<Node> searched = Span<Node>(sources).slice(done, kLanes);
      search_.from_nodes(searched);
      Sets lanes;  // Those that hold each module's members.
      for (std::size_t i = 0; i < profiles.size(); ++i) {
        for_each_member_among(searched, modules_[first + i],
                              [&](std::size_t lane, std::size_t /*place*/) {
                                lanes.members.push_back(static_cast<Node>(lane));
                              });
        lanes.close_set();
      }
      if (search_.depth() < HopSearch::kFar) {
        fold_search(short_paths_, lanes, n_nodes, profiles, fold);
      } else {
        fold_search(any_paths_, lanes, n_nodes, profiles, fold);
      }
    }
    for (Profile& profile : profiles) profile.resize(n_nodes);
  }

  template <class Terms, class Fold>
  void fold_search(Terms& terms, const Sets& lanes, std::size_t n_nodes,
                   std::vector<Profile>& profiles, Fold fold) const {
    const auto or_last = [&](std::size_t node) {
      return static_cast<Node>(std::min(node, n_nodes - 1));
    };
    for (std::size_t tile = 0; tile < n_nodes; tile += kTile) {
      for (std::size_t two = 0; two < kTile / 2; ++two) {
        terms.read(search_, two, or_last(tile + 2 * two), or_last(tile + 2 * two + 1));
      }
      for (std::size_t i = 0; i < profiles.size(); ++i) {
        if (!lanes[i].empty()) fold_tile(terms, lanes[i], &profiles[i][tile], fold);
      }
    }
  }

  template <class Terms, class Fold>
  static void fold_tile(const Terms& terms, Span<Node> lanes, double* values, Fold fold) {
    // This many totals grow side by side, so that no addition waits for the one before.
    constexpr std::size_t kTogether = 8;
    for (std::size_t first = 0; first < kTile / 2; first += kTogether, values += 2 * kTogether) {
      Two totals[kTogether];
#pragma GCC unroll 8
      for (std::size_t j = 0; j < kTogether; ++j) totals[j] = Two{values[2 * j], values[2 * j + 1]};
      for (const Node lane : lanes) {
#pragma GCC unroll 8
        for (std::size_t j = 0; j < kTogether; ++j) {
          totals[j] = fold(totals[j], terms(first + j, lane));
        }
      }
#pragma GCC unroll 8
      for (std::size_t j = 0; j < kTogether; ++j) {
        const Two total = totals[j];
        std::memcpy(values + 2 * j, &total, sizeof total);
      }
    }
  }

  // Turns each node's summed similarity to the members into its mean.
  void from_sums(std::size_t set, Profile& profile) {
    const double of_itself = options_.of_hops[0];
    const auto size = static_cast<double>(modules_[set].size());
    double* within = within_.data() + modules_.offsets[set];
    for (const Node member : modules_[set]) *within++ = profile[member] - of_itself;
    for (double& value : profile) value /= std::max(size, 1.0);
    if (options_.linkage != Linkage::kMemberOrMean) return;
    for (const Node member : modules_[set]) profile[member] = of_itself;
  }

  const Sets& modules_;
  SimilarityOptions options_;
  ShortPathTerms short_paths_;
  AnyPathTerms any_paths_;
  std::vector<double>& within_;
  const Runner& runner_;
  HopSearch search_;
};

// A sum over the ordered pairs of a module's members, as their mean.
double per_pair(double sum, Span<Node> members) {
  const auto size = static_cast<double>(members.size());
  return mean_or_undefined(sum, size * (size - 1));
}

}  // namespace

Similarity phenonet_similarity(const Graph& graph, const Sets& modules, const Pairs& pairs,
                               const SimilarityOptions& options, const NullModel& null,
                               Runner& runner) {
  std::vector<double> weights;
  for (std::size_t set = 0; set < modules.size(); ++set) {
    if (modules[set].empty()) continue;
    weights.resize(modules.offsets[set + 1], 1 / static_cast<double>(modules[set].size()));
  }
  Similarity result;
  std::vector<double> within(weights.size());
  const ProfileSource source{graph.n_nodes(), batch_size(graph),
                             [&] { return HopProfiler(graph, modules, options, within, runner); }};
  result.inter = join_directions(test_closeness(modules, pairs, weights, null, source, runner),
                                 [](const Closeness& cell) { return cell.observed; });
  for (std::size_t set = 0; set < modules.size(); ++set) {
    const Span<double> own = Span<double>(within).slice(modules.offsets[set], modules[set].size());
    result.intra.push_back(per_pair(std::accumulate(own.begin(), own.end(), 0.0), modules[set]));
  }
  return result;
}

std::vector<double> phenonet_contributions(const Graph& graph, const Sets& pair,
                                           const SimilarityOptions& options, Runner& runner) {
  std::vector<double> within(pair.members.size());
  std::vector<Profile> profiles(2, Profile(graph.n_nodes()));
  runner.for_each(1, [&](std::size_t /*task*/) {
    HopProfiler(graph, pair, options, within, runner)(0, profiles);
  });
  std::vector<double> parts;
  for (std::size_t set = 0; set < 2; ++set) {
    for (const Node member : pair[set]) {
      const double inter = profiles[1 - set][member] / static_cast<double>(pair[set].size());
      parts.push_back((inter - per_pair(within[parts.size()], pair[set])) / 2);
    }
  }
  return parts;
}

}  // namespace nethoods
