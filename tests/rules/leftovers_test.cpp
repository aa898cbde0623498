#include <filesystem>

#include "fault_tables.hpp"
#include "support/paths.hpp"
#include "text/files.hpp"

namespace rl::test {
namespace {

Fault placeholder(const std::string& report, const std::string& text) {
  return {report, "'" + text + "' is a placeholder that was never filled in"};
}

Fault non_value(const std::string& report, const std::string& text) {
  return {report, "'" + text + "' stands where a value should; give the value or a dash"};
}

}  // namespace

TEST_CASE("leftovers: placeholders and values that are none") {
  check_faults("leftovers", {
                                placeholder("# {ticker} review", "{ticker}"),
                                placeholder("Price: {{ data.price }}", "{{ data.price }}"),
                                placeholder("The stock closed at <PRICE>.", "<PRICE>"),
                                placeholder("Valid as of [date].", "[date]"),
                                placeholder("By [Insert analyst's name]", "[Insert analyst's name]"),
                                placeholder("[Company Name] sells pumps.", "[Company Name]"),
                                placeholder("[종목명] 투자 의견", "[종목명]"),
                                placeholder("Target: $XX.XX", "$XX.XX"),
                                placeholder("TODO: add the risks", "TODO"),
                                placeholder("<p>The stock closed at &lt;PRICE&gt;.</p>", "<PRICE>"),
                                non_value("| Metric | Value |\n|---|---|\n| P/E | nan |", "nan"),
                                non_value("Revenue was $nanB.", "$nanB"),
                                non_value("ROE: None%", "None%"),
                                non_value("P/E: undefined", "undefined"),
                                non_value("PER은 nan배다.", "nan배"),
                                non_value("<div><div><p>P/E</p><p>null</p></div></div>", "null"),
                            });
}

TEST_CASE("leftovers: errors, chat and markup") {
  check_faults(
      "leftovers",
      {
          {"I’m sorry, but I could not find the data file. Please upload it.",
           "'I’m sorry, but I could not find the data file' tells of a failed run; make the report again"},
          {"죄송합니다. 데이터 파일을 찾을 수 없습니다.",
           "'죄송합니다' tells of a failed run; make the report again"},
          {"# Acme\n\n```\nTraceback (most recent call last):\n  File \"a.py\"\n```",
           "'Traceback (most recent call last)' is a program's error, not part of the report"},
          {"Revenue: KeyError: 'sales'", "'KeyError: 'sales'' is a program's error, not part of the report"},
          {"Sure! Here is the report.\n\n# Acme",
           "'Sure! Here is the report.' is a chat opening, not part of the report"},
          {"# Acme\n\nWe say hold. Let me know if you need more.",
           "'Let me know if you need more.' is a chat sign-off, not part of the report"},
          {"<p>**Risks:** few</p><p>**Call:** hold</p>", "'**Risks:**' is Markdown that was not rendered"},
          {"<table><tr><td>P/E</td><td>2",
           "the report ends inside a table, a tag or a code block; it seems cut off"},
      });
}

TEST_CASE("leftovers: text that only looks like one") {
  check_silence("leftovers",
                {
                    "Revenue was $4B [Company] and EPS $2 [Est] [1].",
                    "The template is `{ticker}`.",
                    "```json\n{\"pe\": null, \"a\": \"{ticker}\"}\n```",
                    "The contract is null and void, and P/E is undefined for a loss.",
                    "| Debt | None |\n|---|---|\n| Dividend | None |",
                    "Nan Ya and $NAN are peers of $XOM and $X.",
                    "Margin < 5% and growth > 3%.",
                    "The formula is \\frac{price}{eps}.",
                    "See the [price](https://example.com).",
                    "Fixes #<ticket_number_goes_here>",
                    "Next earnings date: TBD",
                    "Here is why margins matter.",
                    "<p>P/E 12x** and 15x** are adjusted.</p>",
                    "> I'm sorry, we could not give that data, the CEO said.",
                    "Call `run`, `stop` or `wait` with {name}; each returns: null. TODO: more on `flags`.",
                });
}

TEST_CASE("leftovers: a placeholder blocks delivery, except in the plain profile") {
  const auto severity = [](const Given& given) {
    return check_text("P/E: {pe}", given).findings.at(0).severity;
  };
  CHECK(severity({.rule = "leftovers"}) == Severity::major);
  CHECK(severity({.rule = "leftovers", .data = R"({"pe_ratio": 20})"}) == Severity::blocker);
}

TEST_CASE("the project's own manual passes in silence") {
  std::size_t pages = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(project_path("docs"))) {
    if (entry.path().extension() != ".md") continue;
    INFO(entry.path().string());
    CHECK(messages_of(check_text(read_file(entry.path().string()))) == std::vector<std::string>{});
    ++pages;
  }
  CHECK(pages > 0);
}

TEST_CASE("leftovers: Word's own errors and unfilled fields") {
  check_faults("leftovers",
               {{"The P/E is 9x; see Error! Bookmark not defined.",
                 "'Error! Bookmark not defined.' is a program's error, not part of the report"},
                {"Price: Click or tap here to enter text.",
                 "'Click or tap here to enter text' is a placeholder that was never filled in"},
                {"To «LastName», investor", "'«LastName»' is a placeholder that was never filled in"}});
  check_silence("leftovers", {"Investors call the stock «cheap»."});
}

}  // namespace rl::test
