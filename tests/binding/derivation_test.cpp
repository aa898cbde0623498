#include "binding/derivation.hpp"

#include "support/catch.hpp"
#include "support/linting.hpp"

namespace rl::test {
namespace {

CheckedReport checked(std::string_view text) {
  return check_text(
      text,
      {.data =
           R"({"price": 60, "revenue_fy2029": "$800M", "revenue_fy2030": "$920M", "ebitda_fy2030": "$207M", "eps_fy2030": 3.2})"});
}

Tick last_tick(std::string_view text) { return checked(text).claims.claims.back().tick; }

}  // namespace

TEST_CASE("derivation: a number that follows from the data") {
  const CheckedReport report = checked("The FY2030 EBITDA margin was 22.5%.");
  const Claim& claim = report.claims.claims.back();
  CHECK(claim.tick == Tick::derived);
  CHECK(claim.status == Status::unbound);
  CHECK(claim.source == "($207M [ebitda_fy2030] / $920M [revenue_fy2030]) * 100");
  REQUIRE(claim.derivation);
  REQUIRE(claim.derivation->operands.size() == 2);
  CHECK(value_of(claim.derivation->operands.back(), report.claims, *report.setup.facts) == 920e6);
  CHECK(recompute(*claim.derivation, std::vector{250e6, 1000e6}) == 25);
}

TEST_CASE("derivation: a fall given in words is recomputed with its sign") {
  const CheckedReport report = check_text(
      "FY2030 revenue fell 20%.", {.data = R"({"revenue_fy2029": "$800M", "revenue_fy2030": "$640M"})"});
  const Claim& claim = report.claims.claims.back();
  REQUIRE(claim.derivation);
  CHECK(recompute(*claim.derivation, std::vector{400e6, 800e6}) == -50);
}

TEST_CASE("derivation: by its own formula, and by an identity") {
  CHECK(last_tick("FY2030 revenue of $920M less FY2030 EBITDA of $207M = $713M") == Tick::derived);
  CHECK(last_tick("FY2030 revenue grew 15.0%.") == Tick::derived);
}

TEST_CASE("derivation: what is not ticked") {
  CHECK(last_tick("The FY2030 EBITDA margin was 25.2%.") == Tick::wrong);
  CHECK(last_tick("The FY2030 EBITDA margin was 22.8%.") == Tick::open);
  CHECK(last_tick("The FY2029 EBITDA margin was 22.5%.") == Tick::open);
  CHECK(last_tick("Scrap was 22.5%.") == Tick::open);
  CHECK(last_tick("$7.00 × 11x = $77") == Tick::open);
}

}  // namespace rl::test
