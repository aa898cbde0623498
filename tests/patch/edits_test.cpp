#include "patch/edit_set.hpp"
#include "patch/expectation.hpp"
#include "patch/round.hpp"
#include "support/catch.hpp"
#include "support/linting.hpp"

namespace rl::test {
namespace {

bool add(EditSet& set, SourceSpan span, const char* text, EditRank rank = EditRank::text) {
  const RankedEdit edit{{span, text}, rank};
  return set.add({&edit, 1});
}

std::string texts_of(const EditSet& set) {
  std::string texts;
  for (const Edit& edit : set.sorted()) texts += edit.text;
  return texts;
}

Expectation::Comparison compare(const char* before, const std::vector<Change>& changes, const char* after) {
  const ParsedReport report = parse_report("a.md", before);
  Expectation expectation(report.document);
  for (std::size_t i = 0; i < changes.size(); ++i) expectation.add({&changes[i], 1}, i);
  return expectation.compare(parse_report("a.md", after).document);
}

}  // namespace

TEST_CASE("an edit set refuses edits whose outcome would depend on order") {
  const auto [span, accepted] = GENERATE(table<SourceSpan, bool>({{{0, 10}, true},
                                                                  {{0, 11}, false},
                                                                  {{10, 10}, true},
                                                                  {{12, 12}, false},
                                                                  {{12, 14}, false},
                                                                  {{5, 25}, false},
                                                                  {{20, 20}, true},
                                                                  {{20, 30}, true},
                                                                  {{29, 31}, false},
                                                                  {{30, 30}, true},
                                                                  {{30, 35}, true}}));
  EditSet set;
  REQUIRE(add(set, {10, 20}, "a"));
  REQUIRE(add(set, {30, 30}, "b"));
  CAPTURE(span.start, span.end);
  CHECK(add(set, span, "c") == accepted);
}

TEST_CASE("a fix goes into an edit set whole or not at all, and only once") {
  EditSet set;
  REQUIRE(add(set, {10, 20}, "a"));
  REQUIRE(add(set, {30, 30}, "b"));
  CHECK_FALSE(set.add(std::vector<RankedEdit>{{{{0, 1}, "c"}}, {{{15, 16}, "d"}}}));
  CHECK_FALSE(add(set, {30, 30}, "b"));
  CHECK(texts_of(set) == "ab");
}

TEST_CASE("insertions at one offset go text, paragraph, section, and before a replacement") {
  EditSet set;
  add(set, {5, 8}, "6");
  add(set, {5, 5}, "5", EditRank::section);
  add(set, {5, 5}, "4", EditRank::paragraph);
  add(set, {5, 5}, "2");
  add(set, {5, 5}, "3");
  add(set, {1, 5}, "1");
  CHECK(texts_of(set) == "123456");
}

TEST_CASE("offsets follow replacements, and lead back") {
  OffsetMap map;  // "aa BBB cc" becomes "aa X! cc"
  map.add(3, 6, 1);
  map.add(6, 6, 1);
  CHECK(map.start_of(2) == 2);
  CHECK(map.start_of(4) == 3);
  CHECK(map.end_of(4) == 4);
  CHECK(map.end_of(6) == 4);
  CHECK(map.start_of(6) == 5);
  CHECK(map.end_of(9) == 8);
  CHECK(map.inverse().start_of(6) == 7);
}

TEST_CASE("a document is held to what its changes should make of it") {
  const char* before = "one\n\ntwo\n\n| a | b |\n|---|---|\n| c | d |\n";
  const std::vector<Change> changes = {ReplaceText{{0, {0, 3}}, "1"}, AddParagraph{1, "new"},
                                       InsertText{{5, {0, 1}}, " e"}};
  using Owners = std::vector<std::size_t>;
  CHECK(compare(before, changes, "1\n\ntwo\n\nnew\n\n| a | b |\n|---|---|\n| c | d e |\n").holds);
  CHECK(compare(before, changes, "**1\n\ntwo\n\nnew\n\n| a | b |\n|---|---|\n| c | d |\n").culprits ==
        Owners{0, 2});
  CHECK(compare(before, changes, "# 1\n\ntwo\n\nnew\n\n| a | b |\n|---|---|\n| c | d e |\n").culprits ==
        Owners{0});
  CHECK(compare(before, changes, "1\n\ntwo\n\nnew\n\n| a | b |\n\n| c | d e |\n").culprits == Owners{1});
  CHECK_FALSE(compare("one\n", {}, "one\n\nmore\n").holds);
}

TEST_CASE("a fix that empties its block is dropped, and the others are kept") {
  CheckedReport report = check_text("first\n\nsecond\n\nthird\n");
  for (const auto& [block, text] : {std::pair(0U, "1st"), std::pair(1U, ""), std::pair(2U, "3rd")}) {
    const Place place = report.parsed.document.whole(block);
    report.findings.push_back(
        {.rule = "test", .place = place, .fix = Fix{.changes = {ReplaceText{place, text}}}});
  }
  const auto round = fix_round(report, FixStage::text);
  REQUIRE(round);
  CHECK(round->report.parsed.source.bytes == "1st\n\nsecond\n\n3rd\n");
  CHECK(round->fixed == std::vector<std::size_t>{0, 2});
  CHECK_FALSE(fix_round(report, FixStage::tags));
}

TEST_CASE("a fix that does not clear its finding is dropped") {
  const char* data = R"({"ticker": "ACME", "validated_metrics": {"pe_ratio": {"value": 20.0}}})";
  CheckedReport report =
      check_text("# ACME\n\nP/E: 25.0x\n", {.rule = "financial-consistency", .data = data});
  REQUIRE(report.findings.size() == 1);
  CHECK(fix_round(report, FixStage::numbers));
  report.findings[0].fix = Fix{.changes = {ReplaceText{*report.findings[0].place, "30.0x"}}};
  CHECK_FALSE(fix_round(report, FixStage::text));
}

}  // namespace rl::test
