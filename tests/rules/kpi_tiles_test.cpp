#include <fmt/core.h>

#include "support/acme.hpp"
#include "support/catch.hpp"
#include "support/linting.hpp"

namespace rl::test {

using Texts = std::vector<std::string>;

TEST_CASE("rows and short lines serve as tiles where there are none") {
  const auto [name, opening, form] = GENERATE(table<std::string, std::string, std::string>({
      {"a.md", "# ACME\n\n- Price: $41.50\n\n## KPIs\n\n", "- {}: {}\n"},
      {"a.md", "# ACME\n\nPrice: $41.50\n\n## Numbers\n\n", "**{}**: {}\n"},
      {"a.md", "# ACME\n\n## Key metrics\n\n| Metric | Value | Peer |\n|-|-|-|\n", "| {} | {} | 9.9 |\n"},
      {"a.html", "<h1>ACME</h1>", "<div>{}: {}</div>"},
      {"a.html", "<h1>ACME</h1>", "<div>{}<br><b>{}</b></div>"},
      {"a.html", "<h1>ACME</h1><table><tr>", "<td>{}<br>{}</td>"},
  }));
  const auto line = [pattern = form](const char* label, const char* value) {
    return fmt::format(fmt::runtime(pattern), label, value);
  };
  const Given given{.rule = "kpi-tiles", .data = acme_data, .profile = "briefing", .name = name};
  const std::string two = opening + line("P/E", "20.0x [Calc]") + line("Revenue", "$12.0B [Filing]");
  CAPTURE(two);
  CHECK(messages_of(check_text(two, given)) == Texts{"the report has 2 KPI tiles but needs at least 3"});
  CHECK(messages_of(check_text(two + line("Operating margin", "15.0% [Calc]"), given)).empty());
  CHECK(marked_texts(check_text(two + line("Operating margin", "15.0%"), given)) == Texts{"15.0%"});
}

TEST_CASE("sentences and lines of evidence are no tiles") {
  const std::string text =
      GENERATE("# ACME\n\nThe P/E is 20.0x.\n\nRevenue was $12.0B.\n\nThe operating margin is 15.0%.\n",
               "# ACME\n\n## Evidence\n\n- P/E: 20.0x\n- Revenue: $12.0B\n- Operating margin: 15.0%\n");
  CHECK(messages_of(check_text(text, {.rule = "kpi-tiles", .data = acme_data, .profile = "briefing"})) ==
        Texts{"the report has 0 KPI tiles but needs at least 3"});
}

}  // namespace rl::test
