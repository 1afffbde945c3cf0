// The random node sets of every permutation test.
//
// Nodes of about the same degree share a bin. A draw replaces each member of a set by a "stand-in",
// a random node of its bin: two leaves and a hub become two other leaves and some hub.
//
// A draw's random numbers depend on three things alone: the seed, the draw's number, and the set's
// "stream", which is a hash of its members. So a draw is the same on any thread or worker, and
// whatever other sets the call holds.
#ifndef NETHOODS_CORE_NULLS_NULL_MODEL_H_
#define NETHOODS_CORE_NULLS_NULL_MODEL_H_

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "core/base/sets.h"
#include "core/graph/graph.h"

namespace nethoods {

// The draws that this process makes, out of all those of the test.
struct Draws {
  std::uint64_t seed = 0;
  std::size_t first = 0;
  std::size_t count = 0;

  // One of the parts of at most `size` draws that these are cut into.
  Draws part(std::size_t number, std::size_t size) const {
    return {seed, first + number * size, std::min(size, count - number * size)};
  }
  // The share of the progress bar for the observed sets, which cost about as much as one draw.
  double observed_share() const { return 1 / (1 + static_cast<double>(count)); }
};

// The tests that go on after the first round of automatic draws, by their rising positions among a
// kernel's statistics. The kernel then gives tallies for these alone, of which only the counts are
// read. An empty list stands for the first round, in which all tests take part.
using OpenTests = Span<std::size_t>;

// Nodes that may stand in for each other share a bin. The uniform null has one bin.
class NullModel {
 public:
  // `background` lists the nodes that can be drawn, in rising order.
  NullModel(const Graph& graph, Span<Node> background, bool by_degree);

  const Sets& bins() const { return bins_; }

  // Where a node's bin lies among the members of all bins.
  struct Places {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
  };

  // Both throw std::invalid_argument for a node outside the background.
  Places places_of(Node node) const {
    if (places_[node].count == 0) {
      throw std::invalid_argument("A member is outside the background.");
    }
    return places_[node];
  }
  std::size_t bin_of(Node node) const {
    const auto next =
        std::upper_bound(bins_.offsets.begin(), bins_.offsets.end(), places_of(node).first);
    return static_cast<std::size_t>(next - bins_.offsets.begin()) - 1;
  }

 private:
  Sets bins_;
  std::vector<Places> places_;  // By node.
};

// The key of a set's random numbers. Two equal sets, such as a drug's targets and a disease's
// genes, are drawn independently if they are given different roles.
std::uint64_t stream_of(Span<Node> members, std::string_view role);
std::vector<std::uint64_t> streams_of(const Sets& sets, std::string_view role);

// One thread's source of draws.
class Sampler {
 public:
  Sampler(const NullModel& model, std::uint64_t seed);

  // Appends a distinct stand-in from its bin for each of `members`, in their order. With one bin,
  // each prefix of the result is the draw that a smaller set gets from the same stream.
  void draw(Span<Node> members, std::uint64_t stream, std::size_t number, std::vector<Node>& drawn);

  // Replaces `drawn` by the members of all bins, in their layout, with each bin shuffled.
  void shuffle(std::uint64_t stream, std::size_t number, std::vector<Node>& drawn) const;

  // Replaces `drawn` by the first draw of each of `sets`, then the second of each, and so on.
  void draw_rounds(const Sets& sets, Span<std::uint64_t> streams, const Draws& rounds, Sets& drawn);

 private:
  const NullModel& model_;
  std::uint64_t seed_;
  // By place among the bins' members: the stamp of the last draw that took it. So no draw needs to
  // clear the marks of the one before.
  std::vector<std::uint16_t> taken_;
  std::uint16_t stamp_ = 0;
};

}  // namespace nethoods

#endif  // NETHOODS_CORE_NULLS_NULL_MODEL_H_
