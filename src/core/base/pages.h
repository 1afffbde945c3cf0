// Large blocks of fresh memory, in huge pages where the system has them. With small pages, faults
// and address lookups can take longer than the work on the block.
#ifndef NETHOODS_CORE_BASE_PAGES_H_
#define NETHOODS_CORE_BASE_PAGES_H_

#include <cstddef>
#include <vector>

#include "core/base/runner.h"

namespace nethoods {

// Call it before the first write.
void advise_huge_pages(void* memory, std::size_t bytes);

// A vector of zeros, for one that is read at random.
template <class T>
std::vector<T> huge_page_vector(std::size_t size) {
  std::vector<T> values;
  values.reserve(size);
  advise_huge_pages(values.data(), size * sizeof(T));
  values.resize(size);
  return values;
}

// Asks for memory that is about to be used, where the processor would not foresee it.
inline void prefetch(const void* memory, std::size_t bytes) {
  constexpr std::size_t kCacheLine = 64;
#pragma GCC unroll 2
  for (std::size_t at = 0; at < bytes; at += kCacheLine) {
    __builtin_prefetch(static_cast<const char*>(memory) + at);
  }
}

// Also maps the pages, on all threads. It overwrites the memory.
void prefault(void* memory, std::size_t bytes, Runner& runner);

}  // namespace nethoods

#endif  // NETHOODS_CORE_BASE_PAGES_H_
