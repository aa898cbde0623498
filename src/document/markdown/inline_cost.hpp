// Where cmark is quadratic within one paragraph, counts the steps that it will take. A step is about as long
// as the reading of one byte.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace rl::markdown {

class InlineCost {
 public:
  // The steps for the paragraph's next line. Where the file `has_definitions`, any bracket may be a link.
  std::size_t add(std::string_view line, bool has_definitions);

 private:
  // The rest of the paragraph is searched again for each of these.
  std::size_t unclosed() const { return instructions_ + sections_ + declarations_ + images_; }

  void note_mark(std::string_view line, std::size_t i);

  std::size_t instructions_ = 0;
  std::size_t sections_ = 0;
  std::size_t declarations_ = 0;
  std::size_t images_ = 0;
  std::size_t delimiters_ = 0;
  std::string brackets_;  // those open; '!' for an image's
};

}  // namespace rl::markdown
