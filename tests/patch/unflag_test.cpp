#include "patch/unflag.hpp"

#include "support/catch.hpp"

namespace rl::test {
namespace {

std::string unflag(const std::string& text, bool marks = false, const char* name = "report.md") {
  return unflag_report(parse_report(name, text), marks).parsed.source.bytes;
}

TEST_CASE("unflag takes out marks only when asked") {
  const std::string text =
      "P/E **20.0x [corrected]**, and $5 \\[corrected\\](est.)\n\n```\n1 [corrected]\n```\n";
  CHECK(unflag(text) == text);
  CHECK(unflag(text, true) == "P/E **20.0x**, and $5(est.)\n\n```\n1 [corrected]\n```\n");
  CHECK(unflag("<p>20.0x [corrected] [Calc]</p>", true, "a.html") == "<p>20.0x [Calc]</p>");
}

TEST_CASE("a mark goes after any number that fix may write") {
  const std::string number = GENERATE("$12.0 billion", "(3.2%)", "8.64조원", "3조 2,150억원", "1,234",
                                      "−120 bps", "12,5 %", "4.1 EUR");
  CHECK(unflag("It was " + number + " [corrected].", true) == "It was " + number + ".");
}

TEST_CASE("an author's own [corrected] stays") {
  const std::string text =
      GENERATE("Revenue [corrected] was flat.", "[corrected] 20.0x", "Table 3[corrected]",
               "See `20.0x [corrected]`.", "The wire said \"sales of $5B [corrected] were flat\".",
               "It said “$5B [corrected]”.", "It said <q>$5B [corrected]</q>.");
  CHECK(unflag(text, true) == text);
}

}  // namespace
}  // namespace rl::test
