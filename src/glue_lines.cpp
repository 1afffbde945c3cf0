#include <Rcpp.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/lines.h"
#include "core/string_rows.h"

namespace {

// A plain, finite number, with the bits that as.double() gives it.
std::optional<double> plain_number(const std::string& cell) {
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  const auto is_plain = [&](char c) {
    return is_digit(c) || c == '.' || c == '-' || c == '+' || c == 'e' || c == 'E';
  };
  if (cell.empty() || !is_digit(cell.back()) || !std::all_of(cell.begin(), cell.end(), is_plain)) {
    return {};
  }
  char* end = nullptr;
  const double value = R_strtod(cell.c_str(), &end);
  if (*end != '\0' || !std::isfinite(value)) return {};
  return value;
}

}  // namespace

// A fault in the file comes back as `fault`, so that R can name the file in its message.

// Lines until `n` are read; those that start with a character of `comment` do not count.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_read_lines(const std::string& path, double n, const std::string& comment) {
  std::vector<std::string> lines;
  std::vector<double> numbers;
  try {
    nethoods::LineReader reader(path, Rcpp::checkUserInterrupt);
    std::string_view line;
    while (n > 0 && reader.next(line)) {
      lines.emplace_back(line);
      numbers.push_back(static_cast<double>(reader.number()));
      if (comment.find(line.front()) == std::string::npos) --n;
    }
  } catch (const nethoods::FileFault& fault) {
    return Rcpp::List::create(Rcpp::Named("fault") = fault.what());
  }
  Rcpp::CharacterVector text(lines.size());
  for (R_xlen_t i = 0; i < text.size(); ++i) {
    SET_STRING_ELT(text, i, Rf_mkCharCE(lines[i].c_str(), CE_UTF8));
  }
  return Rcpp::List::create(Rcpp::Named("text") = text, Rcpp::Named("line") = numbers);
}

// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_copy_lines(const std::string& path, const std::string& target, double first_line,
                          const std::string& comment, const std::vector<std::string>& prefixes) {
  try {
    nethoods::LineReader reader(path, Rcpp::checkUserInterrupt);
    const nethoods::LineMap map = nethoods::copy_lines(
        reader, {static_cast<std::int64_t>(first_line), comment, prefixes}, target);
    return Rcpp::List::create(Rcpp::Named("row") = map.row, Rcpp::Named("line") = map.line,
                              Rcpp::Named("n_rows") = map.n_rows);
  } catch (const nethoods::FileFault& fault) {
    return Rcpp::List::create(Rcpp::Named("fault") = fault.what());
  }
}

// An empty list if the file is not regular. `at` holds the columns of the ends and the score.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_scan_string_rows(const std::string& path, double first_line,
                                const std::vector<std::string>& prefixes, char separator, int width,
                                const std::vector<int>& at, int threads) {
  const auto column = [&](std::size_t i) { return static_cast<std::size_t>(at.at(i) - 1); };
  try {
    nethoods::LineReader reader(path, Rcpp::checkUserInterrupt, threads > 1);
    const std::optional<nethoods::StringRows> rows = nethoods::scan_string_rows(
        reader, {static_cast<std::int64_t>(first_line), "# ", prefixes},
        {separator, static_cast<std::size_t>(width), column(0), column(1), column(2)});
    if (!rows) return {};
    return Rcpp::List::create(Rcpp::Named("ids") = rows->ids, Rcpp::Named("from") = rows->from,
                              Rcpp::Named("to") = rows->to, Rcpp::Named("score") = rows->score);
  } catch (const nethoods::FileFault& fault) {
    return Rcpp::List::create(Rcpp::Named("fault") = fault.what());
  }
}

// The `cells` of `n` rows, each a label and `n` plain or missing numbers, row by row. An empty list
// for any other file, which is for the table reader to read or refuse.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_scan_matrix(const std::string& path, double first_line, char separator, int n) {
  const auto side = static_cast<std::size_t>(n);
  const nethoods::LineFilter filter{static_cast<std::int64_t>(first_line), "# ", {}};
  std::vector<double> values;
  try {
    nethoods::LineReader reader(path, Rcpp::checkUserInterrupt);
    std::vector<std::string_view> cells;
    std::string cell;
    for (std::string_view line; reader.next(line, filter);) {
      nethoods::split(line, separator, cells);
      if (cells.size() != side + 1 || cells[0].empty() || values.size() == side * side) return {};
      for (std::size_t i = 1; i <= side; ++i) {
        cell = cells[i];
        const bool missing = cell == "NA" || (cell.empty() && separator != ' ');
        const std::optional<double> value = missing ? NA_REAL : plain_number(cell);
        if (!value) return {};
        values.push_back(*value);
      }
    }
  } catch (const nethoods::FileFault& fault) {
    return Rcpp::List::create(Rcpp::Named("fault") = fault.what());
  }
  if (values.size() != side * side) return {};
  return Rcpp::List::create(Rcpp::Named("cells") = values);
}
