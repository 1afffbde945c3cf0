// Character vectors that are the first few strings of another one, and share its memory.
//
// A neighborhood is a prefix of its seed's list, and a large result has tens of millions of names
// in them. Copying those takes longer than finding the neighborhoods. To R code, such a vector is
// an ordinary one (R calls the mechanism ALTREP): it is copied when changed, and saved in full.
#ifndef NETHOODS_GLUE_PREFIXES_H_
#define NETHOODS_GLUE_PREFIXES_H_

#include <Rcpp.h>

namespace nethoods {

// `strings` must never change. `size` is one integer, at most their number.
SEXP prefix_of(SEXP strings, SEXP size);

}  // namespace nethoods

#endif  // NETHOODS_GLUE_PREFIXES_H_
