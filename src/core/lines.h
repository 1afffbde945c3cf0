// The lines of a plain or gzip file, by zlib. R's own connections return the first half of a cut
// gzip stream without failing; zlib reports it, and checks each stream's checksum too.
#ifndef NETHOODS_CORE_LINES_H
#define NETHOODS_CORE_LINES_H

#include <zlib.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <future>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace nethoods {

// A fault in a file. The message completes the sentence "The file ...".
struct FileFault : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct LineFilter {
  std::int64_t first_line = 1;
  std::string comment;                // Lines that start so are left out; empty for none.
  std::vector<std::string> prefixes;  // If any, only lines that start with one are kept.
};

// Lines end with LF, CRLF or CR. Blank lines and byte-order marks are passed over.
class LineReader {
 public:
  // `poll` is called before each block is read, and may throw. With `read_ahead`, a second thread
  // unpacks the next block meanwhile.
  LineReader(const std::string& path, std::function<void()> poll, bool read_ahead = false);

  // False at the end of the file. `line` holds until the next call.
  bool next(std::string_view& line);

  // The same, for the lines that pass a filter.
  bool next(std::string_view& line, const LineFilter& filter);

  // The number of the last line given, from 1, blank lines included.
  std::int64_t number() const { return number_; }

 private:
  bool next_raw(std::string_view& line);
  bool refill();

  std::unique_ptr<gzFile_s, int (*)(gzFile)> file_;
  std::function<void()> poll_;
  bool read_ahead_;
  std::future<std::string> ahead_;  // After `file_`, so that it is joined before that closes.
  std::string buffer_;
  std::size_t start_ = 0;
  std::int64_t number_ = 0;
  bool after_cr_ = false;
};

// Fills `cells` with the parts of `line`. Quotes have no meaning.
void split(std::string_view line, char separator, std::vector<std::string_view>& cells);

// Copied line `row[i]` was line `line[i]` of the source, and so on until `row[i + 1]`.
struct LineMap {
  std::vector<double> row;
  std::vector<double> line;
  double n_rows = 0;
};

// Appends the lines that pass `filter` to the file `target`, each ending with LF.
LineMap copy_lines(LineReader& reader, const LineFilter& filter, const std::string& target);

}  // namespace nethoods

#endif
