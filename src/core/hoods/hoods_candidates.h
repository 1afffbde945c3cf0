// The candidate neighborhoods of one context, scored and handed out best first.
//
// Every node is a seed, but most have no labeled neighbor. So the work starts from the labels: each
// one leaves a "hit" at itself and at every seed next to it, which says at what size it enters that
// seed's neighborhood. Only seeds with two hits or more are scored.
//
// Example: a seed's hits enter at the sizes 2, 5 and 5, and each label scores 1. Size 2 holds one
// label, which is too few. Size 5 holds three, and is a candidate with the score 3 / 5^alpha.
//
// Callers often want only the best few, so candidates are sorted only as far as they are taken.
#ifndef NETHOODS_CORE_HOODS_HOODS_CANDIDATES_H_
#define NETHOODS_CORE_HOODS_HOODS_CANDIDATES_H_

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "core/base/runner.h"
#include "core/base/sets.h"
#include "core/hoods/hoods_index.h"

namespace nethoods {

// Distinct entities and their scores, all above 0.
struct Labels {
  Span<Node> nodes;
  Span<double> scores;
};

// A label in a seed's list. Both numbers are packed in one, so that hits sort quickly by size.
class Hit {
 public:
  Hit() = default;
  Hit(std::uint32_t size, std::uint32_t label) : packed_(std::uint64_t{size} << 32U | label) {}
  // Of the seed's smallest neighborhood that holds the label.
  std::uint32_t size() const { return static_cast<std::uint32_t>(packed_ >> 32U); }
  // Its place among the context's labels.
  std::uint32_t label() const { return static_cast<std::uint32_t>(packed_); }
  bool operator<(const Hit& other) const { return packed_ < other.packed_; }

 private:
  std::uint64_t packed_ = 0;
};

struct Candidate {
  double score;
  std::uint32_t size;
  Node seed;
  std::uint32_t n_labeled;
  std::uint32_t labels_hash;  // Equal for equal sets of labels.
};

// Another score for a candidate. One of 0 drops it, and none may be less.
using Rescore = std::function<double(const Candidate&)>;

class Candidates {
 public:
  Candidates(const HoodsIndex& index, double alpha, const Runner& runner);

  void score(const Labels& labels, const Rescore& rescore = nullptr);

  std::size_t size() const { return candidates_.size(); }
  // The highest score, or 0 without candidates.
  double best_score() const;
  // By falling score, then rising size, then seed; null at the end. Valid until the next score().
  const Candidate* next();
  std::size_t n_taken() const { return n_taken_; }
  // One that next() has given, by its rank from 1.
  const Candidate& taken(std::size_t rank) const { return candidates_[rank - 1]; }

  Span<Hit> hits(Node seed, std::size_t n) const { return {hits_.data() + first_hit_[seed], n}; }
  Span<Hit> hits(const Candidate& candidate) const {
    return hits(candidate.seed, candidate.n_labeled);
  }
  // The seeds that have candidates.
  Span<Node> seeds() const { return seeds_; }

  // A division, so that equal ratios tie exactly.
  double score_of(double label_sum, std::size_t size) const { return label_sum / penalty_[size]; }

 private:
  void collect_hits(Span<Node> labeled);
  void score_seed(Node seed, Span<double> scores);
  void fill_buckets();

  const HoodsIndex& index_;
  const Runner& runner_;
  std::vector<double> penalty_;  // size ^ alpha, by size.

  std::vector<std::uint32_t> n_hits_;  // By seed; zero between contexts.
  std::vector<std::size_t> first_hit_;
  std::vector<Node> touched_;
  std::vector<Node> seeds_;
  std::vector<Hit> hits_;

  std::vector<Candidate> candidates_;
  std::size_t n_taken_ = 0;
  std::size_t n_sorted_ = 0;
  std::vector<Candidate> unsorted_;
  std::vector<std::size_t> bucket_ends_;  // All before an end outrank all after it.
  std::size_t next_bucket_ = 0;
};

}  // namespace nethoods

#endif  // NETHOODS_CORE_HOODS_HOODS_CANDIDATES_H_
