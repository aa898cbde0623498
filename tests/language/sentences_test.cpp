#include "language/sentences.hpp"

#include <string>

#include "support/catch.hpp"

namespace rl {
namespace {

TEST_CASE("sentences end where a reader would end them") {
  // "|" stands for the space between two sentences.
  const std::string expected = GENERATE(
      as<std::string>{}, "", "Revenue was $4.5B.", "Sales rose.|Costs fell.",
      "It is 20x vs. 28.3x for peers.", "U.S. GDP grew approx. $5B at Acme Inc. (ACME) today.",
      "Up 5%.|2025 was flat.", "Sales fell.|iPad held.", "Up 5%. [Filing]|Costs fell.",
      "Up 5%.[Filing][Calc]|Costs fell.", "Up 5%. [Filing]", "Up [Est. 2026] 5%.", "Is it cheap?|No!|Sell.",
      "He said \"buy.\"|We hold.", "1. Growth is slow.", "On Jan. 28 it fell.", "It is Grade A.|It holds.",
      "매출이 늘었다.|2025년 이익은 줄었다.", "기준일 2026. 3. 28. 종가 기준", "Code 123450.KS fell.",
      "See https://x.test/a?b=1 now.", "It fell (see p. 4).|Then it rose.",
      "It peaked in 2025.|12.5% came later.", "It costs Rs. 500 now.");
  std::string text = expected;
  for (char& c : text) c = c == '|' ? ' ' : c;
  std::string found;
  for (const TextSpan sentence : split_sentences(text)) {
    found.append(found.empty() ? "" : "|").append(sentence.of(text));
  }
  CHECK(found == expected);
}

TEST_CASE("a line feed always ends a sentence") {
  CHECK(split_sentences("a vs.\n\n b") == std::vector<TextSpan>{{0, 5}, {8, 9}});
}

}  // namespace
}  // namespace rl
