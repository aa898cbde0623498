#include "servers/lsp/edits.hpp"

#include "text/strings.hpp"

namespace rl::servers {
namespace {

bool is_line_break(char byte) { return byte == '\n' || byte == '\r'; }

// A text that is cut in two at a cursor, so that an edit costs only the way from the one before.
class GapText {
 public:
  GapText(std::string_view text, CodeUnit unit) : after_(text.rbegin(), text.rend()), unit_(unit) {}

  void replace(const Value& range, std::string_view text) {
    if (range.is_null()) {
      before_.clear();
      after_.clear();
      cursor_ = {};
    } else {
      erase(range);
    }
    after_.append(text.rbegin(), text.rend());
  }

  std::size_t travel() const { return travel_; }  // in bytes
  std::string whole() const { return before_ + std::string(after_.rbegin(), after_.rend()); }

 private:
  struct Cursor {
    std::size_t line = 0;
    std::size_t units = 0;
  };

  // Leaves the cursor at its start. A range that runs backwards is empty.
  void erase(const Value& range) {
    move_to(range["start"]);
    const Cursor start = cursor_;
    const std::size_t size = before_.size();
    move_to(range["end"]);
    if (before_.size() < size) return move_to(range["start"]);
    before_.resize(size);
    cursor_ = start;
  }

  // As Positions::offset() places it.
  void move_to(const Value& position) {
    const auto [line, units] = line_and_units(position);
    if (cursor_.line > line) {
      while (cursor_.line > line || !(before_.empty() || is_line_break(before_.back()))) step_back();
      cursor_.units = 0;
    }
    while (cursor_.line == line && cursor_.units > units) step_back();
    while (!after_.empty() && (cursor_.line < line || completes_line_break(after_.back()))) step_forward();
    while (!after_.empty() && !is_line_break(after_.back()) &&
           (cursor_.units < units || is_continuation_byte(after_.back())))
      step_forward();
  }

  // The line feed of a CRLF starts no further line.
  bool completes_line_break(char byte) const { return byte == '\n' && before_.ends_with('\r'); }
  bool starts_line(char byte) const { return is_line_break(byte) && !completes_line_break(byte); }

  void step_forward() {
    const char byte = after_.back();
    after_.pop_back();
    if (starts_line(byte)) ++cursor_.line;
    cursor_.units = is_line_break(byte) ? 0 : cursor_.units + units_of(byte, unit_);
    before_.push_back(byte);
    ++travel_;
  }

  // Once it has crossed a line break, the cursor's units mean nothing until they are set again.
  void step_back() {
    const char byte = before_.back();
    before_.pop_back();
    if (starts_line(byte)) --cursor_.line;
    cursor_.units -= units_of(byte, unit_);
    after_.push_back(byte);
    ++travel_;
  }

  std::string before_;
  std::string after_;  // from its last byte to its first
  CodeUnit unit_;
  Cursor cursor_;
  std::size_t travel_ = 0;
};

}  // namespace

std::optional<std::string> with_edits(std::string_view text, std::span<const Value> edits, CodeUnit unit) {
  GapText edited(text, unit);
  for (const Value& edit : edits) {
    if (edited.travel() > longest_travel_megabytes << 20U) return std::nullopt;
    edited.replace(edit["range"], edit["text"].text());
  }
  return edited.whole();
}

}  // namespace rl::servers
