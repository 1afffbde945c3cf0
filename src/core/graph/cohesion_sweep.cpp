#include "core/graph/cohesion_sweep.h"

#include "core/base/vectorized.h"

namespace nethoods {
namespace {

// A sweep takes as long as Cohesion does for members that have this many times the graph's edges.
constexpr std::size_t kSweepCost = 4;
// One component dominates a set if an edge, on average, leads on to this many members' edges.
constexpr std::size_t kLeastBranching = 3;
// A flood along long paths is given up after this many passes.
constexpr int kMostPasses = 16;

// Takes the lanes that one of `nodes` has out of `wanted`.
void strike_off(Span<Node> nodes, const Lanes* words, Lanes& wanted) {
  constexpr std::size_t kStride = 16;
  for (std::size_t first = 0; first < nodes.size() && any(wanted); first += kStride) {
    for (const Node node : nodes.slice(first, kStride)) wanted.bits &= ~words[node].bits;
  }
}

}  // namespace

bool CohesionSweep::pays(Span<Node> members, std::size_t n_measured, std::size_t n_sets) const {
  std::size_t spared = 0;
  std::size_t onward = 0;
  for (std::size_t i = 0; i < members.size(); ++i) {
    const std::size_t degree = graph_.neighbors(graph_.number_of(members[i])).size();
    spared += i < n_measured ? 0 : degree;
    onward += degree * degree - degree;
  }
  return spared * n_sets > kSweepCost * (graph_.n_slots() + graph_.n_nodes()) &&
         onward > kLeastBranching * graph_.n_slots();
}

void CohesionSweep::measure(const Sets& sets, std::size_t size, Cohesion& cohesion) {
  for (auto* words : {&member_, &flooded_}) words->assign(graph_.n_nodes(), Lanes{});
  for (auto* words : {&once_, &twice_, &linked_}) words->resize(graph_.n_nodes());
  queued_.resize(graph_.n_nodes());
  for (std::size_t lane = 0; lane < sets.size(); ++lane) {
    for (const Node node : sets[lane].slice(0, size)) {
      set_lane(member_[graph_.number_of(node)], lane);
    }
  }
  vectorized([&] {
    count_member_neighbors();
    flood();
  });
  lcc_ = count(flooded_);
  const PerLane<double> n_linked = count(linked_);
  // At first, every member without a link counts as 2 hops from another.
  for (std::size_t lane = 0; lane < sets.size(); ++lane) {
    reaching_[lane] = static_cast<double>(size);
    hops_[lane] = 2 * reaching_[lane] - n_linked[lane];
  }
  vectorized([&] { add_far_members(); });
  for (std::size_t lane = 0; lane < sets.size(); ++lane) {
    if (2 * lcc_[lane] > n_linked[lane] && !has_lane(still_flooding_, lane)) continue;
    cohesion.measure(sets[lane].slice(0, size));
    lcc_[lane] = cohesion.lcc(size);
  }
}

inline void CohesionSweep::count_member_neighbors() {
  const Lanes* const member = member_.data();
  for (Node node = 0; node < graph_.n_nodes(); ++node) {
    Lanes once;
    Lanes twice;
    for (const Node neighbor : graph_.neighbors(node)) {
      twice.bits |= once.bits & member[neighbor].bits;
      once.bits |= member[neighbor].bits;
    }
    once_[node].bits = once.bits;
    twice_[node].bits = twice.bits;
    linked_[node].bits = once.bits & member[node].bits;
  }
}

// Hubs come first, so one pass carries the flood many hops outward.
inline void CohesionSweep::flood() {
  Lanes seeded;
  for (Node node = 0; node < graph_.n_nodes(); ++node) {
    flooded_[node].bits = linked_[node].bits & ~seeded.bits;
    seeded.bits |= linked_[node].bits;
  }
  still_flooding_ = seeded;
  for (int pass = 0; pass < kMostPasses && any(still_flooding_); ++pass) {
    runner_.check();
    Lanes grown;
    for (Node node = 0; node < graph_.n_nodes(); ++node) {
      const Lanes dry{linked_[node].bits & ~flooded_[node].bits & still_flooding_.bits};
      Lanes left{dry.bits};
      strike_off(graph_.neighbors(node), flooded_.data(), left);
      flooded_[node].bits |= dry.bits ^ left.bits;
      grown.bits |= dry.bits ^ left.bits;
    }
    still_flooding_.bits = grown.bits;
  }
}

// Corrects the sums for the members that are more than 2 hops from any other.
inline void CohesionSweep::add_far_members() {
  for (Node node = 0; node < graph_.n_nodes(); ++node) {
    Lanes far{member_[node].bits & ~once_[node].bits};
    strike_off(graph_.neighbors(node), twice_.data(), far);
    for_each_lane(far, [&](std::size_t lane) {
      const std::size_t hops = search_alone(node, lane);
      hops_[lane] += static_cast<double>(hops) - 2;
      reaching_[lane] -= hops == 0 ? 1 : 0;
    });
  }
}

// The hops to the nearest other member, or 0 if there is none. Past the member's own neighbors, a
// node with `once` is next to another.
inline std::size_t CohesionSweep::search_alone(Node member, std::size_t lane) {
  runner_.check();
  queue_.assign(1, member);
  queued_[member] = 1;
  const auto search = [&]() -> std::size_t {
    for (std::size_t next = 0, hops = 1; next < queue_.size(); ++hops) {
      for (const std::size_t level_end = queue_.size(); next < level_end; ++next) {
        for (const Node node : graph_.neighbors(queue_[next])) {
          if (queued_[node] != 0) continue;
          if (hops > 1 && has_lane(once_[node], lane)) return hops + 1;
          queued_[node] = 1;
          queue_.push_back(node);
        }
      }
    }
    return 0;
  };
  const std::size_t hops = search();
  for (const Node node : queue_) queued_[node] = 0;
  return hops;
}

// For each lane, the number of words that have it.
PerLane<double> CohesionSweep::count(const std::vector<Lanes>& words) {
  PerLane<double> counts{};
  vectorized([&] {
    LaneSum sum(bit_width(words.size()));
    for (const Lanes& word : words) {
      sum.add(1, [&](std::size_t /*plane*/) -> const Lanes& { return word; });
    }
    sum.add_to(counts, 0, kLanes);
  });
  return counts;
}

}  // namespace nethoods
