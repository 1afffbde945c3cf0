#include "core/hoods/hoods.h"

#include <algorithm>
#include <utility>

namespace nethoods {
namespace {

// What a row, and each name in it, takes in a table that has been saved and read again.
constexpr std::size_t kBytesPerHood = 250;
constexpr std::size_t kBytesPerMember = 8;

}  // namespace

HoodsRanker::HoodsRanker(const HoodsIndex& index, const HoodsOptions& options, const Runner& runner)
    : index_(index),
      options_(options),
      candidates_(index, options.alpha, runner),
      covered_(index.graph().n_nodes()),
      marks_(index.graph().n_nodes()) {}

void HoodsRanker::start(const Labels& labels, const Rescore& rescore) {
  if (std::exchange(n_covered_, 0) > 0) std::fill(covered_.begin(), covered_.end(), 0);
  labeled_ = labels.nodes;
  in_set_.assign(labeled_.size(), 0);
  candidates_.score(labels, rescore);
  for (const Node seed : candidates_.seeds()) marks_[seed] = Marks{};
  std::size_t table_size = 1;
  while (table_size < 2 * candidates_.size()) table_size *= 2;
  label_sets_.assign(table_size, LabelSet{});
}

std::optional<Hood> HoodsRanker::next() {
  if (n_covered_ >= options_.max_entities) return std::nullopt;
  while (const Candidate* const candidate = candidates_.next()) {
    // The labels are checked first, because a candidate that adds nothing must still rule out later
    // ones with the same labels.
    if (!repeats_labels(*candidate) && adds_something(*candidate)) return keep(*candidate);
  }
  return std::nullopt;
}

// Also remembers the candidate's labels, if they are new.
bool HoodsRanker::repeats_labels(const Candidate& candidate) {
  const std::size_t mask = label_sets_.size() - 1;
  std::size_t slot = candidate.labels_hash & mask;
  for (; label_sets_[slot].rank != 0; slot = (slot + 1) & mask) {
    const LabelSet met = label_sets_[slot];
    if (met.hash == candidate.labels_hash && same_labels(candidates_.taken(met.rank), candidate)) {
      return true;
    }
  }
  label_sets_[slot] = {candidate.labels_hash, static_cast<std::uint32_t>(candidates_.n_taken())};
  return false;
}

bool HoodsRanker::same_labels(const Candidate& a, const Candidate& b) {
  if (a.n_labeled != b.n_labeled) return false;
  const Span<Hit> hits = candidates_.hits(b);
  for (const Hit hit : candidates_.hits(a)) in_set_[hit.label()] = 1;
  const bool same =
      std::all_of(hits.begin(), hits.end(), [&](Hit hit) { return in_set_[hit.label()] != 0; });
  for (const Hit hit : candidates_.hits(a)) in_set_[hit.label()] = 0;
  return same;
}

bool HoodsRanker::adds_something(const Candidate& candidate) {
  Marks& marks = marks_[candidate.seed];
  if (options_.needs_new_label) {
    const Span<Hit> hits = candidates_.hits(candidate);
    while (marks.hits < hits.size() && covers(labeled_[hits[marks.hits].label()])) ++marks.hits;
    return marks.hits < hits.size();
  }
  const Span<Node> members = index_.members(candidate.seed, candidate.size);
  while (marks.members < members.size() && covers(members[marks.members])) ++marks.members;
  return marks.members < members.size();
}

Hood HoodsRanker::keep(const Candidate& candidate) {
  Hood hood{candidate.score, candidate.seed, candidate.size, candidate.n_labeled, 0, 0, 0};
  for (const Hit hit : candidates_.hits(candidate)) {
    hood.new_labeled += covers(labeled_[hit.label()]) ? 0U : 1U;
  }
  const Span<Node> members = index_.members(candidate.seed, candidate.size);
  std::uint32_t& mark = marks_[candidate.seed].members;
  std::uint8_t* const covered = covered_.data();
  std::uint32_t n_new = 0;
  for (const Node node : members.slice(std::min(mark, candidate.size), candidate.size)) {
    n_new += 1U - std::exchange(covered[node], std::uint8_t{1});
  }
  mark = std::max(mark, candidate.size);
  hood.new_entities = n_new;
  hood.total_entities = n_covered_ += n_new;
  return hood;
}

void HoodsRanker::append_labeled(const Hood& hood, std::vector<Node>& labeled) const {
  for (const Hit hit : candidates_.hits(hood.seed, hood.n_labeled)) {
    labeled.push_back(labeled_[hit.label()]);
  }
}

ContextHoods take_hoods(HoodsRanker& ranker, Runner& runner) {
  ContextHoods found;
  std::size_t bytes = 0;
  while (const std::optional<Hood> hood = ranker.next()) {
    found.hoods.push_back(*hood);
    ranker.append_labeled(*hood, found.labeled);
    bytes += kBytesPerHood + kBytesPerMember * (hood->size + hood->n_labeled);
  }
  runner.claim(bytes);
  return found;
}

std::vector<ContextHoods> find_hoods(const HoodsIndex& index, const Sets& contexts,
                                     const HoodsOptions& options, Runner& runner) {
  std::vector<ContextHoods> found(contexts.size());
  runner.run(contexts.size(), [&](Runner::Tasks& tasks) {
    HoodsRanker ranker(index, options, runner);
    for (std::size_t context = 0; tasks.next(context);) {
      ranker.start({contexts[context], contexts.scores_of(context)});
      found[context] = take_hoods(ranker, runner);
    }
  });
  return found;
}

}  // namespace nethoods
