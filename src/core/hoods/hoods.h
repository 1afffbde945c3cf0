// HOODS: a context's ranked candidates, less the redundant ones.
#ifndef NETHOODS_CORE_HOODS_HOODS_H_
#define NETHOODS_CORE_HOODS_HOODS_H_

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "core/base/runner.h"
#include "core/base/sets.h"
#include "core/hoods/hoods_candidates.h"
#include "core/hoods/hoods_index.h"

namespace nethoods {

struct HoodsOptions {
  double alpha = 1;
  bool needs_new_label = false;  // Or else any new entity will do.
  std::size_t max_entities = std::numeric_limits<std::size_t>::max();
};

// Its members are HoodsIndex::members(seed, size).
struct Hood {
  double score;
  Node seed;
  std::uint32_t size;
  std::uint32_t n_labeled;
  std::uint32_t new_labeled;
  std::uint32_t new_entities;
  std::uint32_t total_entities;
};

// One thread's walk down the neighborhoods of one context after another.
class HoodsRanker {
 public:
  HoodsRanker(const HoodsIndex& index, const HoodsOptions& options, const Runner& runner);

  // The labels must outlive the walk.
  void start(const Labels& labels, const Rescore& rescore = nullptr);
  std::optional<Hood> next();

  // Appends the labeled members of the neighborhood that next() has just given, in their order.
  void append_labeled(const Hood& hood, std::vector<Node>& labeled) const;

  // Is the node in a neighborhood that this walk has given?
  bool covers(Node node) const { return covered_[node] != 0; }

 private:
  // How many of a seed's first members, and of its first hits, are known to be in a neighborhood
  // given so far. That never gets undone, so all of a seed's candidates cost one pass over its
  // list.
  struct Marks {
    std::uint32_t members = 0;
    std::uint32_t hits = 0;
  };

  // The labels of the candidate of this rank. A rank of 0 marks an empty slot.
  struct LabelSet {
    std::uint32_t hash = 0;
    std::uint32_t rank = 0;
  };

  bool repeats_labels(const Candidate& candidate);
  bool same_labels(const Candidate& a, const Candidate& b);
  bool adds_something(const Candidate& candidate);
  Hood keep(const Candidate& candidate);

  const HoodsIndex& index_;
  HoodsOptions options_;
  Candidates candidates_;
  Span<Node> labeled_;
  std::vector<std::uint8_t> covered_;
  std::uint32_t n_covered_ = 0;
  std::vector<Marks> marks_;
  std::vector<LabelSet> label_sets_;  // A hash table of those met so far.
  std::vector<std::uint8_t> in_set_;  // By label; zero between comparisons.
};

struct ContextHoods {
  std::vector<Hood> hoods;
  std::vector<Node> labeled;  // The labeled members of one neighborhood after another.
};

// Takes a walk that has been started to its end.
ContextHoods take_hoods(HoodsRanker& ranker, Runner& runner);

std::vector<ContextHoods> find_hoods(const HoodsIndex& index, const Sets& contexts,
                                     const HoodsOptions& options, Runner& runner);

}  // namespace nethoods

#endif  // NETHOODS_CORE_HOODS_HOODS_H_
