// Turns a passing fixture into variants, one change at a time.
#pragma once

#include <string>
#include <vector>

#include "support/catch.hpp"
#include "support/linting.hpp"
#include "support/paths.hpp"
#include "text/files.hpp"
#include "text/strings.hpp"

namespace rl::test {

// `from` may hold one " … ", which stands for all the text between its two ends.
struct Variant {
  std::string from;
  std::string to;
  std::string message;  // of the variant's one finding; empty if it must still pass
};

inline std::string profile_fixture(const std::string& name) {
  return read_file(project_path("fixtures/profiles/" + name));
}

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
  const std::string gap = " … ";
  const std::size_t split = from.find(gap);
  const std::string last = split == std::string::npos ? from : from.substr(split + gap.size());
  const std::size_t start = text.find(from.substr(0, split));
  REQUIRE(start != std::string::npos);
  const std::size_t end = text.find(last, start);
  REQUIRE(end != std::string::npos);
  return text.replace(start, end + last.size() - start, to);
}

inline void check_variants(const std::string& report, const Given& given,
                           const std::vector<Variant>& variants) {
  CHECK(messages_of(check_text(report, given)) == std::vector<std::string>());
  for (const auto& [from, to, message] : variants) {
    INFO(from << " → " << to);
    CHECK(join(messages_of(check_text(replaced(report, from, to), given)), "\n") == message);
  }
}

}  // namespace rl::test
