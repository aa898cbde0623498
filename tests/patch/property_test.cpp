// The invariants of fixing, on documents put together at random from awkward parts.
#include <random>

#include "patch/patcher.hpp"
#include "patch/unflag.hpp"
#include "support/acme.hpp"
#include "support/catch.hpp"
#include "support/linting.hpp"
#include "text/strings.hpp"

namespace rl::test {
namespace {

using Parts = std::vector<std::string_view>;

// In a part, each @ stands for a statement and each # for a labelled row's two cells.
struct Grammar {
  const char* name;
  Parts frames;  // around the whole, at its @
  Parts blocks;
  Parts values;  // around a value, at its @
  std::string_view between_cells;
};

const Grammar markdown = {
    "report.md",
    {"ACME\n====\n\n@", "---\ntitle: x\n---\nACME note\n\n@",
     "\xEF\xBB\xBF"
     "ACME\n\n@\n[^1]: A note.\n"},
    {"@\n\n", "@\n@\n\n", "> @\n> @\n\n", "> @\n@\n\n", "- @\n- @\n\n", "1. @\n   - @\n\n   @\n\n",
     "Outlook\n-------\n\n", "| Metric | Value |\n|---|--:|\n| # |\n| # |\n\n", "Metric | Value\n-|-\n#\n\n",
     "```\n@\n```\n\n", "@  \n@\n\n", "<div>\n@\n</div>\n\n", "<!-- @ -->\n\n",
     "[Calc]: https://example.test\n\n", "@[^1]\n\n", "***\n", "- [ ] @\n"},
    {"@", "@", "**@**", "*@*", "`@`", "@(TTM)", "**@**를", "[@](https://example.test)", "@ [Calc]",
     "@ [corrected]", "<b>@</b>", "@&nbsp;", "~@"},
    " | "};

const Grammar html = {
    "report.html",
    {"<h1>ACME</h1>@", "<!doctype html>\n<html><body>\n<h1>ACME</h1>\n@</body></html>\n",
     "\xEF\xBB\xBF<main><h1>ACME</h1>@</main><footer>Desk</footer>"},
    {"<p>@</p>\n", "<p>@", "<div>@</div>", "<ul><li>@<li>@</ul>\n", "<h2>Outlook</h2>",
     "<blockquote><p>@</blockquote>", "<table><tr><th>Metric<th>Value<tr><td>#<tr><td>#</table>\n",
     "<table><tr><td>#</td></tr>@</table>", "<pre>@</pre>", "<!-- @ -->", "<script>let a = '@';</script>",
     "<a href=x><div>@</div></a>", "@<br>@", "<dl><dt>@<dd>@</dl>", "<b><p>@</b></p>",
     "<details><summary>@</summary>@</details>"},
    {"@", "@", "<b>@</b>", "<span class=v>@</span> ", "@&nbsp;", "@ [Calc]", "@ [corrected]",
     "<code>@</code>", "~@"},
    "<td>"};

const std::vector<std::pair<std::string_view, Parts>> figures = {
    {"P/E", {"20.0x", "25.0x", "25x"}},
    {"Revenue", {"$12.0B", "$15.0B", "&#36;15.0B", "€12.0B", "$15,000M"}},
    {"영업이익률", {"15.0%", "18.2%"}},
    {"EV/EBITDA", {"9.1x", "—"}},
    {"Stores", {"7310"}},
};

class Generator {
 public:
  Generator(const Grammar& grammar, unsigned seed) : grammar_(grammar), random_(seed) {}

  std::string document() {
    std::string body;
    for (auto count = random_() % 7 + 1; count > 0; --count) {
      for (const char c : pick(grammar_.blocks)) {
        body +=
            c == '@' || c == '#' ? statement(c == '@' ? ": " : grammar_.between_cells) : std::string(1, c);
      }
    }
    if (random_() % 4 == 0) body = trim(body);
    const bool crlf = random_() % 3 == 0;
    std::string text;
    for (const char c : filled(pick(grammar_.frames), body))
      text.append(crlf && c == '\n' ? "\r" : "").append(1, c);
    return text;
  }

 private:
  template <class Item>
  const Item& pick(const std::vector<Item>& items) {
    return items[random_() % items.size()];
  }

  static std::string filled(std::string_view frame, std::string_view content) {
    const std::size_t at = frame.find('@');
    return std::string(frame.substr(0, at)).append(content).append(frame.substr(at + 1));
  }

  std::string statement(std::string_view between) {
    const auto& [label, values] = pick(figures);
    const std::string_view value = pick(values);
    return std::string(label).append(between).append(filled(pick(grammar_.values), value));
  }

  const Grammar& grammar_;
  std::mt19937 random_;
};

std::size_t occurrences(std::string_view text, std::string_view part) {
  std::size_t count = 0;
  for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

std::vector<std::size_t> table_shapes(const Document& document) {
  std::vector<std::size_t> shapes;
  for (const Table& table : document.tables) shapes.insert(shapes.end(), {table.rows, table.columns});
  return shapes;
}

void check_invariants(const char* name, const std::string& text, const Setup& setup) {
  const ParsedReport before = parse_report(name, text);
  const FixedReport fixed = fix_report(before, setup);
  const std::string plain = fix_report(before, setup, {.flags = false}).bytes();
  INFO("before:\n" << text << "\nafter:\n" << fixed.bytes());

  CHECK(fix_report(fixed.report.parsed, setup).bytes() == fixed.bytes());
  CHECK(unflag_report(fixed.report.parsed).parsed.source.bytes == plain);
  CHECK(table_shapes(fixed.report.parsed.document) == table_shapes(before.document));
  CHECK(occurrences(plain, "[corrected] [corrected]") == 0);
  CHECK(occurrences(plain, "7310") == occurrences(text, "7310"));
  for (const char* right : {"20.0x", "$12.0B", "15.0%"})
    CHECK(occurrences(plain, right) >= occurrences(text, right));
  if (contains(text, "\r\n")) CHECK(occurrences(fixed.bytes(), "\n") == occurrences(fixed.bytes(), "\r\n"));
  CHECK(fixed.bytes().starts_with(text.substr(0, 3)));

  const auto flags = std::ranges::count_if(fixed.report.findings,
                                           [](const Finding& finding) { return finding.flag.has_value(); });
  CHECK(fixed.flags == static_cast<std::size_t>(flags));
}

}  // namespace

TEST_CASE("fixing holds its invariants on generated documents") {
  const Grammar& grammar = *GENERATE(&markdown, &html);
  const Setup setup =
      setup_of({.data = acme_data, .config = "[rules.insight-title]\nseverity = \"minor\"\n"});
  for (unsigned seed = 0; seed < 400; ++seed) {
    CAPTURE(grammar.name, seed);
    check_invariants(grammar.name, Generator(grammar, seed).document(), setup);
  }
}

}  // namespace rl::test
