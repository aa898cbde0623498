
#include "binding/model.hpp"
#include "support/catch.hpp"
#include "support/linting.hpp"

namespace rl::test {
namespace {

// With a model that ties nothing, questions nothing and would trace everything, only the rules decide.
Tick last_tick(const std::string& text) {
  Setup setup = setup_of({.data = R"({"kiln_uptime": {"value": 93.4, "unit": "percent"},
      "scrap_rate": {"value": 12, "unit": "percent"}, "dock_utilisation": {"value": 81.7, "unit": "percent"}})"});
  setup.model = std::make_shared<Model>("model.txt", "question 9000\ntree 0\ntie 9000 -9000\ntree 0\n");
  return check_report(parse_report("report.md", text), setup).claims.claims.back().tick;
}

}  // namespace

TEST_CASE("three digits are traced with no label, and two only with a word of the fact's") {
  CHECK(last_tick("It came to 93.4% in all.") == Tick::traced);
  CHECK(last_tick("It came to 12% in all.") == Tick::open);
  CHECK(last_tick("Scrap came to 12% in all.") == Tick::traced);
}

TEST_CASE("a number is not traced to one fact under another's label") {
  CHECK(last_tick("Dock came to 93.4% in all.") == Tick::open);
}

TEST_CASE("a sentence's second figure is not traced to the fact that its first states") {
  CHECK(last_tick("Kiln uptime was 93.4%, where the rest of the trade gets 93.4% or so.") == Tick::open);
}

}  // namespace rl::test
