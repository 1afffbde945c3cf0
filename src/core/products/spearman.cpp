#include "core/products/spearman.h"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "core/base/four.h"
#include "core/base/vectorized.h"

namespace nethoods {
namespace {

constexpr std::int32_t kFewestSamples = 3;
// The sums of this many items stay in registers.
constexpr std::size_t kStrip = 32;

double scale_of(double squares, std::int32_t n_samples) {
  return n_samples >= kFewestSamples && squares > 0 ? 1 / std::sqrt(squares) : kUndefined;
}

// Kept from -1 to 1, which rounding could otherwise overstep.
double correlation(double product, double scale_a, double scale_b) {
  const double rho = product * (scale_a * scale_b);
  return std::max(std::min(rho, 1.0), -1.0);
}

}  // namespace

Spearman::Spearman(Span<double> values, std::size_t n_genes, Runner& runner)
    : n_samples_(n_genes == 0 ? 0 : values.size() / n_genes), genes_(n_genes) {
  runner.for_each(n_genes, [&](std::size_t gene) {
    genes_[gene] = rank(values.slice(gene * n_samples_, n_samples_));
  });
}

Spearman::Gene Spearman::rank(Span<double> values) {
  Gene gene;
  for (std::uint32_t sample = 0; sample < values.size(); ++sample) {
    gene.has.push_back(std::isnan(values[sample]) ? 0 : 1);
    if (gene.has.back() != 0) gene.sorted.push_back(sample);
  }
  std::vector<std::uint32_t>& sorted = gene.sorted;
  std::sort(sorted.begin(), sorted.end(),
            [&](std::uint32_t a, std::uint32_t b) { return values[a] < values[b]; });
  const auto n = static_cast<std::uint32_t>(sorted.size());
  gene.ties.resize(values.size());
  gene.ranks.resize(values.size());
  double squares = 0;
  for (Ties ties{0, 0}; ties.first < n; ties.first = ties.last) {
    while (ties.last < n && values[sorted[ties.last]] == values[sorted[ties.first]]) ++ties.last;
    const double centered = static_cast<double>(ties.first) + ties.last - n;
    for (std::uint32_t place = ties.first; place < ties.last; ++place) {
      gene.ties[sorted[place]] = ties;
      gene.ranks[sorted[place]] = centered;
      squares += centered * centered;
    }
  }
  gene.scale = scale_of(squares, static_cast<std::int32_t>(n));
  return gene;
}

Spearman::Block::Block(const Spearman& all, Span<Node> items)
    : all_(all),
      items_(items),
      ranks_(kProfileBlock * all.n_samples_),
      shared_a_(all.n_samples_ + 1),
      shared_b_(all.n_samples_ + 1) {
  for (std::size_t i = 0; i < items.size(); ++i) {
    const Gene& gene = all.genes_[items[i]];
    if (all.has_gaps(items[i])) with_gaps_.push_back(i);
    scales_[i] = gene.scale;
    for (std::size_t sample = 0; sample < all.n_samples_; ++sample) {
      ranks_[(i / kStrip * all.n_samples_ + sample) * kStrip + i % kStrip] = gene.ranks[sample];
    }
  }
}

void Spearman::Block::correlate(Node gene, PerItem& correlations) {
  if (all_.has_gaps(gene)) {
    for (std::size_t i = 0; i < items_.size(); ++i) {
      correlations[i] = correlate_with_gaps(gene, items_[i]);
    }
    return;
  }
  vectorized([&] { multiply(gene, correlations); });
  for (const std::size_t i : with_gaps_) correlations[i] = correlate_with_gaps(gene, items_[i]);
}

inline void Spearman::Block::multiply(Node gene, PerItem& correlations) const {
  const Gene& own = all_.genes_[gene];
  const double* ranks = ranks_.data();
  PerItem products;
  for (std::size_t first = 0; first < kProfileBlock; first += kStrip) {
    // Not a std::array: as a template's argument, Four would lose its vector_size attribute.
    Four sums[kStrip / 4] = {};
    for (const double rank : own.ranks) {
#pragma GCC unroll 8
      for (Four& sum : sums) {
        Four others;
        std::memcpy(&others, ranks, sizeof others);
        sum += rank * others;
        ranks += 4;
      }
    }
#pragma GCC unroll 8
    for (std::size_t i = 0; i < kStrip / 4; ++i) {
      const Four sum = sums[i];
      std::memcpy(&products[first + 4 * i], &sum, sizeof sum);
    }
  }
  for (std::size_t i = 0; i < kProfileBlock; ++i) {
    products[i] = correlation(products[i], own.scale, scales_[i]);
  }
  correlations = products;
}

double Spearman::Block::correlate_with_gaps(Node a, Node b) {
  const Gene& of_a = all_.genes_[a];
  const Gene& of_b = all_.genes_[b];
  // For each place in a gene's sorted samples: how many before it the other gene has too. That is
  // the rank among the shared samples, with no new sort.
  const auto count_shared = [](const Gene& gene, const Gene& other, std::int32_t* before) {
    std::int32_t n = 0;
    for (const std::uint32_t sample : gene.sorted) *++before = n += other.has[sample];
    return n;
  };
  const std::int32_t n = count_shared(of_a, of_b, shared_a_.data());
  count_shared(of_b, of_a, shared_b_.data());
  double product = 0;
  double squares_a = 0;
  double squares_b = 0;
  for (std::size_t sample = 0; sample < all_.n_samples_; ++sample) {
    const auto rank_in = [&](const Gene& gene, const std::vector<std::int32_t>& before) -> double {
      const Ties ties = gene.ties[sample];
      return (before[ties.first] - n + before[ties.last]) * (of_a.has[sample] & of_b.has[sample]);
    };
    const double rank_a = rank_in(of_a, shared_a_);
    const double rank_b = rank_in(of_b, shared_b_);
    product += rank_a * rank_b;
    squares_a += rank_a * rank_a;
    squares_b += rank_b * rank_b;
  }
  return correlation(product, scale_of(squares_a, n), scale_of(squares_b, n));
}

}  // namespace nethoods
