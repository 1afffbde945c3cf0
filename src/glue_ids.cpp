#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <string>
#include <vector>

#include "glue.h"

using namespace nethoods;

// The work of unique() and match() in one pass. R keeps one copy of each string in each encoding,
// so addresses tell them apart. `first` is the position where each distinct string first stands.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_code_strings(const Rcpp::CharacterVector& strings) {
  struct Slot {
    SEXP string = nullptr;
    int code = 0;
  };
  std::vector<Slot> table(64);
  const auto slot_of = [&](SEXP string) -> Slot& {
    std::size_t at = reinterpret_cast<std::uintptr_t>(string) * 0x9E3779B97F4A7C15U >> 32U;
    while (true) {
      Slot& slot = table[at++ & (table.size() - 1)];
      if (slot.string == string || slot.string == nullptr) return slot;
    }
  };

  const auto n = static_cast<std::size_t>(strings.size());
  Rcpp::IntegerVector codes(allocate(INTSXP, n));
  int* code = codes.begin();
  std::vector<double> first;
  const Span<SEXP> all(STRING_PTR_RO(strings), n);
  for (std::size_t i = 0; i < n; ++i) {
    Slot& slot = slot_of(all[i]);
    if (slot.string == nullptr) {
      first.push_back(static_cast<double>(i + 1));
      slot = {all[i], static_cast<int>(first.size())};
    }
    code[i] = slot.code;
    if (first.size() * 3 < table.size()) continue;
    std::vector<Slot> old(table.size() * 4);
    old.swap(table);
    for (const Slot& kept : old) {
      if (kept.string != nullptr) slot_of(kept.string) = kept;
    }
  }
  return Rcpp::List::create(Rcpp::Named("first") = first, Rcpp::Named("code") = codes);
}

// The positions of the strings that have one of the characters in `ascii`, or with `or_other`, any
// that is not ASCII. It spares most IDs the regular expressions, which are slower.
// [[Rcpp::export(rng = false)]]
std::vector<int> cpp_which_have(const Rcpp::CharacterVector& strings, const std::string& ascii,
                                bool or_other = false) {
  std::array<bool, 256> wanted{};
  std::fill(wanted.begin() + 128, wanted.end(), or_other);
  for (const char letter : ascii) wanted[static_cast<unsigned char>(letter)] = true;
  std::vector<int> positions;
  int position = 0;
  for (SEXP string : Span<SEXP>(STRING_PTR_RO(strings), static_cast<std::size_t>(strings.size()))) {
    ++position;
    const char* letter = CHAR(string);
    while (*letter != 0 && !wanted[static_cast<unsigned char>(*letter)]) ++letter;
    if (*letter != 0) positions.push_back(position);
  }
  return positions;
}

// Joins each run of `sizes` IDs by "|". That mark or a backslash in an ID gets a backslash before
// it.
// [[Rcpp::export(rng = false)]]
Rcpp::CharacterVector cpp_join_ids(const Rcpp::CharacterVector& ids,
                                   const std::vector<int>& sizes) {
  if (std::accumulate(sizes.begin(), sizes.end(), R_xlen_t{0}) != ids.size()) {
    Rcpp::stop("The sizes must add up to the number of IDs.");
  }
  Rcpp::CharacterVector joined(allocate(STRSXP, sizes.size()));
  const SEXP* id = STRING_PTR_RO(ids);
  std::string text;
  for (R_xlen_t row = 0; row < joined.size(); ++row) {
    text.clear();
    for (int i = 0; i < sizes[static_cast<std::size_t>(row)]; ++i) {
      if (i > 0) text += '|';
      for (const char* letter = CHAR(*id++); *letter != 0; ++letter) {
        if (*letter == '|' || *letter == '\\') text += '\\';
        text += *letter;
      }
    }
    SET_STRING_ELT(joined, row,
                   Rcpp::unwindProtect([&] { return Rf_mkCharCE(text.c_str(), CE_UTF8); }));
  }
  return joined;
}
