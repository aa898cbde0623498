#include "document/pdf/style.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "text/strings.hpp"

namespace rl::pdf {
namespace {

constexpr double margin = 0.09;  // of a page's height, in which its header and footer lie
constexpr double heading_size = 1.12;

long size_class(const Run& run) { return std::lround(std::min(run.height(), 1e4) * 2); }

bool is_in_margin(const Run& run, const Page& page) {
  return run.bottom < margin * page.height || run.top > (1 - margin) * page.height;
}

}  // namespace

std::string without_digits(std::string text) {
  std::erase_if(text, is_digit);
  return text;
}

Style::Style(std::span<const Page> pages) {
  std::map<long, std::size_t> letters;
  for (const Page& page : pages) {
    std::set<Repeat> on_page;
    for (const Run& run : page.runs) {
      letters[size_class(run)] += run.words > 5 ? 4 * run.text.size() : run.text.size();
      if (is_in_margin(run, page)) on_page.insert(repeat_of(run));
    }
    for (const Repeat& repeat : on_page) ++repeats_[repeat];
  }
  body_ = std::ranges::max_element(letters, {}, [](const auto& size) { return size.second; })->first;
  for (const auto& [size, count] : letters) {
    if (static_cast<double>(size) > heading_size * static_cast<double>(body_)) headings_.push_back(size);
  }
  fewest_repeats_ = std::max<std::size_t>(2, pages.size() / 2);
}

bool Style::is_repeated(const Run& run, const Page& page) const {
  return is_in_margin(run, page) && repeats_.at(repeat_of(run)) >= fewest_repeats_;
}

int Style::level_of(const Run& run) const {
  const auto size = std::ranges::find(headings_, size_class(run));
  return std::min(static_cast<int>(headings_.end() - size), lowest_level - 1);
}

bool Style::is_small(const Run& run) const { return size_class(run) < body_; }

Style::Repeat Style::repeat_of(const Run& run) {
  return {without_digits(run.text), std::lround(std::clamp(run.top, 0.0, 1e5))};
}

}  // namespace rl::pdf
