#include "glue_prefixes.h"

#include <R_ext/Altrep.h>

namespace {

// NOLINTNEXTLINE(*-avoid-non-const-global-variables): R hands it out when the package is loaded.
R_altrep_class_t prefix_class;

// The first datum is the strings, and the second the size. Once the prefix has a copy of its own,
// the second keeps the shared strings alive, since a reader may still point into them.
bool is_shared(SEXP prefix) { return TYPEOF(R_altrep_data2(prefix)) == INTSXP; }

R_xlen_t prefix_length(SEXP prefix) {
  return is_shared(prefix) ? INTEGER_ELT(R_altrep_data2(prefix), 0)
                           : Rf_xlength(R_altrep_data1(prefix));
}

// Rf_xlengthgets() would not do: at full length it can give back the shared strings themselves.
SEXP plain_copy(SEXP prefix, Rboolean /*deep*/) {
  const R_xlen_t size = prefix_length(prefix);
  SEXP copy = Rf_allocVector(STRSXP, size);
  const SEXP* const strings = STRING_PTR_RO(R_altrep_data1(prefix));
  for (R_xlen_t i = 0; i < size; ++i) SET_STRING_ELT(copy, i, strings[i]);
  return copy;
}

SEXP own_strings(SEXP prefix) {
  if (is_shared(prefix)) {
    SEXP shared = R_altrep_data1(prefix);
    R_set_altrep_data1(prefix, plain_copy(prefix, FALSE));
    R_set_altrep_data2(prefix, shared);
  }
  return R_altrep_data1(prefix);
}

SEXP get_string(SEXP prefix, R_xlen_t i) { return STRING_ELT(R_altrep_data1(prefix), i); }

void set_string(SEXP prefix, R_xlen_t i, SEXP string) {
  PROTECT(string);
  SET_STRING_ELT(own_strings(prefix), i, string);
  UNPROTECT(1);
}

const void* read_pointer(SEXP prefix) { return DATAPTR_RO(R_altrep_data1(prefix)); }

void* pointer(SEXP prefix, Rboolean writable) {
  if (writable == TRUE) own_strings(prefix);
  // NOLINTNEXTLINE(*-const-cast): R asks for both kinds of pointer through this one function.
  return const_cast<void*>(read_pointer(prefix));
}

}  // namespace

SEXP nethoods::prefix_of(SEXP strings, SEXP size) {
  return R_new_altrep(prefix_class, strings, size);
}

// [[Rcpp::init]]
void register_prefixes(DllInfo* dll) {
  prefix_class = R_make_altstring_class("prefix", "nethoods", dll);
  R_set_altrep_Length_method(prefix_class, prefix_length);
  R_set_altrep_Duplicate_method(prefix_class, plain_copy);
  R_set_altvec_Dataptr_method(prefix_class, pointer);
  R_set_altvec_Dataptr_or_null_method(prefix_class, read_pointer);
  R_set_altstring_Elt_method(prefix_class, get_string);
  R_set_altstring_Set_elt_method(prefix_class, set_string);
}
