// What `fix` writes in a Korean report.
#include "patch/unflag.hpp"
#include "support/catch.hpp"
#include "support/linting.hpp"
#include "support/program.hpp"
#include "text/strings.hpp"

namespace rl::test {
namespace {

const std::string data =
    R"({"ticker": "999910", "company_name": "가람중기", "currency": "KRW", "price": 51200,
  "revenue_krw": 8640000000000, "pe_ratio": {"value": 9.4, "tag": "[Portal]"}, "roe": {"value": null, "grade": "D"}})";
const std::string report = "# 가람중기(999910) 기업 분석\n\n현재가: 51,200원\n\n";

}  // namespace

TEST_CASE("a Korean report gets Korean marks, and the pipeline's own in its modes") {
  const std::string text = report + "PER: 12.4배\n\nROE: 11.0%\n";
  CHECK(fix_text(text, {.rule = "financial-consistency", .data = data}) ==
        report + "PER: 9.4배 [수정]\n\nROE: 11.0%\n");
  CHECK(fix_text(text, {.rule = "blank-over-wrong", .data = data}) ==
        report + "PER: 12.4배\n\nROE: — [D등급 — 제외]\n");
  CHECK(contains(fix_text(text, {.rule = "financial-consistency", .data = data, .profile = "briefing"}),
                 "9.4배 [corrected]"));
  const UnflaggedReport bare =
      unflag_report(parse_report("a.md", "PER은 9.4배 [수정]이고 PBR은 1.1배 [corrected]다.\n"), true);
  CHECK(bare.parsed.source.bytes == "PER은 9.4배이고 PBR은 1.1배다.\n");
}

TEST_CASE("a Korean flag is written once, and taken out byte for byte") {
  const bool is_html = GENERATE(false, true);
  const std::string text = is_html ? "<meta charset=utf-8><h1>가람중기(999910)</h1><p>매출액: 60.4억원</p>"
                                   : report + "매출액: 60.4억원\n";
  const Given given{
      .rule = "financial-consistency", .data = data, .name = is_html ? "a.html" : "a.md", .flags = true};
  const std::string flagged = fix_text(text, given);
  CHECK(contains(flagged, "품질 경고"));
  CHECK(contains(flagged, "수치 일관성 — 매출: 본문은 60.4억원, 데이터는 8.64조원입니다"));
  CHECK(fix_text(flagged, given) == flagged);
  CHECK(unflag_report(parse_report(given.name, flagged), false).parsed.source.bytes == text);
}

TEST_CASE("a tag goes before the particle, and never inside code") {
  const Given given{.rule = "source-tags", .data = data};
  CHECK(contains(fix_text(report + "가람중기의 PER은 9.4배로 낮다.\n", given), "9.4배 [Portal]로 낮다"));
  CHECK(contains(fix_text(report + "가람중기의 PER은 `9.4배`로 낮다.\n", given), "`9.4배`"));
}

TEST_CASE("--language chooses the language of messages and of flags") {
  const TempFolder folder;
  folder.write("validated-data.json", data);
  folder.write("a.md", report + "매출액: 60.4억원\n");
  CHECK(contains(run_reportlint({"check", "a.md"}, folder).out, "60.4억원 here but"));
  CHECK(contains(run_reportlint({"check", "a.md", "--language", "ko"}, folder).out, "매출: 본문은 60.4억원"));
  CHECK(run_reportlint({"check", "a.md", "--language", "fr"}, folder).status == 2);
  run_reportlint({"fix", "a.md", "--language", "en"}, folder);
  CHECK(contains(folder.read("a.md"), "Quality flag"));
}

}  // namespace rl::test
