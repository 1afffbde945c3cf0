// Four doubles that one instruction works on.
#ifndef NETHOODS_CORE_BASE_FOUR_H_
#define NETHOODS_CORE_BASE_FOUR_H_

#include <cstdint>

namespace nethoods {

using Four = double __attribute__((vector_size(32)));

// std::log1p(), to within a few units of the last place, for finite values of 0 or more. C++17 has
// no vector form of its own.
//
// With 1 + x = 2^k * m and m near 1, the logarithm is k log 2 + 2 atanh(s), where
// s = (m - 1) / (m + 1). Then s is below 0.18, so ten terms of the series of atanh suffice.
inline void log1p_of_four(Four& x) {
  using Bits = std::uint64_t __attribute__((vector_size(32)));
  constexpr double kRootOfTwo = 1.4142135623730951;
  constexpr double kLogOfTwo = 0.6931471805599453;
  constexpr std::uint64_t kExponent = std::uint64_t{0x7FF} << 52U;
  constexpr std::uint64_t kBitsOfTwoTo52 = std::uint64_t{0x433} << 52U;
  const Bits exponent = reinterpret_cast<Bits>((1 + x) * kRootOfTwo) & kExponent;
  const auto power = reinterpret_cast<Four>(exponent);  // 2^k.
  const Four k = reinterpret_cast<Four>(exponent >> 52U | kBitsOfTwoTo52) - (0x1p52 + 1023);
  // x is added last, so that a small one keeps its digits.
  const Four s = (x + (1 - power)) / (x + (1 + power));
  const Four square = s * s;
  Four series{};
#pragma GCC unroll 10
  for (int odd = 19; odd > 0; odd -= 2) series = series * square + 2.0 / odd;
  x = k * kLogOfTwo + s * series;
}

}  // namespace nethoods

#endif  // NETHOODS_CORE_BASE_FOUR_H_
