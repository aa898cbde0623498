// The Korean catalogue: that it is whole, and what it makes of a message.
#include <algorithm>

#include "data/embedded.hpp"
#include "language/messages/korean.hpp"
#include "support/catch.hpp"
#include "support/paths.hpp"
#include "text/files.hpp"
#include "text/strings.hpp"

namespace rl::test {
namespace {

// The files that word findings, flags and reasons.
const std::vector<std::string> sources = {"binding/binder.cpp",
                                          "binding/clashes.toml",
                                          "binding/data_doubt.cpp",
                                          "binding/decision.cpp",
                                          "binding/explain.cpp",
                                          "binding/printed/ties.cpp",
                                          "binding/proof.cpp",
                                          "binding/tie_check.cpp",
                                          "check/update.cpp",
                                          "rules/stale_tie.cpp",
                                          "rules/unsupported_number.cpp",
                                          "binding/rewrite_policy.cpp",
                                          "rules/analysis_consistency.cpp",
                                          "rules/blank_over_wrong.cpp",
                                          "rules/correction.cpp",
                                          "rules/disclaimer.cpp",
                                          "rules/financial_consistency.cpp",
                                          "rules/general.cpp",
                                          "rules/general/expectations.cpp",
                                          "rules/hedging.cpp",
                                          "rules/insight_title.cpp",
                                          "rules/kpi_tiles.cpp",
                                          "rules/missing_value.cpp",
                                          "rules/price_and_date.cpp",
                                          "rules/required_sections.cpp",
                                          "rules/rounding.cpp",
                                          "rules/rule.hpp",
                                          "rules/source_tags.cpp",
                                          "rules/suppression.cpp",
                                          "rules/scenarios.cpp",
                                          "rules/self_contradiction.cpp",
                                          "binding/printed/misreadings.cpp",
                                          "workflows/gate/agreement.cpp",
                                          "workflows/gate/bridge.cpp",
                                          "workflows/gate/contract.cpp",
                                          "workflows/gate/field_contracts.cpp",
                                          "workflows/gate/formulas.cpp",
                                          "workflows/gate/page.cpp",
                                          "workflows/gate/provenance.cpp",
                                          "workflows/gate/report_items.cpp",
                                          "workflows/gate/scenarios.cpp",
                                          "workflows/gate/summary.cpp",
                                          "workflows/gate/withdraw.cpp"};

// Its string literals, with adjacent ones joined.
std::vector<std::string> literals_in(std::string_view code) {
  std::vector<std::string> literals;
  bool continues = false;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code.substr(at).starts_with("//") || (code[at] == '#' && (at == 0 || code[at - 1] == '\n'))) {
      at = std::min(code.find('\n', at), code.size());
    } else if (code.substr(at).starts_with("'\"'")) {
      at += 2;
    } else if (code[at] == '"') {
      if (!continues) literals.emplace_back();
      for (++at; at < code.size() && code[at] != '"'; ++at)
        literals.back() += code[code[at] == '\\' ? ++at : at];
      continues = true;
    } else if (!is_space(code[at])) {
      continues = false;
    }
  }
  return literals;
}

bool is_prose(std::string_view text) {
  return std::ranges::count_if(split(text, ' '), [](std::string_view word) {
           return word.size() > 1 && std::ranges::all_of(word, is_lower);
         }) >= 3;
}

std::vector<Member> patterns() {
  std::vector<Member> all;
  for (const EmbeddedFile& file : embedded_files()) {
    if (!file.name.starts_with("language/messages/") || file.name.ends_with("names.toml")) continue;
    for (const Member& group : embedded_value(file.name).members())
      all.insert(all.end(), group.value.members().begin(), group.value.members().end());
  }
  return all;
}

bool has_english_word(std::string_view text) {
  return std::ranges::adjacent_find(text, [](char a, char b) { return is_lower(a) && is_lower(b); }) !=
         text.end();
}

}  // namespace

TEST_CASE("every message in the sources has its Korean") {
  const std::vector<Member> catalogue = patterns();
  for (const std::string& source : sources) {
    for (const std::string& literal : literals_in(read_file(project_path("src/" + source)))) {
      if (!is_prose(literal)) continue;
      // A message that is put together has an entry for each whole that its pieces can make.
      const auto has_pieces = [&](const Member& pattern) {
        std::string_view rest = literal;
        for (std::size_t open = 0; open != std::string_view::npos;
             rest.remove_prefix(open == rest.npos ? 0 : rest.find('}', open) + 1)) {
          open = rest.find('{');
          if (!contains(pattern.key, rest.substr(0, open))) return false;
        }
        return true;
      };
      INFO(source + " says \"" + literal + "\"; add it to a file in src/language/messages/");
      CHECK(std::ranges::any_of(catalogue, has_pieces));
    }
  }
}

TEST_CASE("each Korean pattern is Korean, and uses only arguments that its English has") {
  for (const auto& [english, korean] : patterns()) {
    INFO(english);
    CHECK((contains(korean.text(), ":name}") || !std::ranges::all_of(korean.text(), is_ascii)));
    for (std::size_t at = korean.text().find('{'); at != std::string::npos;
         at = korean.text().find('{', at + 1))
      CHECK(korean.text()[at + 1] - '0' < std::ranges::count(english, '{'));
  }
}

TEST_CASE("every metric, qualifier and printed figure has a Korean name") {
  std::vector<std::string> names;
  for (const Member& metric : embedded_value("language/vocabulary/metrics.toml")["metrics"].members())
    names.push_back(metric.value["names"].items().front().text());
  for (const Member& qualifier : embedded_value("language/vocabulary/words.toml")["qualifiers"].members())
    names.push_back(qualifier.value["usual"].is_true() ? "" : qualifier.key);
  for (const Value& figure : embedded_value("facts/printed.toml")["figures"].items())
    names.push_back(figure["name"].text());
  for (std::string& name : names) {
    std::ranges::replace(name, '_', ' ');
    INFO(name);
    CHECK_FALSE(has_english_word(korean_name(name)));
  }
}

TEST_CASE("a message is translated with its parts") {
  CHECK(in_korean("forward P/E is 31.0x here but 25x in the data") ==
        "선행 PER: 본문은 31.0x, 데이터는 25x입니다");
  CHECK(in_korean("ACME revenue (TTM) is 60.4억원 here but ₩8.64T in the data (scale not checked)") ==
        "ACME 매출 (최근 12개월): 본문은 60.4억원, 데이터는 8.64조원입니다 (단위는 확인하지 못했습니다)");
  CHECK(in_korean("revenue is $4.1B here but $4.5B in the data") ==
        "매출: 본문은 $4.1B, 데이터는 $4.5B입니다");
  CHECK(in_korean(
            "pe, Grade A [Calc]; not rewritten, since \"peer\" in its label may make it another figure") ==
        "pe, 등급 A [Calc]; 자동 수정하지 않음: 항목 이름 속 \"peer\" 때문에 다른 지표일 수 있습니다");
  CHECK(in_korean("the 'Risks' section has 2 entries but needs 3") ==
        "'Risks' 섹션에 항목 2개뿐입니다. 3개가 필요합니다");
}

TEST_CASE("the working of a calculation is translated") {
  CHECK(in_korean("$2.04B to $2.61B is +27.9%, not a rise of 13%") ==
        "$2.04B → $2.61B의 변화는 +27.9%인데 본문은 13% 증가입니다");
  CHECK(in_korean("net income of 90억원 / revenue of 600억원 is 15%, not the net margin of 25%") ==
        "순이익 90억원 / 매출 600억원의 계산 결과는 15%인데 본문은 순이익률 25%입니다");
}

TEST_CASE("a user's own message stays as it is") {
  CHECK_FALSE(find_korean("the desk has no view on this"));
  CHECK_FALSE(find_korean(std::string(1500, 'x') + " is is is here but"));
}

TEST_CASE("amounts are written in 만, 억 and 조") {
  CHECK(korean_amount("₩8.64T") == "8.64조원");
  CHECK(korean_amount("₩712B") == "7,120억원");
  CHECK(korean_amount("KRW -32,000.0B") == "-32조원");
  CHECK(korean_amount("₩955,000") == "955,000원");
  CHECK(korean_amount("$12.53B") == "125.3억 달러");
  CHECK(korean_amount("9.4x") == "9.4배");
  CHECK(korean_amount("15.4M") == "1,540만");
  for (const char* kept : {"$84.20", "31.5%", "3조 2,150억원", "2026-02-10"})
    CHECK(korean_amount(kept) == kept);
}

}  // namespace rl::test
