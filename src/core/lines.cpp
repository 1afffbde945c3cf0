#include "lines.h"

#include <algorithm>
#include <cstring>
#include <fstream>
#include <utility>

namespace nethoods {
namespace {

constexpr unsigned kBlockBytes = 1U << 18U;
// Enough work to be worth starting a thread for.
constexpr unsigned kAheadBytes = 1U << 21U;
constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

bool starts_with(std::string_view text, std::string_view prefix) {
  return text.substr(0, prefix.size()) == prefix;
}

bool passes(std::string_view line, const LineFilter& filter) {
  if (!filter.comment.empty() && starts_with(line, filter.comment)) return false;
  return filter.prefixes.empty() ||
         std::any_of(filter.prefixes.begin(), filter.prefixes.end(),
                     [line](const std::string& prefix) { return starts_with(line, prefix); });
}

// Empty at the end of the file.
std::string read_block(gzFile file, unsigned n_bytes) {
  std::string block(n_bytes, '\0');
  const int n_read = gzread(file, block.data(), n_bytes);
  int status = Z_OK;
  gzerror(file, &status);
  if (status == Z_BUF_ERROR) throw FileFault("is a truncated gzip file. Fetch it again");
  if (status == Z_DATA_ERROR) throw FileFault("is a damaged gzip file. Fetch it again");
  if (n_read < 0) throw FileFault("cannot be read");
  block.resize(static_cast<std::size_t>(n_read));
  if (block.find('\0') != std::string::npos) {
    throw FileFault("holds NUL bytes, as binary and UTF-16 files do. Save it as UTF-8 text");
  }
  return block;
}

}  // namespace

LineReader::LineReader(const std::string& path, std::function<void()> poll, bool read_ahead)
    : file_(gzopen(path.c_str(), "rb"), gzclose), poll_(std::move(poll)), read_ahead_(read_ahead) {
  if (!file_) throw FileFault("cannot be opened. Check its permissions");
  gzbuffer(file_.get(), kBlockBytes / 2);
}

bool LineReader::next(std::string_view& line) {
  while (next_raw(line)) {
    ++number_;
    if (starts_with(line, kByteOrderMark)) line.remove_prefix(kByteOrderMark.size());
    if (line.find_first_not_of(" \t") != std::string_view::npos) return true;
  }
  return false;
}

bool LineReader::next(std::string_view& line, const LineFilter& filter) {
  while (next(line)) {
    if (number_ >= filter.first_line && passes(line, filter)) return true;
  }
  return false;
}

bool LineReader::next_raw(std::string_view& line) {
  if (start_ == buffer_.size() && !refill()) return false;
  if (after_cr_ && buffer_[start_] == '\n') ++start_;
  std::size_t length = 0;
  do {
    const std::string_view rest = std::string_view(buffer_).substr(start_);
    // The buffer holds no NUL and ends with one, so strcspn stops in time.
    length += std::strcspn(rest.data() + length, "\r\n");
    if (length < rest.size()) {
      line = rest.substr(0, length);
      after_cr_ = rest[length] == '\r';
      start_ += length + 1;
      return true;
    }
  } while (refill());
  line = std::string_view(buffer_).substr(start_);
  start_ = buffer_.size();
  return length > 0;
}

// Keeps the unread part of the buffer, and adds a block.
bool LineReader::refill() {
  poll_();
  buffer_.erase(0, start_);
  start_ = 0;
  const std::string block = ahead_.valid() ? ahead_.get() : read_block(file_.get(), kBlockBytes);
  if (read_ahead_ && block.size() >= kBlockBytes) {
    ahead_ = std::async(std::launch::async, read_block, file_.get(), kAheadBytes);
  }
  buffer_ += block;
  return !block.empty();
}

void split(std::string_view line, char separator, std::vector<std::string_view>& cells) {
  cells.clear();
  for (auto end = line.find(separator); end != std::string_view::npos; end = line.find(separator)) {
    cells.push_back(line.substr(0, end));
    line.remove_prefix(end + 1);
  }
  cells.push_back(line);
}

LineMap copy_lines(LineReader& reader, const LineFilter& filter, const std::string& target) {
  std::ofstream out(target, std::ios::binary | std::ios::app);
  LineMap map;
  std::string block;
  std::int64_t previous = -1;
  std::string_view line;
  while (out && reader.next(line, filter)) {
    ++map.n_rows;
    if (reader.number() != previous + 1) {
      map.row.push_back(map.n_rows);
      map.line.push_back(static_cast<double>(reader.number()));
    }
    previous = reader.number();
    block.append(line).push_back('\n');
    if (block.size() >= kBlockBytes) {
      out << block;
      block.clear();
    }
  }
  out << block;
  out.close();
  if (!out) throw FileFault("cannot be unpacked into R's temporary folder. Free some disk space");
  return map;
}

}  // namespace nethoods
