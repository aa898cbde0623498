// Counts over one file or a whole batch. They decide the exit status and the closing line.
#pragma once

#include <array>

#include "check/result.hpp"

namespace rl {

struct Tally {
  std::size_t files = 0;   // that were processed
  std::size_t errors = 0;  // files that were not
  std::size_t without_data = 0;
  std::array<std::size_t, 3> findings{};  // by severity
  std::size_t fixable = 0;
  std::size_t suggested = 0;
  std::size_t suppressed = 0;
  std::size_t baselined = 0;
  std::size_t fixed = 0;
  std::size_t flags = 0;
  std::size_t marks = 0;
  std::size_t changed = 0;  // files

  std::size_t count(Severity severity) const { return findings.at(static_cast<std::size_t>(severity)); }
  std::size_t at_least(Severity severity) const;
  void add(const LocatedFinding& finding);
  Tally& operator+=(const Tally& other);
};

Tally tally_of(const FileResult& result);

}  // namespace rl
