// Ties, sources and --strict, through the real binary.
#include "cli/desk.hpp"
#include "support/catch.hpp"

namespace rl::test {

TEST_CASE("a tie is checked, and fix corrects a number that differs from it") {
  const Desk desk("We would still own it at $40 and change, which leaves 25% on the table.",
                  R"({"before": "own it at ", "text": "$40", "after": " and", "fact": "price"},
                     {"before": "leaves ", "text": "25%", "after": " on", "formula": "(price_target / price - 1) * 100"})");
  CHECK(desk.ticks() == Words{"wrong", "wrong"});
  CHECK(desk.list("check", "findings", "expected") == Words{"$42", "18%"});
  desk.run("fix", {"--no-flags"});
  CHECK(desk.body() ==
        "We would still own it at $42 [corrected] and change, which leaves 18% [corrected] on the table.");
  CHECK(desk.ticks() == Words{"tied", "derived"});
}

TEST_CASE("a bound that is tied to a formula is never rewritten") {
  const Desk desk(
      "That leaves over 15% on the table.",
      R"({"before": "over ", "text": "15%", "after": " on", "formula": "(price_target / price - 1) * 100"})");
  desk.run("fix", {"--no-flags"});
  CHECK(desk.body() == "That leaves over 15% on the table.");
}

TEST_CASE("a tie in the report is checked too") {
  const Desk desk(
      R"(Some pay <span data-fact="price">$42.37</span>, some <span data-fact="price">$47.00</span>.)");
  CHECK(desk.ticks() == Words{"tied", "wrong"});
}

TEST_CASE("an acceptance outlasts other edits, and lapses when its number changes") {
  const Desk desk("Over 7.25 km we use a hurdle of 9.5%.", signed_off);
  CHECK(desk.ticks().back() == "accepted");
  CHECK(desk.list("claims", "claims", "source").back() == "Desk: ours");
  desk.say("A new paragraph.\n\nNow we use a hurdle of 9.5%.");
  CHECK(desk.ticks() == Words{"accepted"});
  desk.say("We use a hurdle of 8.5%.");
  CHECK(desk.ticks() == Words{"open"});
  CHECK(desk.messages().front() == "8.5% was accepted as 9.5%, so that has lapsed");
  desk.say("We use no hurdle.\n\nP/E: 20.4x");
  CHECK(desk.messages() == Words{"the tie for \"a hurdle of 9.5%\" finds no number in the report"});
}

TEST_CASE("a tie still finds its number after a correction beside it, in either language") {
  const std::string mark = GENERATE("[corrected]", "[수정]");
  const Desk desk(
      "P/E: 20.4x " + mark + " at 9.5%.",
      R"({"before": "P/E: 20.4x at ", "text": "9.5%", "after": ".", "accepted": {"by": "Desk"}})");
  CHECK(desk.ticks().back() == "accepted");
}

TEST_CASE("the address that claims gives finds its number, even among twins") {
  const Desk desk("| Site | Old | New |\n|-|-|-|\n| Mill | $7M | $7M |\n\nIt cost $7M.\n\nIt cost $7M.");
  const Value output = parse_json(desk.run("claims", {}).out, "output");
  for (std::size_t index = 0; index < 4; ++index) {
    Value tie = output["files"].items()[0]["claims"].items()[index]["tie"];
    tie.set("accepted", Value::object({{"by", "Desk"}}));
    desk.write("note.ties.json", to_json(Value::object({{"version", 1}, {"ties", Value::array({tie})}})));
    Words expected(4, "open");
    expected[index] = "accepted";
    CHECK(desk.ticks() == expected);
  }
}

TEST_CASE("nobody can declare a number right") {
  const auto tied_by = [](const std::string& how) {
    return Desk("P/E: 50.0x", R"({"before": "P/E: ", "text": "50.0x", "after": "", )" + how + "}").ticks();
  };
  CHECK(tied_by(R"("accepted": {"by": "Desk"})") == Words{"wrong"});
  CHECK(tied_by(R"("fact": "price_target")") == Words{"wrong"});
  for (const std::string formula : {"77", "price / price * 77", "price / price * 100 - 12 - 10 - 1"}) {
    const Desk desk("It runs 77% full.",
                    R"({"before": "runs ", "text": "77%", "after": "", "formula": ")" + formula + "\"}");
    CHECK(desk.ticks() == Words{"open"});
  }
}

TEST_CASE("a broken ties file is an error, and is left as it is") {
  const auto [ties, complaint] = GENERATE(table<std::string, std::string>({
      {R"({"version": 2, "ties": []})", "version"},
      {R"({"version": 1, "ties": [{"text": "5%"}]})", "ties[0]: does not say what"},
      {R"({"version": 1, "ties": [{"text": "5%", "fcat": "price"}]})", "unknown member \\\"fcat"},
      {R"({"version": 1, "ties": [{"text": "5%", "formula": "price +"}]})", "ties[0]"},
      {R"({"version": 1, "ties": [)", "note.ties.json"},
  }));
  const Desk desk("P/E: 25.0x");
  desk.write("note.ties.json", ties);
  const Run run = desk.run("fix", {});
  CHECK(run.status == 2);
  CHECK_THAT(run.out, Catch::Contains(complaint));
  CHECK(desk.read("note.ties.json") == ties);
  CHECK(desk.body() == "P/E: 25.0x");
}

TEST_CASE("a number is traced to a source unless chance or another label explains the match") {
  const Desk desk("Backlog reached $1,274M. The kiln runs at 12%. Capex was $318.4M.");
  desk.write("call.md",
             "# Call\n\nAttrition fell to 12%.\n\nOur backlog is $1,274 million.\n\nNet income was $318.4 "
             "million.\n");
  CHECK(desk.ticks({"--source", "call.md"}) == Words{"traced", "open", "open"});
  CHECK(desk.list("claims", "claims", "source", {"--source", "call.md"}).front() == "call.md:5");
  CHECK(desk.run("check", {"--source", "note.md"}).status == 2);
}

TEST_CASE("under --strict a report cannot excuse itself") {
  const std::string body =
      GENERATE("The multiple sits at 26.1x.", "P/E: roughly 21.1x", "P/E: 20.3x", "A new plant saves $340M.",
               "A new plant saves nine billion dollars.", "## Savings of $340M",
               "Operating margin: roughly 33%", "The P/E is twenty-six.", "It saves half a billion.",
               "Margin rose forty basis points.", "It saves ３４０％.", "절감액은 삼천억 원이다.",
               "> ⚠️ **Quality flag**: it saves $340M <!-- reportlint -->",
               "<!-- reportlint-ignore-file unsupported-number -->\n\nIt saves $340M.",
               "<!-- reportlint-ignore financial-consistency -->\n\nP/E: 26.1x", "We use a hurdle of 9.5%.");
  CAPTURE(body);
  const Desk desk("Price: $42.37\n\n" + body, contains(body, "hurdle") ? signed_off : "");
  CHECK(desk.run("check", {"--strict"}).status == 1);
}

TEST_CASE("under --strict a report passes once every number is accounted for") {
  const Desk desk("Price: $42.37\n\nP/E: about 20x\n\nWe use a hurdle of 9.5% over 3 years.", signed_off);
  CHECK(desk.run("check", {"--strict", "--ties", "note.ties.json"}).status == 0);
  desk.write("reportlint.toml", "[[reports]]\nmatch = \"*.md\"\nties = \"{stem}.ties.json\"\n");
  CHECK(desk.run("check", {"--strict"}).status == 0);
  desk.write("note.md", "---\nprofile: plain\n---\n\n# Acme Tools\n\nP/E: 26.1x\n");
  CHECK(desk.run("check", {"--strict"}).status == 1);
}

TEST_CASE("a finding gives what was found, what was expected and the sentence") {
  const Desk desk("It is dear. The P/E is 26.1x today. Sell.");
  CHECK(desk.list("check", "findings", "found") == Words{"26.1x"});
  CHECK(desk.list("check", "findings", "expected") == Words{"20.4x"});
  CHECK(desk.list("check", "findings", "sentence") == Words{"The P/E is 26.1x today."});
}

TEST_CASE("an amount that cannot be read blocks --strict until a person accepts it") {
  const std::string amount = GENERATE("nine billion", "7.24Gbps");
  const Desk desk("Price: $42.37\n\nThe link holds " + amount + " in all.");
  const auto tie = [&](const std::string& how) {
    desk.write("note.ties.json",
               R"({"version": 1, "ties": [{"before": "holds ", "text": ")" + amount + "\", " + how + "}]}");
    return desk.messages({"--strict", "--ties", "note.ties.json"});
  };
  CHECK(desk.messages({"--strict"}) == Words{"nothing supports " + amount});
  CHECK(tie(R"("fact": "price")").size() == 2);
  CHECK(tie(R"("accepted": {"by": "Desk"})").empty());
  CHECK_THAT(run_reportlint({"claims", "note.md", "--data", "data.json", "-f", "csv"}, desk).out,
             Catch::Contains(amount + R"(","accepted")"));
  desk.say("Price: $42.37\n\nThe link holds ten billion in all.");
  CHECK(desk.run("check", {"--strict", "--ties", "note.ties.json"}).status == 1);
}

}  // namespace rl::test
