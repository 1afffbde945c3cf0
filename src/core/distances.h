// The matrix of hops between two lists of nodes.
#ifndef NETHOODS_CORE_DISTANCES_H_
#define NETHOODS_CORE_DISTANCES_H_

#include "graph.h"
#include "hop_search.h"
#include "runner.h"
#include "sets.h"

namespace nethoods {

// Fills a column-major matrix with a row for each of `from` and a column for each of `to`.
void hop_matrix(const Graph& graph, Span<Node> from, Span<Node> to, Hops* matrix, Runner& runner);

}  // namespace nethoods

#endif  // NETHOODS_CORE_DISTANCES_H_
