// Makes each verified number of a sound run wrong in turn, by each kind of error.
#include <algorithm>
#include <cmath>
#include <random>

#include "check/discovery.hpp"
#include "quantity/respell.hpp"
#include "support/catch.hpp"
#include "support/sound_runs.hpp"
#include "workflows/pipeline_data.hpp"

namespace rl::test {
namespace {

CheckedReport checked(const SoundRun& run) {
  Discovery discovery({}, PipelineData());
  ParsedReport parsed = discovery.read(run.path(run.report_name()));
  const Setup setup = discovery.setup_for(parsed);
  return check_report(std::move(parsed), setup);
}

// A small slip, a large one, a decimal point out of place either way, the other sign, and a neighbour's
// value.
std::vector<double> wrong_values(const Claim& claim, const std::vector<const Claim*>& all,
                                 std::mt19937& random) {
  const Quantity& quantity = claim.quantity;
  const double value = quantity.value();
  const auto share = [&](unsigned from, unsigned to) {
    return (from + static_cast<unsigned>(random() % (to - from))) / 100.0;
  };
  std::vector<double> values = {value + std::max(2 * quantity.step(), std::abs(value) * share(3, 9)),
                                value * (1 - share(25, 60)), value * 10, value / 10};
  if (quantity.kind == Kind::percent && quantity.sign != Sign::plus_or_minus) values.push_back(-value);
  std::vector<double> others;
  for (const Claim* other : all) {
    if (other->quantity.kind == quantity.kind && other->quantity.scale == quantity.scale &&
        (other->quantity.value() < 0) == (value < 0) && std::abs(other->quantity.value() / value - 1) > 0.03)
      others.push_back(other->quantity.value());
  }
  if (!others.empty()) values.push_back(others[random() % others.size()]);
  return values;
}

}  // namespace

TEST_CASE("the gate corrects, flags or blocks every verified number that is made wrong") {
  const SoundRun run(GENERATE('A', 'B', 'C', 'D', 'E'));
  const CheckedReport sound = checked(run);
  const Document& document = sound.parsed.document;
  std::vector<const Claim*> verified;
  for (const Claim& claim : sound.claims.claims) {
    if (claim.status == Status::verified) verified.push_back(&claim);
  }
  REQUIRE(verified.size() >= 14);

  std::mt19937 random(18);
  for (const Claim* claim : verified) {
    for (const double value : wrong_values(*claim, verified, random)) {
      const auto wrong = respell(document.blocks[claim->block].text, claim->quantity, value);
      REQUIRE(wrong);
      const auto edits = write_change(sound.parsed, ReplaceText{{claim->block, wrong->span}, wrong->text});
      REQUIRE(edits);
      run.write(run.report_name(), apply_edits(sound.parsed, *edits));
      const Value quality = run.gate();
      const Value& figures = quality["items"]["financial_consistency"];
      INFO(run.report_name() + ": " + wrong->text + " for " + std::string(document.text(claim->place())) +
           " in " + document.blocks[claim->block].text);
      CHECK((figures["status"].text() != "PASS" || figures.has("auto_fix_count")));
      if (!figures.has("auto_fix_count")) continue;

      // Whatever was rewritten, the report's numbers are now those that it was rendered with.
      const CheckedReport fixed = checked(run);
      CHECK(std::ranges::equal(
          fixed.claims.claims, sound.claims.claims, [](const Claim& now, const Claim& before) {
            return std::abs(now.quantity.value() - before.quantity.value()) <= before.quantity.step() / 2;
          }));
    }
  }
}

}  // namespace rl::test
