#include "core/nulls/saddlepoint.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <map>
#include <utility>

#include "core/base/four.h"
#include "core/base/vectorized.h"

namespace nethoods {
namespace {

constexpr std::size_t kLevels = 256;
constexpr double kLevel = 1.0 / (kLevels - 1);  // Values are scaled to run from 0 to 1.
// A weight counts as at least 1/256 of the set's largest.
constexpr std::size_t kMaxShift = 16;
// The tilts end at 512, where exp(-tilt) still fits a double.
constexpr std::size_t kTilts = 44;
constexpr double kLargestTilt = 512;
constexpr std::size_t kColumns = 2 * kTilts;
// This many columns are computed together.
constexpr std::size_t kBlock = 8;
static_assert(kColumns % kBlock == 0);

using Row = std::array<double, kColumns>;

struct Tilts {
  Tilts() : factors(kLevels) {
    for (std::size_t column = 0; column < kTilts; ++column) {
      tilt[column] = kLargestTilt * std::exp2(-0.5 * static_cast<double>(kTilts - 1 - column));
      tilt[kTilts + column] = -tilt[column];
    }
    for (std::size_t level = 0; level < kLevels; ++level) {
      for (std::size_t column = 0; column < kColumns; ++column) {
        factors[level][column] = std::exp(tilt[column] * static_cast<double>(level) * kLevel);
      }
    }
  }

  Row tilt{};
  std::vector<Row> factors;  // exp(tilt * value), by level.
};

const Tilts& tilts() {
  static const Tilts shared;
  return shared;
}

// The cubic with the given values and slopes at 0 and 1, at `x`.
double cubic(double x, double value0, double value1, double slope0, double slope1) {
  const double rise = value1 - value0;
  return value0 + x * (rise + (1 - x) * ((1 - x) * (slope0 - rise) + x * (rise - slope1)));
}

}  // namespace

RoundedSum::RoundedSum(const NullModel& null, Span<Node> nodes, Span<double> exact_weights)
    : members(nodes) {
  if (nodes.empty()) return;
  const double largest = *std::max_element(exact_weights.begin(), exact_weights.end());
  const auto weight_of = [](std::size_t shift) {
    return std::exp2(-0.5 * static_cast<double>(shift));
  };
  std::map<std::pair<std::size_t, std::size_t>, double> counts;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const double steps = std::min<double>(kMaxShift, 2 * std::log2(largest / exact_weights[i]));
    const auto shift = static_cast<std::size_t>(std::lround(steps));
    weights.push_back(weight_of(shift));
    ++counts[{null.bin_of(nodes[i]), shift}];
  }
  for (const auto& [key, count] : counts) {
    groups.push_back({key.first, key.second, weight_of(key.second), count});
  }
}

void Saddlepoint::set_values(Span<double> values) {
  round_to_levels(values);
  spacing_ = least_gap();
  means_.resize(bins_.size());
  table_.resize(bins_.size() * kColumns);
  is_filled_.assign(table_.size() / kBlock, 0);
  histograms_.resize(bins_.size());
  for (std::vector<Level>& histogram : histograms_) histogram.clear();
}

void Saddlepoint::round_to_levels(Span<double> values) {
  double least = values[bins_.members[0]];
  double most = least;
  for (const Node node : bins_.members) {
    least = std::min(least, values[node]);
    most = std::max(most, values[node]);
  }
  // Values that differ only through rounding must not be stretched apart.
  const double scale = nearly_equal(least, most) ? 0 : 1 / (most - least);
  levels_.resize(values.size());
  vectorized([&] {
    for (const Node node : bins_.members) {
      const double level = (values[node] - least) * scale * (kLevels - 1);
      levels_[node] = static_cast<std::uint8_t>(std::nearbyint(level));
    }
  });
}

double Saddlepoint::least_gap() const {
  std::array<bool, kLevels> is_used{};
  for (const Node node : bins_.members) {
    const std::size_t level = levels_[node];
    if (level > 0 && is_used[level - 1]) return kLevel;  // The usual case, and none is less.
    is_used[level] = true;
  }
  double gap = 1;
  for (std::size_t level = 1, last_used = 0; level < kLevels; ++level) {
    if (!is_used[level]) continue;
    gap = std::min(gap, static_cast<double>(level - last_used) * kLevel);
    last_used = level;
  }
  return gap;
}

void Saddlepoint::count_levels(std::size_t bin) {
  std::array<std::uint32_t, kLevels> counts{};
  std::size_t total = 0;
  for (const Node node : bins_[bin]) {
    ++counts[levels_[node]];
    total += levels_[node];
  }
  const auto size = static_cast<double>(bins_[bin].size());
  const double mean_level = static_cast<double>(total) / size;
  means_[bin] = mean_level;
  std::vector<Level>& histogram = histograms_[bin];
  histogram.resize(kLevels);
  std::size_t n_used = 0;
  for (std::size_t level = 0; level < kLevels; ++level) {
    histogram[n_used].level = level;
    n_used += counts[level] > 0 ? 1U : 0U;
  }
  histogram.resize(n_used);
  for (Level& nodes : histogram) {
    nodes.share = counts[nodes.level] / size;
    nodes.value = (static_cast<double>(nodes.level) - mean_level) * kLevel;
  }
}

void Saddlepoint::tabulate(std::size_t bin, std::size_t block) {
  const Tilts& grid = tilts();
  std::array<double, kBlock> mass{};
  std::array<double, kBlock> first{};
  std::array<double, kBlock> second{};
  vectorized([&] {
    Four sums[3][kBlock / 4] = {};
    for (const Level& nodes : histograms_[bin]) {
#pragma GCC unroll 2
      for (std::size_t i = 0; i < kBlock / 4; ++i) {
        Four tilted;
        std::memcpy(&tilted, &grid.factors[nodes.level][block * kBlock + 4 * i], sizeof tilted);
        tilted *= nodes.share;
        sums[0][i] += tilted;
        sums[1][i] += tilted * nodes.value;
        sums[2][i] += tilted * nodes.value * nodes.value;
      }
    }
#pragma GCC unroll 8
    for (std::size_t i = 0; i < kBlock; ++i) {
      mass[i] = sums[0][i / 4][i % 4];
      first[i] = sums[1][i / 4][i % 4];
      second[i] = sums[2][i / 4][i % 4];
    }
  });
  for (std::size_t i = 0; i < kBlock; ++i) {
    const std::size_t column = block * kBlock + i;
    const double mean = first[i] / mass[i];
    table_[bin * kColumns + column] = {std::log(mass[i]) - grid.tilt[column] * means_[bin] * kLevel,
                                       column < kTilts ? mean : -mean,
                                       std::max(0.0, second[i] / mass[i] - mean * mean)};
  }
}

inline const Saddlepoint::Moments& Saddlepoint::cell(const RoundedSum::Group& group,
                                                     std::size_t side, std::size_t column) {
  const std::size_t place = group.bin * kColumns + side * kTilts + column - group.shift;
  if (is_filled_[place / kBlock] == 0) {
    tabulate(group.bin, place % kColumns / kBlock);
    is_filled_[place / kBlock] = 1;
  }
  return table_[place];
}

Saddlepoint::Moments Saddlepoint::moments(const RoundedSum& sum, std::size_t side,
                                          std::size_t column) {
  Moments total;
  for (const RoundedSum::Group& group : sum.groups) {
    const Moments& term = cell(group, side, column);
    total.log_mass += group.count * term.log_mass;
    total.mean += group.count * group.weight * term.mean;
    total.variance += group.count * group.weight * group.weight * term.variance;
  }
  return total;
}

double Saddlepoint::normal_score(const RoundedSum& sum) {
  double excess = 0;
  for (std::size_t i = 0; i < sum.members.size(); ++i) {
    excess += sum.weights[i] * levels_[sum.members[i]];
  }
  double expected = 0;
  for (const RoundedSum::Group& group : sum.groups) {
    if (histograms_[group.bin].empty()) count_levels(group.bin);
    expected += group.count * group.weight * means_[group.bin];
  }
  if (nearly_equal(excess, expected)) return 0;
  excess = (excess - expected) * kLevel;
  return excess > 0 ? tail_score(sum, 0, excess) : -tail_score(sum, 1, -excess);
}

double Saddlepoint::tail_score(const RoundedSum& sum, std::size_t side, double excess) {
  // The two neighboring tilts whose means lie on either side of the observed sum.
  std::size_t low = kMaxShift;
  std::size_t high = kTilts - 1;
  while (high - low > 1) {
    const std::size_t middle = (low + high) / 2;
    // A sum at its largest possible value ties with the means of all strong tilts.
    (moments(sum, side, middle).mean < excess * (1 - 1e-9) ? low : high) = middle;
  }
  const Moments below = moments(sum, side, low);
  const Moments above = moments(sum, side, high);
  const double tilt_below = tilts().tilt[low];
  const double tilt_above = tilts().tilt[high];
  if (excess < below.mean) return excess / std::sqrt(below.variance);  // Next to the mean.

  // The tail is about exp(-rate). As a function of the sum, the rate has the tilt as its slope.
  const double width = above.mean - below.mean;
  const double x = excess < above.mean ? (excess - below.mean) / width : 1;
  const double rate =
      cubic(x, tilt_below * below.mean - below.log_mass, tilt_above * above.mean - above.log_mass,
            tilt_below * width, tilt_above * width);
  const double root = std::sqrt(2 * std::max(rate, 0.0));
  if (root < 1e-4) return 0;

  // The tail is less than exp(-rate) by the factor `spread * sqrt(2 pi)`, or by 1 if that is more.
  constexpr double kLeastSpread = 0.39894228;
  const double tilt = tilt_below + x * (tilt_above - tilt_below);
  const double sd = std::sqrt(below.variance + x * (above.variance - below.variance));
  // Where values lie on a coarse grid, the tail must hold all sums that tie with the observed one.
  const double tilt_on_grid = -std::expm1(-tilt * spacing_) / spacing_;
  const double spread = std::max(sd * tilt_on_grid, kLeastSpread * std::min(root, 1.0));
  return std::max(0.0, root + std::log(spread / root) / root);
}

}  // namespace nethoods
