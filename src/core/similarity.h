// PhenoNet's similarity: how near two modules are to each other, less how near each is to itself.
#ifndef NETHOODS_CORE_SIMILARITY_H_
#define NETHOODS_CORE_SIMILARITY_H_

#include <vector>

#include "graph.h"
#include "runner.h"
#include "sets.h"

namespace nethoods {

// How a node's similarities to a module's members become one.
enum class Linkage {
  kMemberOrMean,  // 1 for a member, else their mean.
  kMean,
  kBest
};

struct SimilarityOptions {
  Span<double> of_hops;  // For 0 to n_nodes - 1 hops.
  Linkage linkage = Linkage::kMemberOrMean;
};

struct Similarity {
  std::vector<double> intra;  // For each module.
  std::vector<double> inter;  // For each pair.
};

Similarity phenonet_similarity(const Graph& graph, const Sets& modules,
                               const SimilarityOptions& options, Runner& runner);

}  // namespace nethoods

#endif  // NETHOODS_CORE_SIMILARITY_H_
