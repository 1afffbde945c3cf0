// Words of 256 bits, one for each of 256 searches or sets, which are called lanes.
//
// Numbers are "bit-sliced": one word, plane 0, holds the lowest binary digit of every lane's
// number, plane 1 the next digit, and so on. If two lanes have the bits (1, 0) in plane 0 and
// (1, 1) in plane 1, their numbers are 3 and 2.
#ifndef NETHOODS_CORE_GRAPH_LANES_H_
#define NETHOODS_CORE_GRAPH_LANES_H_

#include <array>
#include <cstddef>
#include <cstdint>

namespace nethoods {

inline constexpr std::size_t kLanes = 256;

template <class T>
using PerLane = std::array<T, kLanes>;

// One bit for each lane.
struct alignas(32) Lanes {
  using Bits = std::uint64_t __attribute__((vector_size(kLanes / 8)));
  Bits bits{};
};

// Lane i is bit i % 8 of byte i / 8, on any byte order.
inline const unsigned char* bytes_of(const Lanes& lanes) {
  return reinterpret_cast<const unsigned char*>(&lanes);
}
inline unsigned char* bytes_of(Lanes& lanes) { return reinterpret_cast<unsigned char*>(&lanes); }

inline bool has_lane(const Lanes& lanes, std::size_t lane) {
  return ((bytes_of(lanes)[lane / 8] >> (lane % 8)) & 1) != 0;
}
inline void set_lane(Lanes& lanes, std::size_t lane) {
  bytes_of(lanes)[lane / 8] |= static_cast<unsigned char>(1U << (lane % 8));
}

inline bool any(const Lanes& lanes) {
  return (lanes.bits[0] | lanes.bits[1] | lanes.bits[2] | lanes.bits[3]) != 0;
}

// Calls visit(lane) for each lane that is set.
template <class Visit>
void for_each_lane(const Lanes& lanes, Visit visit) {
  for (std::size_t word = 0; word < kLanes / 64; ++word) {
    for (std::uint64_t bits = lanes.bits[word]; bits != 0; bits &= bits - 1) {
      const auto bit = static_cast<std::size_t>(__builtin_ctzll(bits));
      visit(64 * word + (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? bit ^ 56U : bit));
    }
  }
}

inline std::size_t bit_width(std::size_t value) {
  std::size_t width = 0;
  for (; value != 0; value >>= 1U) ++width;
  return width;
}

// Bit-sliced numbers stay below the sign bit of a 32-bit integer.
inline constexpr std::size_t kMaxPlanes = 31;

struct alignas(32) Eight {
  using Values = std::uint32_t __attribute__((vector_size(32)));
  Values values{};
};

// For each value of a byte, its eight bits as eight numbers: 5 gives 1 0 1 0 0 0 0 0.
inline const std::array<Eight, 256> kSpread = [] {
  std::array<Eight, 256> table{};
  for (unsigned byte = 0; byte < table.size(); ++byte) {
    for (unsigned bit = 0; bit < 8; ++bit) table[byte].values[bit] = (byte >> bit) & 1U;
  }
  return table;
}();

// Reads the numbers of the eight lanes in one byte: from the highest plane down, each is doubled
// and gains that plane's digit.
inline void unslice(const Lanes* planes, std::size_t n_planes, std::size_t byte, Eight& numbers) {
  for (std::size_t plane = n_planes; plane-- > 0;) {
    numbers.values += numbers.values + kSpread[bytes_of(planes[plane])[byte]].values;
  }
}

// A bit-sliced sum in every lane. It adds as on paper, digit by digit with a carry, but each
// operation serves 256 sums.
class LaneSum {
 public:
  explicit LaneSum(std::size_t n_planes) : n_planes_(n_planes) {}

  // Adds a number whose plane b is `plane_of(b)`.
  template <class PlaneOf>
  void add(std::size_t n_planes, PlaneOf plane_of) {
    Lanes carry;
    std::size_t plane = 0;
    for (; plane < n_planes; ++plane) {
      const Lanes& term = plane_of(plane);
      const Lanes differ{planes_[plane].bits ^ term.bits};
      const Lanes both{planes_[plane].bits & term.bits};
      planes_[plane].bits = differ.bits ^ carry.bits;
      carry.bits = both.bits | (differ.bits & carry.bits);
    }
    for (; plane < n_planes_; ++plane) {
      planes_[plane].bits ^= carry.bits;
      carry.bits &= ~planes_[plane].bits;
    }
  }

  void add_to(PerLane<double>& totals, std::size_t first, std::size_t last) const {
    for (std::size_t byte = first / 8; byte * 8 < last; ++byte) {
      Eight sums;
      unslice(planes_.data(), n_planes_, byte, sums);
      for (std::size_t i = 0; i < 8; ++i) {
        totals[byte * 8 + i] += static_cast<std::int32_t>(sums.values[i]);
      }
    }
  }

 private:
  std::size_t n_planes_;
  std::array<Lanes, kMaxPlanes> planes_{};
};

}  // namespace nethoods

#endif  // NETHOODS_CORE_GRAPH_LANES_H_
