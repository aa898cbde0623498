#include "output/tally.hpp"

#include <numeric>

namespace rl {

std::size_t Tally::at_least(Severity severity) const {
  return std::accumulate(findings.begin() + static_cast<int>(severity), findings.end(), std::size_t{0});
}

void Tally::add(const LocatedFinding& finding) {
  ++findings.at(static_cast<std::size_t>(finding.severity));
  if (finding.fix) ++fixable;
  if (finding.suggestion) ++suggested;
}

Tally& Tally::operator+=(const Tally& other) {
  for (const auto count : {&Tally::files, &Tally::errors, &Tally::without_data, &Tally::fixable,
                           &Tally::suggested, &Tally::suppressed, &Tally::baselined, &Tally::fixed,
                           &Tally::flags, &Tally::marks, &Tally::changed}) {
    this->*count += other.*count;
  }
  for (std::size_t i = 0; i < findings.size(); ++i) findings[i] += other.findings[i];
  return *this;
}

Tally tally_of(const FileResult& result) {
  Tally tally{.files = 1,
              .without_data = result.data.empty() ? 1U : 0U,
              .suppressed = result.suppressed,
              .baselined = result.baselined,
              .fixed = result.fixed ? result.fixed->size() : 0,
              .flags = result.flags};
  for (const LocatedFinding& finding : result.findings) tally.add(finding);
  return tally;
}

}  // namespace rl
