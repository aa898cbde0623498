#include "language/messages/korean.hpp"

#include <algorithm>
#include <vector>

#include "data/embedded.hpp"
#include "quantity/quantity.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::size_t longest_message = 2000;
constexpr int most_tries = 4000;  // of ways to split one message, so that no quoted text can make it slow

using Parts = std::vector<std::string_view>;

struct Entry {
  Parts literals;  // of the English, around its placeholders
  std::string_view korean;
  std::size_t weight = 0;
};

Entry entry_of(std::string_view english, std::string_view korean) {
  Entry entry{.korean = korean};
  for (std::size_t open = english.find('{'); open != npos; open = english.find('{')) {
    entry.literals.push_back(english.substr(0, open));
    english.remove_prefix(english.find('}', open) + 1);
  }
  entry.literals.push_back(english);
  for (const std::string_view literal : entry.literals) entry.weight += literal.size();
  return entry;
}

// Those that join two messages come first, and then those that say the most.
const std::vector<Entry>& entries() {
  static const std::vector<Entry> all = [] {
    std::vector<Entry> read;
    for (const EmbeddedFile& file : embedded_files()) {
      if (!file.name.starts_with("language/messages/") || file.name.ends_with("/names.toml")) continue;
      for (const auto& [group, patterns] : embedded_value(file.name).members()) {
        for (const auto& [english, korean] : patterns.members()) {
          read.push_back(entry_of(english, korean.text()));
          if (group == "joints") read.back().weight += longest_message;
        }
      }
    }
    std::ranges::stable_sort(read, std::ranges::greater(), &Entry::weight);
    return read;
  }();
  return all;
}

bool has_english_unit(std::string_view text) {
  const auto quantity = parse_quantity(text);
  return quantity && (text.ends_with('x') || (quantity->has_scale && std::ranges::any_of(text, is_upper)));
}

class Translator {
 public:
  std::optional<std::string> translate(std::string_view message) {
    for (const Entry& entry : entries()) {
      if (!message.starts_with(entry.literals.front()) || !message.ends_with(entry.literals.back())) continue;
      Parts arguments;
      if (auto korean = match(entry, message.substr(entry.literals.front().size()), arguments)) return korean;
    }
    return std::nullopt;
  }

 private:
  std::optional<std::string> match(const Entry& entry, std::string_view rest, Parts& arguments) {
    if (arguments.size() + 1 == entry.literals.size())
      return rest.empty() ? fill(entry.korean, arguments) : std::nullopt;
    const std::string_view next = entry.literals[arguments.size() + 1];
    const bool is_last = arguments.size() + 2 == entry.literals.size();
    for (std::size_t at = rest.find(next, is_last ? rest.size() - next.size() : 0);
         at != npos && ++tries_ < most_tries; at = rest.find(next, at + 1)) {
      arguments.push_back(rest.substr(0, at));
      if (auto korean = match(entry, rest.substr(at + next.size()), arguments)) return korean;
      arguments.pop_back();
    }
    return std::nullopt;
  }

  std::optional<std::string> fill(std::string_view pattern, const Parts& arguments) {
    std::string korean;
    // An amount is easiest to compare in the notation of the one that the report shows.
    const bool keeps_notation = std::ranges::count_if(arguments, has_english_unit) > 1;
    for (std::size_t open = pattern.find('{'); open != npos; open = pattern.find('{')) {
      const std::size_t close = pattern.find('}', open);
      const std::string_view argument = arguments.at(static_cast<std::size_t>(pattern[open + 1] - '0'));
      const std::string_view kind = pattern.substr(open + 2, close - open - 2);
      std::optional<std::string> text(argument);
      if (kind == ":message") text = translate(argument);
      if (kind == ":any") text = translate(argument).value_or(*text);
      if (kind == ":name") text = korean_name(argument);
      if (kind == ":amount" && !keeps_notation) text = korean_amount(argument);
      if (!text) return std::nullopt;
      korean.append(pattern.substr(0, open)).append(*text);
      pattern.remove_prefix(close + 1);
    }
    return korean.append(pattern);
  }

  int tries_ = 0;
};

}  // namespace

std::optional<std::string> find_korean(std::string_view message) {
  return message.size() > longest_message ? std::nullopt : Translator().translate(message);
}

}  // namespace rl
