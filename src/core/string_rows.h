// STRING's downloads have millions of rows but few proteins. Numbering the IDs as the lines stream
// by spares R a string for every cell, which is most of the time that a table reader takes.
#ifndef NETHOODS_CORE_STRING_ROWS_H
#define NETHOODS_CORE_STRING_ROWS_H

#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "lines.h"

namespace nethoods {

// Columns count from 0.
struct StringLayout {
  char separator;
  std::size_t width;
  std::size_t from;
  std::size_t to;
  std::size_t score;
};

// `from` and `to` are positions in `ids`, from 1. A deque grows without copying.
struct StringRows {
  std::vector<std::string> ids;
  std::deque<int> from;
  std::deque<int> to;
  std::deque<int> score;
};

// Nothing, unless every row is as STRING writes it: the full width, IDs of plain ASCII without
// quotes or spaces, and a whole score. Other files are for the table reader to read or refuse.
std::optional<StringRows> scan_string_rows(LineReader& reader, const LineFilter& filter,
                                           const StringLayout& layout);

}  // namespace nethoods

#endif
