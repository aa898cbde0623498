// What holds for all the pages: the size of the prose and of the headings, and what each page repeats.
#pragma once

#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "document/pdf/page.hpp"

namespace rl::pdf {

constexpr int lowest_level = 6;  // of a heading in the size of prose

// What stays the same in a footer from page to page, or in a column from row to row.
std::string without_digits(std::string text);

class Style {
 public:
  explicit Style(std::span<const Page> pages);

  bool is_repeated(const Run& run, const Page& page) const;
  int level_of(const Run& run) const;  // 0 for the size of prose
  bool is_small(const Run& run) const;

 private:
  using Repeat = std::pair<std::string, long>;
  static Repeat repeat_of(const Run& run);

  long body_ = 0;
  std::vector<long> headings_;  // from the smallest
  std::map<Repeat, std::size_t> repeats_;
  std::size_t fewest_repeats_ = 0;
};

}  // namespace rl::pdf
