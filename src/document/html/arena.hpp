// gumbo's memory: handed out in order, within a budget, and freed all at once. gumbo's own clean-up recurses,
// and a few kilobytes of unclosed tags can make it ask for gigabytes.
#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <string_view>
#include <vector>

#include "text/error.hpp"

namespace rl::html {

class Arena {
 public:
  Arena(std::size_t input_size, std::string_view name)
      : budget_(std::min(16 * megabyte + 128 * input_size, 900 * megabyte)),
        chunk_size_(std::min(4096 + 8 * input_size, 4 * megabyte)),
        name_(name) {}

  void* allocate(std::size_t size) {
    size = (size + alignof(void*) - 1) / alignof(void*) * alignof(void*);
    if (size > left_) grow(std::max(size, chunk_size_));
    left_ -= size;
    next_ += size;
    return next_ - size;
  }

 private:
  static constexpr std::size_t megabyte = std::size_t{1} << 20U;

  void grow(std::size_t size) {
    if (size > budget_) {
      throw Error(name_, "the markup needs too much memory to parse",
                  "close its unclosed formatting tags, or split the report");
    }
    budget_ -= size;
    next_ = chunks_.emplace_back(std::make_unique_for_overwrite<std::byte[]>(size)).get();
    left_ = size;
  }

  std::vector<std::unique_ptr<std::byte[]>> chunks_;
  std::byte* next_ = nullptr;
  std::size_t left_ = 0;
  std::size_t budget_;
  std::size_t chunk_size_;
  std::string_view name_;
};

}  // namespace rl::html
