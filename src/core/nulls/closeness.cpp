#include "core/nulls/closeness.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "core/base/algebra.h"
#include "core/nulls/saddlepoint.h"

namespace nethoods {
namespace {

// A module's members in one bin. Their random sum has the bin's mean and variance times these.
struct Stratum {
  std::size_t bin;
  double mean_factor;
  double variance_factor;
};

std::vector<Stratum> strata_of(const NullModel& null, Span<Node> members, Span<double> weights) {
  struct Sums {
    double weights = 0;
    double squares = 0;
  };
  std::map<std::size_t, Sums> by_bin;
  for (std::size_t i = 0; i < members.size(); ++i) {
    Sums& sums = by_bin[null.bin_of(members[i])];
    sums.weights += weights[i];
    sums.squares += weights[i] * weights[i];
  }
  std::vector<Stratum> strata;
  strata.reserve(by_bin.size());
  for (const auto& [bin, sums] : by_bin) {
    // The nodes are distinct, so the more of a bin they are, the less their sum varies.
    const auto size = static_cast<double>(null.bins()[bin].size());
    const double spread = size * sums.squares;
    const double overlap = sums.weights * sums.weights;
    const double factor = nearly_equal(spread, overlap) ? 0 : (spread - overlap) / (size - 1);
    strata.push_back({bin, sums.weights, factor});
  }
  return strata;
}

// Consecutive modules as the columns of sparse matrices, so that one product tests them all.
struct Tested {
  Tested(const Sets& modules, std::size_t begin, std::size_t end, Span<double> member_weights,
         const NullModel& null, std::size_t n_nodes)
      : first(begin) {
    Sets members;
    Sets bins;
    std::vector<double> of_means;
    std::vector<double> of_variances;
    for (std::size_t set = begin; set < end; ++set) {
      const Span<double> own = member_weights.slice(modules.offsets[set], modules[set].size());
      members.add_set(modules[set]);
      rounded.emplace_back(null, modules[set], own);
      for (const Stratum& stratum : strata_of(null, modules[set], own)) {
        bins.members.push_back(static_cast<Node>(stratum.bin));
        of_means.push_back(stratum.mean_factor);
        of_variances.push_back(stratum.variance_factor);
      }
      bins.close_set();
    }
    weights = incidence_matrix(
        members, member_weights.slice(modules.offsets[begin], members.members.size()), n_nodes);
    mean_factors = incidence_matrix(bins, of_means, null.bins().size());
    variance_factors = incidence_matrix(bins, of_variances, null.bins().size());
  }

  std::size_t first;
  arma::sp_mat weights;       // A row for each node.
  arma::sp_mat mean_factors;  // A row for each bin, as in the next.
  arma::sp_mat variance_factors;
  std::vector<RoundedSum> rounded;
};

// The distribution of one profile over the bins.
class ProfileNull {
 public:
  explicit ProfileNull(const NullModel& null)
      : bins_(null.bins()), means_(bins_.size()), variances_(bins_.size()), tails_(null) {}

  // Writes the closeness of each of `modules` to module `b`, whose profile this is.
  void test(const Tested& modules, std::size_t b, Profile& profile, ClosenessTable& table) {
    describe_bins(profile);
    tails_.set_values(profile);
    const arma::rowvec values(profile.data(), profile.size(), /*copy_aux_mem=*/false);
    const arma::rowvec observed = values * modules.weights;
    const arma::rowvec expected = means_ * modules.mean_factors;
    const arma::rowvec sd = arma::sqrt(variances_ * modules.variance_factors);
    for (std::size_t i = 0; i < modules.rounded.size(); ++i) {
      if (modules.rounded[i].members.empty()) continue;
      Closeness& cell = table(modules.first + i, b) = {observed[i], expected[i]};
      if (nearly_equal(expected[i], expected[i] + sd[i])) continue;
      cell.z = (observed[i] - expected[i]) / sd[i];
      cell.normal_score = tails_.normal_score(modules.rounded[i]);
    }
  }

 private:
  void describe_bins(const Profile& values) {
    for (std::size_t bin = 0; bin < bins_.size(); ++bin) {
      const auto size = static_cast<double>(bins_[bin].size());
      double total = 0;
      for (const Node node : bins_[bin]) total += values[node];
      const double mean = total / size;
      double squares = 0;
      for (const Node node : bins_[bin]) squares += (values[node] - mean) * (values[node] - mean);
      means_[bin] = mean;
      variances_[bin] = squares / size;
    }
  }

  const Sets& bins_;
  arma::rowvec means_;
  arma::rowvec variances_;
  Saddlepoint tails_;
};

// A p-value of 0 would break a plot of its logarithm.
double normal_tail(double score) {
  return std::max(std::erfc(score / std::sqrt(2.0)) / 2, std::numeric_limits<double>::min());
}

}  // namespace

// Cells toward one module lie together. With all pairs, each module has a cell for every module.
// Otherwise the queries come first, with one for each set of the library, and then the reverse.
ClosenessTable::ClosenessTable(const Pairs& pairs)
    : pairs_(pairs),
      cells_(pairs.n_queries() > 0 ? 2 * pairs.size() : pairs.n_sets() * pairs.n_sets()) {}

std::size_t ClosenessTable::place(std::size_t a, std::size_t b) const {
  const std::size_t n_queries = pairs_.n_queries();
  if (n_queries == 0) return b * pairs_.n_sets() + a;
  return b < n_queries ? pairs_.first_pair(b) + a - n_queries
                       : pairs_.size() + (b - n_queries) * n_queries + a;
}

ClosenessTable test_closeness(const Sets& modules, const Pairs& pairs, Span<double> weights,
                              const NullModel& null, const ProfileSource& source, Runner& runner) {
  const std::size_t n = modules.size();
  const std::size_t n_queries = pairs.n_queries();
  // Without queries, all modules are the library, which is tested against itself.
  const Tested queries(modules, 0, n_queries, weights, null, source.n_nodes);
  const Tested library(modules, n_queries, n, weights, null, source.n_nodes);
  ClosenessTable table(pairs);
  // Equal batches, and as many for each thread.
  const std::size_t n_rounds = divide_up(n, runner.threads() * source.batch);
  const std::size_t batch = n == 0 ? 1 : divide_up(n, n_rounds * runner.threads());
  runner.run(divide_up(n, batch), [&](Runner::Tasks& tasks) {
    const ModuleProfiler profiler = source.make();
    ProfileNull profile_null(null);
    std::vector<Profile> profiles;
    for (std::size_t task = 0; tasks.next(task);) {
      const std::size_t first = task * batch;
      profiles.resize(std::min(batch, n - first));
      for (Profile& profile : profiles) profile.assign(source.n_nodes, 0);
      profiler(first, profiles);
      for (std::size_t b = first; b < first + profiles.size(); ++b) {
        runner.check();
        if (modules[b].empty()) continue;
        profile_null.test(b < pairs.n_firsts() ? library : queries, b, profiles[b - first], table);
      }
    }
  });
  return table;
}

PairCloseness join_directions(const ClosenessTable& table, double (*value_of)(const Closeness&)) {
  PairCloseness pairs;
  for (auto* column : {&pairs.value, &pairs.z, &pairs.p_closer, &pairs.p_farther}) {
    column->reserve(table.pairs().size());
  }
  for (std::size_t a = 0; a < table.pairs().n_firsts(); ++a) {
    for (std::size_t b = table.pairs().first_partner(a); b < table.pairs().n_sets(); ++b) {
      const Closeness& forth = table(a, b);
      const Closeness& back = table(b, a);
      pairs.value.push_back((value_of(forth) + value_of(back)) / 2);
      pairs.z.push_back((forth.z + back.z) / 2);
      if (std::isnan(pairs.z.back())) {
        // A sum that never varies is always as extreme as the observed one.
        pairs.p_closer.push_back(std::isnan(forth.observed) ? kUndefined : 1);
        pairs.p_farther.push_back(pairs.p_closer.back());
      } else {
        pairs.p_closer.push_back(normal_tail(std::min(forth.normal_score, back.normal_score)));
        pairs.p_farther.push_back(normal_tail(-std::max(forth.normal_score, back.normal_score)));
      }
    }
  }
  return pairs;
}

}  // namespace nethoods
