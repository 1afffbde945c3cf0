#include "core/nulls/null_model.h"

#include <threefry.h>

#include <algorithm>
#include <array>
#include <utility>

namespace nethoods {
namespace {

constexpr std::size_t kSmallestBin = 100;
constexpr std::size_t kSmallestPart = 4;
// A network or background of fewer nodes would leave hardly any sets to draw, once cut.
constexpr std::size_t kSmallestCutBin = 20;

// Where Guney's bins end, among rising degrees.
std::vector<std::size_t> bin_ends(Span<std::size_t> degrees) {
  std::vector<std::size_t> ends;
  // A bin that would leave a short last one stays open, and so takes it in.
  for (std::size_t begin = 0, end = 1; end + kSmallestBin <= degrees.size(); ++end) {
    if (end - begin >= kSmallestBin && degrees[end] != degrees[end - 1]) {
      ends.push_back(begin = end);
    }
  }
  ends.push_back(degrees.size());
  return ends;
}

// Do most links of these nodes lead to one of less than half the degree?
bool are_hubs(const Graph& graph, Span<Node> nodes) {
  std::size_t n_links = 0;
  std::size_t n_downward = 0;
  for (const Node node : nodes) {
    n_links += graph.degree(node);
    for (const auto neighbor : graph.neighbors(node)) {
      n_downward += 2 * graph.degree(neighbor) < graph.degree(node) ? 1U : 0U;
    }
  }
  return 2 * n_downward > n_links;
}

// Hubs are few, so a bin of 100 can span degrees from 200 to 900. A set that favors hubs favors the
// top of that bin too, and would beat its stand-ins by degree alone. So, from the top down, a part
// is cut off where the degree falls below 4/5 of the part's highest.
//
// That ends at a part that is not of hubs. A dense module owes its degrees to its own links, and in
// a bin of its own it would be compared with itself.
void cut_wide_bin(const Graph& graph, Span<Node> nodes, Span<std::size_t> degrees,
                  std::size_t begin, std::size_t end, std::vector<std::size_t>& cuts) {
  if (end - begin < kSmallestCutBin) return;
  for (std::size_t cut = end; cut >= begin + kSmallestPart; --cut) {
    if (end - cut >= kSmallestPart && degrees[cut - 1] != degrees[cut] &&
        5 * degrees[cut - 1] < 4 * degrees[end - 1]) {
      if (!are_hubs(graph, {nodes.begin() + cut, end - cut})) return;
      cuts.push_back(end = cut);
    }
  }
}

using Engine = sitmo::threefry_13_64;

__attribute__((flatten)) Engine keyed_engine(std::uint64_t seed, std::uint64_t stream,
                                             std::size_t number) {
  Engine engine;
  engine.set_key(seed, stream, number);
  return engine;
}

// The engine's next `n_words` numbers of 32 bits, rounded up to its blocks of 8. Made in bulk, the
// blocks overlap in the processor.
__attribute__((flatten)) std::size_t generate(Engine& engine, std::size_t n_words,
                                              std::uint32_t* words) {
  std::size_t end = 0;
  while (end < n_words) {
#pragma GCC unroll 4
    for (int i = 0; i < 4; ++i) {
      const std::uint64_t bits = engine();
      words[end++] = static_cast<std::uint32_t>(bits);
      words[end++] = static_cast<std::uint32_t>(bits >> 32U);
    }
  }
  return end;
}

// Calls take(i, number) with random numbers below bound(i), for each i below `count` in turn, until
// it accepts one. They are unbiased, by Lemire's method; std::uniform_int_distribution differs
// between platforms.
template <class Bound, class Take>
void take_random(Engine engine, std::size_t count, Bound bound, Take take) {
  std::array<std::uint32_t, 256> words;  // NOLINT(*-member-init): generate() fills what is read.
  for (std::size_t i = 0; i < count;) {
    const std::size_t n_words = generate(engine, std::min(count - i, words.size()), words.data());
    for (std::size_t word = 0; word < n_words && i < count; ++word) {
      const std::uint32_t limit = bound(i);
      const std::uint64_t product = std::uint64_t{words[word]} * limit;
      const auto fraction = static_cast<std::uint32_t>(product);
      if (fraction < limit && fraction < (0U - limit) % limit) continue;
      if (take(i, static_cast<std::uint32_t>(product >> 32U))) ++i;
    }
  }
}

}  // namespace

NullModel::NullModel(const Graph& graph, Span<Node> background, bool by_degree)
    : places_(graph.n_nodes()) {
  std::vector<Node>& nodes = bins_.members;
  nodes.assign(background.begin(), background.end());
  if (by_degree) {
    std::stable_sort(nodes.begin(), nodes.end(),
                     [&](Node a, Node b) { return graph.degree(a) < graph.degree(b); });
    std::vector<std::size_t> degrees(nodes.size());
    for (std::size_t i = 0; i < nodes.size(); ++i) degrees[i] = graph.degree(nodes[i]);
    for (const std::size_t end : bin_ends(degrees)) {
      cut_wide_bin(graph, nodes, degrees, bins_.offsets.back(), end, bins_.offsets);
      bins_.offsets.push_back(end);
    }
    std::sort(bins_.offsets.begin(), bins_.offsets.end());
  } else {
    bins_.close_set();
  }
  for (std::uint32_t bin = 0; bin < bins_.size(); ++bin) {
    for (const Node node : bins_[bin]) {
      places_[node] = {static_cast<std::uint32_t>(bins_.offsets[bin]),
                       static_cast<std::uint32_t>(bins_[bin].size())};
    }
  }
}

// The FNV-1a hash, taken a value at a time.
std::uint64_t stream_of(Span<Node> members, std::string_view role) {
  std::uint64_t hash = 0xCBF29CE484222325U;
  const auto take = [&](std::uint64_t value) { hash = (hash ^ value) * 0x100000001B3U; };
  take(members.size());
  for (const Node member : members) take(member);
  for (const char letter : role) take(static_cast<unsigned char>(letter));
  return hash;
}

std::vector<std::uint64_t> streams_of(const Sets& sets, std::string_view role) {
  std::vector<std::uint64_t> streams(sets.size());
  for (std::size_t set = 0; set < sets.size(); ++set) streams[set] = stream_of(sets[set], role);
  return streams;
}

Sampler::Sampler(const NullModel& model, std::uint64_t seed)
    : model_(model), seed_(seed), taken_(model.bins().members.size()) {}

// A node that is already taken is drawn again. A bin cannot run out, as the members are distinct
// and in it. Unlike a shuffle, this touches little memory.
void Sampler::draw(Span<Node> members, std::uint64_t stream, std::size_t number,
                   std::vector<Node>& drawn) {
  const Sets& bins = model_.bins();
  if (members.size() > bins.members.size()) throw std::invalid_argument("A set exceeds the bins.");
  drawn.resize(drawn.size() + members.size());
  Node* const out = drawn.data() + drawn.size() - members.size();
  if (++stamp_ == 0) {
    std::fill(taken_.begin(), taken_.end(), 0);
    stamp_ = 1;
  }
  const auto draw_from = [&, stamp = stamp_, taken = taken_.data(),
                          nodes = bins.members.data()](auto places_of) {
    take_random(
        keyed_engine(seed_, stream, number), members.size(),
        [&](std::size_t i) { return places_of(i).count; },
        [&](std::size_t i, std::uint32_t random) {
          const std::uint32_t place = places_of(i).first + random;
          if (taken[place] == stamp) return false;
          taken[place] = stamp;
          out[i] = nodes[place];
          return true;
        });
  };
  if (bins.size() == 1) {
    const NullModel::Places all{0, static_cast<std::uint32_t>(bins.members.size())};
    draw_from([=](std::size_t /*i*/) { return all; });
  } else {
    draw_from([=, &model = model_](std::size_t i) { return model.places_of(members[i]); });
  }
}

void Sampler::shuffle(std::uint64_t stream, std::size_t number, std::vector<Node>& drawn) const {
  const Sets& bins = model_.bins();
  drawn = bins.members;
  // In each bin, the last of the `n` unsettled nodes trades places with a random one of them.
  std::size_t next_bin = 0;
  Node* nodes = nullptr;
  std::uint32_t n = 0;
  const auto n_unsettled = [&](std::size_t /*i*/) {
    for (; n <= 1; ++next_bin) {
      nodes = drawn.data() + bins.offsets[next_bin];
      n = static_cast<std::uint32_t>(bins[next_bin].size());
    }
    return n;
  };
  take_random(keyed_engine(seed_, stream, number),
              drawn.size() - std::min(drawn.size(), bins.size()), n_unsettled,
              [&](std::size_t /*i*/, std::uint32_t random) {
                std::swap(nodes[--n], nodes[random]);
                return true;
              });
}

void Sampler::draw_rounds(const Sets& sets, Span<std::uint64_t> streams, const Draws& rounds,
                          Sets& drawn) {
  drawn.clear();
  for (std::size_t round = 0; round < rounds.count; ++round) {
    for (std::size_t set = 0; set < sets.size(); ++set) {
      draw(sets[set], streams[set], rounds.first + round, drawn.members);
      drawn.close_set();
    }
  }
}

}  // namespace nethoods
