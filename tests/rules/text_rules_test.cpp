#include "support/catch.hpp"
#include "support/linting.hpp"
#include "text/strings.hpp"

namespace rl::test {
namespace {

using Cases = std::vector<std::pair<std::string, std::string>>;

void check_marks(const Given& given, const Cases& cases) {
  for (const auto& [report, marked] : cases) {
    INFO(report);
    CHECK(join(marked_texts(check_text(report, given)), ",") == marked);
  }
}

void check_messages(const Given& given, const Cases& cases) {
  for (const auto& [report, messages] : cases) {
    INFO(report);
    CHECK(join(messages_of(check_text(report, given)), "\n") == messages);
  }
}

}  // namespace

TEST_CASE("hedging is judged in the recommendation and beside the rating") {
  check_marks(
      {.rule = "hedging", .profile = "equity"},
      {
          {"## Recommendation\n\nIn May 2026 sales may dip.", "may"},
          {"## Verdict\n\nResults are due in May. May be time to add.", "May"},
          {"## Outlook\n\nSales might dip and margins may hold.", ""},
          {"## Outlook\n\nAcme could be a buy here.", "could"},
          {"## Outlook\n\nThere could be a sell-off.", ""},
          {"## Outlook\n\nAnalysts may move to BUY.", ""},
          {"Investors should consider buying Acme.", "consider buying"},
          {"I recommend that investors consider Acme as a long-term investment.",
           "consider Acme as a long-term investment"},
          {"**Rating:** possibly Hold", "possibly"},
          {"| Field | Value |\n|-|-|\n| Action | perhaps trim |\n| Demand | may fall |", "perhaps"},
          {"## Recommendation\n\nBuy.\n\n### Risks\n\nSales may dip.", ""},
          {"## Recommendation\n\n**Bear case:** sales may dip.\n\nThe main risk is that costs could rise.",
           ""},
          {"## Recommendation\n\nWhat could go wrong:\n\n- Sales may dip.", ""},
          {"## Recommendation\n\nExit criteria\n\n- A fall below $30 may mean trouble.", ""},
          {"## Risks to our rating\n\nSales may dip.", ""},
          {"## Verdict\n\nWhy the bears may be right", ""},
          {"A cut in our credit rating may force us to sell assets.", ""},
          {"We may sell shares from time to time, and we may buy back stock.", ""},
          {"On our earnings call we said we may sell the unit.", ""},
          {"보유 자산 매각을 고려할 수도 있다.", ""},
          {"## ESG rating\n\nThe score may improve.", ""},
          {"## Conclusion\n\nBuy. The shares might rise.", "might"},
          {"## Conclusion\n\nSales might rise.", ""},
          {"## Price action\n\nThe rally may fade.", ""},
          {"# Recommendation for Acme\n\n## Business\n\nSales may dip.", ""},
          {"## Recommendation\n\nShe said \"we may expand\". See https://x.test/may/10-K and `could`.\n\n> "
           "It might rain.",
           ""},
          {"## Recommendation\n\nBuy.\n\nThis is not investment advice, and prices may fall.", ""},
          {"## Recommendation\n\nWe could not verify the backlog.", ""},
          {"## 투자의견\n\n지금 매수하는 것이 좋을 것 같다. 오를 수도 있다.", "것 같다,수도 있다"},
          {"## 투자의견\n\n매수. 환율 변수도 있다. 성장할 수 있다.", ""},
          {"## 리스크\n\n수요가 줄 수도 있다.", ""},
      });
}

TEST_CASE("a hedge beside the rating is MAJOR, and elsewhere MINOR") {
  const CheckedReport report =
      check_text("## Recommendation\n\nAcme may be a Buy. Sales could grow.", {.rule = "hedging"});
  REQUIRE(report.findings.size() == 2);
  CHECK(report.findings[0].severity == Severity::major);
  CHECK(report.findings[1].severity == Severity::minor);
}

TEST_CASE("advice in the recommendation gives the rating") {
  const std::string advice =
      GENERATE("It may be time to sell.", "Perhaps hold for now.", "Acme could be a good buy.");
  const CheckedReport report = check_text("## Recommendation\n\n" + advice, {.rule = "hedging"});
  REQUIRE(report.findings.size() == 1);
  CHECK(report.findings[0].severity == Severity::major);
}

TEST_CASE("without data, hedging needs a call on a stock; users add words") {
  check_marks({.rule = "hedging", .config = "rules.hedging.words = ['arguably']"},
              {
                  {"## Recommendation\n\nWe could move the meeting.", ""},
                  {"## Recommendation\n\nBUY. It is arguably cheap.", "arguably"},
              });
}

TEST_CASE("a disclaimer is disclaiming words in the closing part") {
  const std::string absent = "the report does not close with a disclaimer";
  const std::string bare = "the disclaimer has a heading but no disclaiming text";
  check_messages(
      {.rule = "disclaimer", .profile = "dashboard"},
      {
          {"## A\n\nText.\n\nNothing here is financial advice.", ""},
          {"## A\n\n본 자료는 투자 권유가 아닙니다.", ""},
          {"## A\n\nText.\n\n## Disclaimer\n\nYou act at your own risk.\n\n## Glossary\n\nWords.", ""},
          {"## A\n\nText.\n\nNot investment advice.\n\n## Sources\n\nFilings.", ""},
          {"## A\n\nFor research purposes only.", ""},
          {"## A\n\nInvesting involves risk, including loss of principal.", ""},
          {"## A\n\nPlease consult a professional before making investment decisions.", ""},
          {"## A\n\n## Disclaimer\n\nWritten by a model; it may contain errors.", ""},
          {"## A\n\n투자 결과에 대한 책임을 지지 않습니다.", ""},
          {"## A\n\n이 글은 종목 추천이 아닙니다.", ""},
          {"## A\n\nManagement said past performance was not good.", absent},
          {"## A\n\n정보 제공 서비스를 목적으로 설립된 회사다.", absent},
          {"## A\n\nThis is relative, not a stand-alone buy recommendation.", absent},
          {"## A\n\nFor illustrative purposes, assume flat sales.", absent},
          {"## A\n\nAcme does not sell funds. It sells financial advice.", absent},
          {"## A\n\nNot investment advice.\n\n## B\n\nText.", absent},
          {"## A\n\nText.\n\n<!-- not investment advice -->", absent},
          {"## A\n\nText.\n\n## Disclaimer\n\nGenerated today.", bare},
          {"## A\n\nText.\n\n**면책 조항:**", bare},
      });
  check_messages({.rule = "disclaimer", .profile = "equity"},
                 {{"Not investment advice.\n\n## B\n\nText.", ""}});
  check_messages({.rule = "disclaimer", .profile = "memo"},
                 {
                     {"## A\n\nNot investment advice.\n\n## Appendix\n\nText.",
                      "the report has no disclaimer in or after its appendix"},
                     {"## Appendix\n\nNot investment advice.\n\n## Tables\n\nText.", ""},
                 });
}

TEST_CASE("the disclaimer is added once, under its heading if there is one") {
  const Given own = {
      .rule = "disclaimer", .profile = "dashboard", .config = "rules.disclaimer.text = 'Ask Legal first.'"};
  CHECK(fix_text("# A\n\nText.\n\n## Disclaimer\n", own) ==
        "# A\n\nText.\n\n## Disclaimer\n\nAsk Legal first.\n");
  CHECK(fix_text("# A\n\nText.\n", own) == "# A\n\nText.\n\n## Disclaimer\n\nAsk Legal first.\n");
  for (const char* profile : {"briefing", "memo"}) {
    const Given given = {.rule = "disclaimer", .profile = profile};
    const std::string english = fix_text("# Acme\n\nSales grew.\n", given);
    const std::string korean = fix_text("# 에이컴\n\n매출이 크게 늘었다.\n", given);
    CHECK(contains(english, "not investment advice"));
    CHECK(contains(korean, "투자 조언"));
    CHECK(fix_text(english, given) == english);
    CHECK(fix_text(korean, given) == korean);
  }
}

TEST_CASE("sections are matched loosely, and must hold something") {
  const std::string config =
      "profiles.p.sections = [{ names = ['Risks', '위험 요인'], min_items = 2 }, { names = ['Risk appetite', "
      "'Peers'], optional = true }]";
  const std::string absent = "there is no 'Risks' section, which the p profile requires";
  const std::string list = "\n\n- a\n- b\n";
  check_messages({.profile = "p", .config = config},
                 {
                     {"## 3. ⚠️ KEY RISKS — two matter" + list, ""},
                     {"## 주요 위험요인은 둘" + list, ""},
                     {"**Risks**" + list, ""},
                     {"Risks:" + list, ""},
                     {"## Risks\n\n### Debt\n\nHigh.\n\n### Rivals\n\nMany.", ""},
                     {"## Risks\n\n| Risk | Size |\n|-|-|\n| a | b |\n| c | d |", ""},
                     {"## Risks\n\n- a\n  - b\n", "the 'Risks' section lists 1 item but needs 2"},
                     {"## Risks\n\n### Debt\n\n## Next\n\nText.", "the 'Risks' section is empty"},
                     {"## Asterisks" + list, absent},
                     {"## Risk appetite" + list, absent},
                     {"## Peers: less risk" + list, absent},
                     {"# Acme risk report" + list, absent},
                 });
  check_messages({.profile = "p", .config = "profiles.p.sections = [{ names = 'Chart' }]"},
                 {{"## Chart\n\n![](a.png)", ""}});
}

TEST_CASE("a dashboard's sections may have the names that a model gives them") {
  const std::string titles = GENERATE(
      "Targets & Risk/Reward;KPIs;Thesis;Valuation;Peers;Street consensus;Charts;What would make me wrong",
      "시나리오 분석;핵심 지표;투자 논거;밸류에이션;동종 업계 비교;증권사 목표주가;재무 차트;투자 전략");
  std::string text = "# Acme\n";
  for (const std::string_view title : split(titles, ';'))
    text.append("\n## ").append(title).append("\n\nText.\n");
  check_messages({.rule = "required-sections", .profile = "dashboard"}, {{text, ""}});
}

TEST_CASE("a title needs a figure of its own") {
  const auto is_flagged = [](const std::string& title, const std::string& config = "") {
    return !check_text("# Acme\n\n" + title + "\n\nText.\n", {.rule = "insight-title", .config = config})
                .findings.empty();
  };
  for (const char* title :
       {"## Macro Context", "## 3. Valuation", "### Q2: What changes?", "## §4 Peers", "## 2.1 Margins",
        "## Section 5 Risks", "## 01 Thesis", "## Risks &#38; Rewards", "## 재무 성과"}) {
    INFO(title);
    CHECK(is_flagged(title));
  }
  for (const char* title :
       {"## 3. Trading at 12x", "## 12 stores opened", "## Q2 beat", "## 2026: the turn", "## Margin in %",
        "## 4.5% yield", "## 목표가 ₩", "## Executive Summary", "## 9. Sources", "## Appendix B: Method",
        "## 면책 고지", "#### Detail", "## Sales trend\n\n![](a.png)"}) {
    INFO(title);
    CHECK_FALSE(is_flagged(title));
  }
  CHECK_FALSE(is_flagged("## Macro Context", "rules.insight-title.literal = true"));
}

}  // namespace rl::test
