#include "core/graph/hop_search.h"

#include <algorithm>
#include <cstring>

#include "core/base/pages.h"
#include "core/base/vectorized.h"

namespace nethoods {
namespace {

// Pushing along an edge writes at random, and costs about this many pulls.
constexpr std::size_t kPushCost = 4;
// Settling a node's lanes costs about as much as this many edges of a plain search.
constexpr std::size_t kSettleCost = 16;
// Lanes that were searched one by one go into the planes in groups of this many.
constexpr std::size_t kStoredAtOnce = 32;
// A pull looks whether it can stop after this many neighbors.
constexpr std::size_t kPullStride = 32;

// For each value of a byte, its eight bits in the eight bytes of a 64-bit word.
const std::array<std::uint64_t, 256> kByteOfBit = [] {
  std::array<std::uint64_t, 256> table{};
  for (std::uint64_t byte = 0; byte < table.size(); ++byte) {
    for (unsigned bit = 0; bit < 8; ++bit) table[byte] |= ((byte >> bit) & 1U) << (8 * bit);
  }
  return table;
}();

// Writes over each kUnreachable in `hops` that it reaches, and returns the most hops.
std::size_t plain_search(const Graph& graph, Span<Node> sources, Hops* hops, Node* queue) {
  Node* end = std::copy(sources.begin(), sources.end(), queue);
  for (const Node source : sources) hops[source] = 0;
  Hops level = 0;
  for (const Node* next = queue; next != end; ++next) {
    level = hops[*next];
    for (const Index node : graph.neighbors(*next)) {
      if (hops[node] == kUnreachable) hops[*end++ = static_cast<Node>(node)] = level + 1;
    }
  }
  return static_cast<std::size_t>(level);
}

}  // namespace

HopSearch::HopSearch(const Graph& graph, const Runner& runner)
    : graph_(graph),
      runner_(runner),
      seen_(huge_page_vector<Lanes>(graph.n_nodes())),
      frontier_(huge_page_vector<Lanes>(graph.n_nodes())),
      next_(huge_page_vector<Lanes>(graph.n_nodes())) {}

void HopSearch::from_nodes(Span<Node> sources) {
  sources_.clear();
  for (const Node& source : sources) sources_.emplace_back(&source, 1);
  search();
}

std::size_t HopSearch::from_sets(const Sets& sources, std::size_t first) {
  sources_.resize(std::min(kLanes, sources.size() - first));
  for (std::size_t lane = 0; lane < sources_.size(); ++lane) sources_[lane] = sources[first + lane];
  search();
  return sources_.size();
}

void HopSearch::search() {
  const auto reset = [&] {
    std::fill(seen_.begin(), seen_.end(), Lanes{});
    n_planes_ = depth_ = 0;
  };
  reset();
  if (lane_hops_.empty()) {
    if (search_together()) return;
    reset();
  }
  search_one_by_one();
}

// Adds empty planes until a count of `level` fits.
void HopSearch::deepen(std::size_t level) {
  depth_ = std::max(depth_, level);
  while (bit_width(depth_) > n_planes_) {
    if (planes_.size() == n_planes_) planes_.emplace_back();
    planes_[n_planes_++].assign(graph_.n_nodes(), Lanes{});
  }
}

// All lanes at once. Returns false if it gave up, having cost more than plain searches would.
bool HopSearch::search_together() {
  for (std::size_t lane = 0; lane < sources_.size(); ++lane) {
    for (const Node node : sources_[lane]) {
      if (!any(next_[node])) next_nodes_.push_back(node);
      set_lane(next_[node], lane);
    }
  }
  open_slots_ = graph_.n_slots();
  const std::size_t cost_one_by_one = kLanes * (graph_.n_nodes() + graph_.n_slots());
  for (std::size_t level = 0, cost = 0; !next_nodes_.empty(); ++level) {
    if (cost > cost_one_by_one) return false;
    runner_.check();
    deepen(level);
    vectorized([&] {
      Lanes active;
      settle(level, active);
      if (frontier_slots_ * kPushCost < open_slots_ + graph_.n_nodes()) {
        push();
      } else {
        pull(active);
      }
      for (const Node node : frontier_nodes_) frontier_[node] = Lanes{};
    });
    cost += kSettleCost * frontier_nodes_.size() + frontier_slots_;
  }
  return true;
}

void HopSearch::search_one_by_one() {
  std::vector<Node> queue(graph_.n_nodes());
  for (std::size_t first = 0; first < sources_.size(); first += kStoredAtOnce) {
    const std::size_t n_lanes = std::min(kStoredAtOnce, sources_.size() - first);
    lane_hops_.assign(kStoredAtOnce * graph_.n_nodes(), kUnreachable);
    for (std::size_t lane = 0; lane < n_lanes; ++lane) {
      runner_.check();
      Hops* const hops = &lane_hops_[lane * graph_.n_nodes()];
      deepen(plain_search(graph_, sources_[first + lane], hops, queue.data()));
    }
    store(first, n_lanes);
  }
}

// Turns the plain counts in lane_hops_ into planes. A byte from each of eight lanes is a square of
// 8 x 8 bits, and its transpose is a byte for each of eight planes.
void HopSearch::store(std::size_t first_lane, std::size_t n_lanes) {
  const std::size_t n_nodes = graph_.n_nodes();
  const std::size_t n_planes = n_planes_;
  std::array<Lanes*, kMaxPlanes> planes{};
  for (std::size_t plane = 0; plane < n_planes; ++plane) planes[plane] = planes_[plane].data();
  for (Node node = 0; node < n_nodes; ++node) {
    for (std::size_t lane = 0; lane < n_lanes; lane += 8) {
      std::array<std::uint32_t, 8> hops{};
#pragma GCC unroll 8
      for (std::size_t i = 0; i < 8; ++i) {
        hops[i] = static_cast<std::uint32_t>(lane_hops_[(lane + i) * n_nodes + node]);
      }
      const std::size_t byte = (first_lane + lane) / 8;
      const auto transposed = [&](std::size_t shift) {
        std::uint64_t bits = 0;
#pragma GCC unroll 8
        for (std::size_t i = 0; i < 8; ++i) bits |= kByteOfBit[(hops[i] >> shift) & 0xFFU] << i;
        return bits;
      };
      // Only kUnreachable has the sign bit.
      bytes_of(seen_[node])[byte] = static_cast<unsigned char>(~transposed(31));
      std::uint64_t bits = 0;
      for (std::size_t plane = 0; plane < n_planes; ++plane) {
        bits = plane % 8 == 0 ? transposed(plane) : bits >> 8U;
        bytes_of(planes[plane][node])[byte] = static_cast<unsigned char>(bits);
      }
    }
  }
}

// Records the lanes that have just arrived, and makes them the frontier. `active` gains every lane
// that arrived somewhere; the others have ended.
inline void HopSearch::settle(std::size_t level, Lanes& active) {
  frontier_.swap(next_);
  frontier_nodes_.swap(next_nodes_);
  next_nodes_.clear();
  const Lanes* const arrived = frontier_.data();
  Lanes* const seen = seen_.data();
  std::size_t slots = 0;
  for (const Node node : frontier_nodes_) {
    seen[node].bits |= arrived[node].bits;
    active.bits |= arrived[node].bits;
    slots += graph_.degree(node);
  }
  frontier_slots_ = slots;
  for (std::size_t plane = 0; plane < n_planes_; ++plane) {
    if (((level >> plane) & 1U) == 0) continue;
    Lanes* const bits = planes_[plane].data();
    for (const Node node : frontier_nodes_) bits[node].bits |= arrived[node].bits;
  }
}

// Each node of the frontier hands its lanes to the neighbors that have not seen them.
inline void HopSearch::push() {
  const Lanes* const seen = seen_.data();
  Lanes* const next = next_.data();
  for (const Node node : frontier_nodes_) {
    const Lanes leaving = frontier_[node];
    for (const Index neighbor : graph_.neighbors(node)) {
      const Lanes arriving{leaving.bits & ~seen[neighbor].bits};
      if (!any(arriving)) continue;
      if (!any(next[neighbor])) next_nodes_.push_back(static_cast<Node>(neighbor));
      next[neighbor].bits |= arriving.bits;
    }
  }
}

// Each node looks among its neighbors for the active lanes that it has not seen.
inline void HopSearch::pull(const Lanes& active) {
  const Lanes* const frontier = frontier_.data();
  std::size_t open_slots = 0;
  for (Node node = 0; node < graph_.n_nodes(); ++node) {
    const Lanes wanted{active.bits & ~seen_[node].bits};
    if (!any(wanted)) continue;
    const Span<Index> neighbors = graph_.neighbors(node);
    Lanes missing = wanted;
    for (std::size_t first = 0; first < neighbors.size() && any(missing); first += kPullStride) {
      Lanes offered;
#pragma GCC unroll 4
      for (const Index neighbor : neighbors.slice(first, kPullStride)) {
        offered.bits |= frontier[neighbor].bits;
      }
      missing.bits &= ~offered.bits;
    }
    if (any(missing)) open_slots += neighbors.size();
    next_[node].bits = wanted.bits ^ missing.bits;
    if (any(next_[node])) next_nodes_.push_back(node);
  }
  open_slots_ = open_slots;
}

void HopSearch::read(Node node, Hops* hops) const {
  vectorized([&] {
    // As unslice(), for four bytes at a time, so that each plane is looked up less often.
    constexpr std::size_t kStep = 4;
    for (std::size_t first = 0; first < kLanes / 8; first += kStep) {
      std::array<Eight, kStep> numbers{};
      for (std::size_t plane = n_planes_; plane-- > 0;) {
        const unsigned char* const bytes = bytes_of(planes_[plane][node]) + first;
#pragma GCC unroll 4
        for (std::size_t i = 0; i < kStep; ++i) {
          numbers[i].values += numbers[i].values + kSpread[bytes[i]].values;
        }
      }
      // An unreached lane counts 0, so setting its sign bit gives kUnreachable.
      const unsigned char* const seen = bytes_of(seen_[node]) + first;
#pragma GCC unroll 4
      for (std::size_t i = 0; i < kStep; ++i) {
        const Eight marked{numbers[i].values | (kSpread[seen[i] ^ 0xFFU].values << 31U)};
        std::memcpy(hops + (first + i) * 8, &marked.values, sizeof marked);
      }
    }
  });
}

// Four planes of each node are the eight bits of the bytes. Shifting a plane and keeping the lowest
// bit of each byte picks every eighth lane, which is why byte_of() is not in the lanes' order.
void HopSearch::read_two(Node a, Node b, PerLane<std::uint8_t>& bytes) const {
  constexpr std::uint64_t kLowestBits = 0x0101010101010101U;
  vectorized([&] {
    std::array<Lanes, 8> picked{};
    const auto add_node = [&](Node node, std::size_t first_bit) {
#pragma GCC unroll 4
      for (std::size_t plane = 0; plane < 4; ++plane) {
        Lanes digit{~seen_[node].bits};
        if (plane < n_planes_) digit.bits |= planes_[plane][node].bits;
#pragma GCC unroll 8
        for (std::size_t shift = 0; shift < 8; ++shift) {
          picked[shift].bits |= ((digit.bits >> shift) & kLowestBits) << (first_bit + plane);
        }
      }
    };
    add_node(a, 0);
    add_node(b, 4);
#pragma GCC unroll 8
    for (std::size_t shift = 0; shift < 8; ++shift) {
      const Lanes::Bits bits = picked[shift].bits;
      std::memcpy(&bytes[byte_of(shift)], &bits, sizeof bits);
    }
  });
}

Hops HopSearch::read_lane(Node node, std::size_t lane) const {
  const auto bit = [&](const Lanes& lanes) { return has_lane(lanes, lane) ? 1 : 0; };
  Hops hops = 0;
  for (std::size_t plane = n_planes_; plane-- > 0;) hops += hops + bit(planes_[plane][node]);
  return bit(seen_[node]) == 0 ? kUnreachable : hops;
}

void HopSearch::sum_over(Span<Node> nodes, std::size_t first, std::size_t last,
                         PerLane<double>& reached, PerLane<double>& hops) const {
  runner_.check();
  std::fill(&reached[first], reached.data() + last, 0);
  std::fill(&hops[first], hops.data() + last, 0);
  // More nodes than this could overflow the planes of a sum.
  const std::size_t most_at_once = (std::size_t{1} << (kMaxPlanes - n_planes_)) - 1;
  for (std::size_t done = 0; done < nodes.size(); done += most_at_once) {
    const Span<Node> part = nodes.slice(done, most_at_once);
    vectorized([&] {
      LaneSum n_reached(bit_width(part.size()));
      LaneSum sum(bit_width(part.size()) + n_planes_);
      for (const Node node : part) {
        n_reached.add(1, [&](std::size_t /*plane*/) -> const Lanes& { return seen_[node]; });
        sum.add(n_planes_, [&](std::size_t plane) -> const Lanes& { return planes_[plane][node]; });
      }
      n_reached.add_to(reached, first, last);
      sum.add_to(hops, first, last);
    });
  }
}

}  // namespace nethoods
