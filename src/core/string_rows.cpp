#include "string_rows.h"

#include <algorithm>
#include <charconv>
#include <functional>
#include <string_view>

namespace nethoods {
namespace {

bool is_plain(std::string_view id) {
  // In ASCII, the space, the double quote and the hash sign come before the dollar sign.
  return !id.empty() &&
         std::all_of(id.begin(), id.end(), [](char c) { return c >= '$' && c <= '~' && c != '`'; });
}

// Numbers IDs from 1. The table and the IDs' text lie flat, so that a proteome fits in the cache;
// the nodes of std::unordered_map do not.
class IdCodes {
 public:
  // 0 for an ID that is not plain.
  int code(std::string_view id) {
    int& found = slot(id);
    if (found != 0 || !is_plain(id)) return found;
    text_.append(id);
    ends_.push_back(text_.size());
    found = size();
    if (ends_.size() * 3 > slots_.size()) {
      slots_.assign(slots_.size() * 2, 0);
      for (int kept = 1; kept <= size(); ++kept) slot(name(kept)) = kept;
    }
    return size();
  }

  int size() const { return static_cast<int>(ends_.size() - 1); }

  std::string_view name(int code) const {
    const auto at = static_cast<std::size_t>(code);
    return {text_.data() + ends_[at - 1], ends_[at] - ends_[at - 1]};
  }

 private:
  int& slot(std::string_view id) {
    for (std::size_t at = std::hash<std::string_view>()(id);; ++at) {
      int& found = slots_[at & (slots_.size() - 1)];
      if (found == 0 || name(found) == id) return found;
    }
  }

  std::string text_;
  std::vector<std::size_t> ends_{0};
  std::vector<int> slots_ = std::vector<int>(64);
};

}  // namespace

std::optional<StringRows> scan_string_rows(LineReader& reader, const LineFilter& filter,
                                           const StringLayout& layout) {
  StringRows rows;
  IdCodes codes;
  const auto add = [&](std::string_view id, std::deque<int>& column) {
    // Rows are grouped by their first end.
    const bool again = !column.empty() && codes.name(column.back()) == id;
    column.push_back(again ? column.back() : codes.code(id));
    return column.back() != 0;
  };

  std::vector<std::string_view> cells;
  std::string_view line;
  while (reader.next(line, filter)) {
    split(line, layout.separator, cells);
    if (cells.size() != layout.width || line.find('"') != std::string_view::npos) return {};
    const std::string_view digits = cells.at(layout.score);
    const char* const end = digits.data() + digits.size();
    int score = 0;
    const std::from_chars_result parsed = std::from_chars(digits.data(), end, score);
    if (parsed.ec != std::errc() || parsed.ptr != end || score < 0) return {};
    if (!add(cells.at(layout.from), rows.from) || !add(cells.at(layout.to), rows.to)) return {};
    rows.score.push_back(score);
  }
  for (int code = 1; code <= codes.size(); ++code) rows.ids.emplace_back(codes.name(code));
  return rows;
}

}  // namespace nethoods
