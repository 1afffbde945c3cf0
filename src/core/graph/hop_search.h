// Breadth-first search from 256 sources, or sets of sources, at once.
//
// Idea. A search needs one bit at each node: has it arrived? So 256 searches, called lanes, fit in
// a 256-bit word, and one OR moves them all along an edge. Biological networks are a few hops
// across, so many lanes reach a node at the same hop and share the work of reading its edges.
//
// Encoding. Each node has a word `seen`, of the lanes that have reached it, and a word `frontier`,
// of those that did so at the last hop. Hop counts are "bit-sliced": plane 0 has a word for each
// node with the lowest binary digit of every lane's count, plane 1 the next digit, and so on. To
// record an arrival at 5 hops (binary 101), OR the arriving lanes into planes 0 and 2. Planes are
// added as the search deepens, so paths may be of any length.
//
// Example. On the path a - b - c, lane 0 (the left bit) starts at a, and lane 1 at c.
//
//                       a   b   c
//   frontier at 0 hops  10  00  01
//   frontier at 1 hop   00  11  00   which goes into plane 0
//   frontier at 2 hops  01  00  10   which goes into plane 1
//
// Lane 0 at c has a 1 in plane 1 and a 0 in plane 0: binary 10, or 2 hops.
//
// A hop is taken in the cheaper of two ways. While the frontier is small, its nodes "push" their
// lanes to their neighbors. When it is large, each node that still lacks lanes "pulls" them from
// its neighbors, and stops as soon as it has them all.
//
// On a network of long paths, lanes seldom reach a node together, and nothing is shared. Once that
// has cost more than 256 plain searches would, plain searches take over and fill the same planes.
#ifndef NETHOODS_CORE_GRAPH_HOP_SEARCH_H_
#define NETHOODS_CORE_GRAPH_HOP_SEARCH_H_

#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "core/base/runner.h"
#include "core/base/sets.h"
#include "core/graph/graph.h"
#include "core/graph/lanes.h"

namespace nethoods {

using Hops = std::int32_t;
inline constexpr Hops kUnreachable = std::numeric_limits<Hops>::min();  // R's integer NA.

class HopSearch {
 public:
  HopSearch(const Graph& graph, const Runner& runner);

  // Searches from each of at most kLanes nodes.
  void from_nodes(Span<Node> sources);

  // Searches from each of at most kLanes sets, starting at set `first`. A lane's hops are then
  // those to its nearest member. Returns the number of lanes.
  std::size_t from_sets(const Sets& sources, std::size_t first);

  // Writes each lane's hops to `node`, or kUnreachable: kLanes values in all.
  void read(Node node, Hops* hops) const;
  Hops read_lane(Node node, std::size_t lane) const;

  // A quicker way to read two nodes, for a depth() below kFar. It writes a byte for each lane, at
  // byte_of(lane): the hops to `a` plus 16 times those to `b`, where kFar stands for unreachable.
  static constexpr std::size_t kFar = 15;
  static std::size_t byte_of(std::size_t lane) { return lane % 8 * (kLanes / 8) + lane / 8; }
  void read_two(Node a, Node b, PerLane<std::uint8_t>& bytes) const;

  // The most hops that any lane took.
  std::size_t depth() const { return depth_; }

  // For each lane from `first` up to `last`: how many of `nodes` it reached, and their summed hops.
  void sum_over(Span<Node> nodes, std::size_t first, std::size_t last, PerLane<double>& reached,
                PerLane<double>& hops) const;

 private:
  void search();
  bool search_together();
  void search_one_by_one();
  void store(std::size_t first_lane, std::size_t n_lanes);
  void deepen(std::size_t level);
  void push();
  void pull(const Lanes& active);
  void settle(std::size_t level, Lanes& active);

  const Graph& graph_;
  const Runner& runner_;
  std::vector<Span<Node>> sources_;  // By lane.
  std::vector<Lanes> seen_;
  std::vector<Lanes> frontier_;  // Zero but at frontier_nodes_.
  std::vector<Lanes> next_;      // Zero but at next_nodes_.
  std::vector<Node> frontier_nodes_;
  std::vector<Node> next_nodes_;
  std::vector<std::vector<Lanes>> planes_;
  std::size_t n_planes_ = 0;
  std::size_t depth_ = 0;
  // The summed degrees of the frontier, which a push reads, and at most those of the nodes that a
  // running lane has yet to reach, which a pull reads.
  std::size_t frontier_slots_ = 0;
  std::size_t open_slots_ = 0;
  // The results of a few plain searches, one after the other. Empty until those have taken over.
  std::vector<Hops> lane_hops_;
};

}  // namespace nethoods

#endif  // NETHOODS_CORE_GRAPH_HOP_SEARCH_H_
