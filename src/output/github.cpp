#include "output/github.hpp"

#include <fmt/core.h>

#include <array>

#include "output/terminal.hpp"
#include "output/text.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

std::string escaped(std::string_view text, std::string_view special) {
  std::string result;
  for (const char c : printable(text)) {
    if (contains(special, {&c, 1})) {
      result += fmt::format("%{:02X}", static_cast<unsigned char>(c));
    } else {
      result += c;
    }
  }
  return result;
}

std::string message_of(std::string_view text) { return escaped(text, "%"); }
std::string property_of(std::string_view text) { return escaped(text, "%:,"); }

// GitHub takes columns only within one line, and an archive has no lines.
std::string range_of(const Location& location) {
  const auto& [start, end, place] = location;
  if (!start.part.empty()) return "";
  if (start.line != end.line) return fmt::format(",line={},endLine={}", start.line, end.line);
  return fmt::format(",line={},col={},endColumn={}", start.line, start.column, end.column);
}

}  // namespace

std::string github_annotations(const FileResult& result) {
  constexpr std::array levels = {"notice", "warning", "error"};
  std::string text;
  for (const LocatedFinding& finding : result.findings) {
    // The log shows the message alone, so it repeats the place.
    text += fmt::format("::{} file={}{},title=reportlint ({})::{}: {}\n",
                        levels.at(static_cast<std::size_t>(finding.severity)), property_of(result.path),
                        range_of(finding.location), property_of(finding.rule),
                        message_of(place_text(result.path, finding.location)), message_of(finding.message));
  }
  return text;
}

std::string github_error(std::string_view path, std::string_view message) {
  return fmt::format("::error file={},title=reportlint::{}\n", property_of(path), message_of(message));
}

}  // namespace rl
