#include "data/embedded.hpp"
#include "language/messages/korean.hpp"
#include "output/review/parts.hpp"

namespace rl::review {

Words::Words(Language language)
    : is_korean_(language == Language::korean),
      table_(embedded_value("output/review/words.toml")[is_korean_ ? "korean" : "english"]) {}

std::string Words::message(std::string_view english) const {
  return is_korean_ ? in_korean(english) : std::string(english);
}

std::string Words::name(std::string_view english) const {
  return is_korean_ ? korean_name(english) : std::string(english);
}

std::string Words::amount(std::string_view english) const {
  return is_korean_ ? korean_amount(english) : std::string(english);
}

}  // namespace rl::review
