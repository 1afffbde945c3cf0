// What cohesion.h measures, for 256 large sets at once.
//
// Idea. A set that holds a tenth of the network touches most of it. It is then cheaper to read
// every edge once for 256 such sets, with a bit for each (see lanes.h), than to follow each set's
// own edges.
//
// Encoding. Each node has three words: the sets of which it is a `member`, those in which it has
// at least one member as a neighbor (`once`), and those in which it has at least two (`twice`).
//
// - Distances. A member with `once` is 1 hop from another. A member next to a node with `twice` is
//   at most 2 hops from another, since that node has a second member beside it. The few that are
//   left search alone.
// - Components. A flood from the linked member of highest degree, through members only, fills one
//   component. If it holds more than half of the linked members, no other is as large. In large
//   sets that nearly always holds, and a set where it does not is measured by Cohesion.
//
// Example. On the path a - b - c - d, take the members a, c, d. Then c and d have `once`, so they
// are 1 hop from a member. b has `twice`, so a is 2 hops from one. The flood from c reaches d.
#ifndef NETHOODS_CORE_GRAPH_COHESION_SWEEP_H_
#define NETHOODS_CORE_GRAPH_COHESION_SWEEP_H_

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/base/runner.h"
#include "core/base/sets.h"
#include "core/graph/cohesion.h"
#include "core/graph/hubs_first.h"
#include "core/graph/lanes.h"

namespace nethoods {

class CohesionSweep {
 public:
  CohesionSweep(const HubsFirst& graph, const Runner& runner) : graph_(graph), runner_(runner) {}

  // Is sweeping `n_sets` sets like `members` faster than leaving them to Cohesion? If smaller
  // modules need the first `n_measured` members measured anyway, only the rest are spared.
  bool pays(Span<Node> members, std::size_t n_measured, std::size_t n_sets) const;

  // Measures the first `size` members of each of at most kLanes sets.
  void measure(const Sets& sets, std::size_t size, Cohesion& cohesion);

  double lcc(std::size_t set) const { return lcc_[set]; }
  double distance(std::size_t set) const { return mean_or_undefined(hops_[set], reaching_[set]); }

 private:
  void count_member_neighbors();
  void flood();
  void add_far_members();
  std::size_t search_alone(Node member, std::size_t lane);
  static PerLane<double> count(const std::vector<Lanes>& words);

  const HubsFirst& graph_;
  const Runner& runner_;
  // By node, and empty until the first sweep.
  std::vector<Lanes> member_;
  std::vector<Lanes> once_;
  std::vector<Lanes> twice_;
  std::vector<Lanes> linked_;  // A member with `once`.
  std::vector<Lanes> flooded_;
  std::vector<std::uint8_t> queued_;
  std::vector<Node> queue_;

  Lanes still_flooding_;
  PerLane<double> lcc_{};
  PerLane<double> hops_{};      // Summed over the members that reach another.
  PerLane<double> reaching_{};  // How many those are.
};

}  // namespace nethoods

#endif  // NETHOODS_CORE_GRAPH_COHESION_SWEEP_H_
