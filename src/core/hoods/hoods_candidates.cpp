#include "core/hoods/hoods_candidates.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <numeric>

#include "core/base/compensated_sum.h"

namespace nethoods {
namespace {

struct Outranks {
  bool operator()(const Candidate& a, const Candidate& b) const {
    if (a.score != b.score) return a.score > b.score;
    return a.size != b.size ? a.size < b.size : a.seed < b.seed;
  }
};

std::uint64_t score_bits(const Candidate& candidate) {
  std::uint64_t bits = 0;
  std::memcpy(&bits, &candidate.score, sizeof bits);
  return bits;
}

// Summed over a set, these make a hash that ignores order.
std::uint32_t scramble(std::uint32_t label) {
  constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15U;
  std::uint64_t bits = (label + std::uint64_t{1}) * kGoldenRatio;
  bits = (bits ^ (bits >> 32U)) * kGoldenRatio;
  return static_cast<std::uint32_t>(bits >> 32U);
}

template <class Visit>
void for_each_hit(const HoodsIndex& index, Span<Node> labeled, Visit visit) {
  for (std::uint32_t label = 0; label < labeled.size(); ++label) {
    const Span<Index> seeds = index.graph().neighbors(labeled[label]);
    const Span<std::uint32_t> sizes = index.entry_sizes(labeled[label]);
    visit(labeled[label], Hit(1, label));
    for (std::size_t i = 0; i < seeds.size(); ++i) {
      visit(static_cast<Node>(seeds[i]), Hit(sizes[i], label));
    }
  }
}

}  // namespace

Candidates::Candidates(const HoodsIndex& index, double alpha, const Runner& runner)
    : index_(index),
      runner_(runner),
      n_hits_(index.graph().n_nodes()),
      first_hit_(index.graph().n_nodes()),
      touched_(index.graph().n_nodes() + 1) {
  for (Node seed = 0; seed < index.graph().n_nodes(); ++seed) {
    while (penalty_.size() < index.graph().degree(seed) + 2) {
      penalty_.push_back(std::pow(static_cast<double>(penalty_.size()), alpha));
    }
  }
}

void Candidates::score(const Labels& labels, const Rescore& rescore) {
  collect_hits(labels.nodes);
  candidates_.clear();
  for (const Node seed : seeds_) score_seed(seed, labels.scores);
  if (rescore) {
    for (Candidate& candidate : candidates_) candidate.score = rescore(candidate);
    const auto is_dropped = [](const Candidate& candidate) { return candidate.score == 0; };
    candidates_.erase(std::remove_if(candidates_.begin(), candidates_.end(), is_dropped),
                      candidates_.end());
  }
  n_taken_ = 0;
  n_sorted_ = 0;
}

// Groups the hits by seed: one pass counts them, and a second puts each in its place.
void Candidates::collect_hits(Span<Node> labeled) {
  std::size_t n_touched = 0;
  for_each_hit(index_, labeled, [&](Node seed, Hit /*hit*/) {
    touched_[n_touched] = seed;
    n_touched += n_hits_[seed]++ == 0 ? 1U : 0U;
  });
  seeds_.clear();
  std::size_t end = 0;
  for (const Node seed : Span<Node>(touched_.data(), n_touched)) {
    end += n_hits_[seed];
    first_hit_[seed] = end;
    if (n_hits_[seed] >= 2) {
      seeds_.push_back(seed);
    } else {
      n_hits_[seed] = 0;
    }
  }
  if (hits_.size() < end) hits_.resize(end);
  for_each_hit(index_, labeled, [&](Node seed, Hit hit) { hits_[--first_hit_[seed]] = hit; });
}

void Candidates::score_seed(Node seed, Span<double> scores) {
  runner_.check();
  const std::uint32_t n = n_hits_[seed];
  n_hits_[seed] = 0;
  Hit* const hits = &hits_[first_hit_[seed]];
  std::sort(hits, hits + n);
  CompensatedSum sum;
  std::uint32_t hash = 0;
  for (std::uint32_t i = 0; i < n; ++i) {
    sum.add(scores[hits[i].label()]);
    hash += scramble(hits[i].label());
    const std::uint32_t size = hits[i].size();
    if (i > 0 && (i + 1 == n || hits[i + 1].size() != size)) {
      candidates_.push_back({score_of(sum.value(), size), size, seed, i + 1, hash});
    }
  }
}

double Candidates::best_score() const {
  double best = 0;
  for (const Candidate& candidate : candidates_) best = std::max(best, candidate.score);
  return best;
}

const Candidate* Candidates::next() {
  if (n_taken_ == candidates_.size()) return nullptr;
  if (n_taken_ == 0) fill_buckets();
  if (n_taken_ == n_sorted_) {
    runner_.check();
    while (bucket_ends_[next_bucket_] == n_sorted_) ++next_bucket_;
    n_sorted_ = bucket_ends_[next_bucket_];
    std::sort(candidates_.data() + n_taken_, candidates_.data() + n_sorted_, Outranks{});
  }
  return &candidates_[n_taken_++];
}

// Groups the candidates by falling ranges of scores, about as many as there are candidates. The
// bits of a positive double rise with its value, so the leading ones say which range it is in.
void Candidates::fill_buckets() {
  std::uint64_t least = std::numeric_limits<std::uint64_t>::max();
  std::uint64_t most = 0;
  for (const Candidate& candidate : candidates_) {
    least = std::min(least, score_bits(candidate));
    most = std::max(most, score_bits(candidate));
  }
  unsigned shift = 0;
  while (((most - least) >> shift) > candidates_.size()) ++shift;
  const auto bucket = [&](const Candidate& c) { return (most - score_bits(c)) >> shift; };
  // Each counts the bucket before it, then starts its own, and at last ends it.
  bucket_ends_.assign(candidates_.size() + 2, 0);
  for (const Candidate& candidate : candidates_) ++bucket_ends_[bucket(candidate) + 1];
  std::partial_sum(bucket_ends_.begin(), bucket_ends_.end(), bucket_ends_.begin());
  unsorted_.swap(candidates_);
  candidates_.resize(unsorted_.size());
  for (const Candidate& candidate : unsorted_) {
    candidates_[bucket_ends_[bucket(candidate)]++] = candidate;
  }
  next_bucket_ = 0;
}

}  // namespace nethoods
