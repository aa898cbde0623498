// The data of an invented company, for tests that are not about data.
#pragma once

namespace rl::test {

// Revenue $12.0B [Filing], P/E 20.0x [Calc], operating margin 15.0% [Calc], and EV/EBITDA excluded.
constexpr const char* acme_data = R"({
  "ticker": "ACME", "company_name": "Acme Tools", "currency": "USD",
  "validated_metrics": {
    "revenue": {"value": 12.0, "unit": "billions", "grade": "A", "tag": "[Filing]"},
    "pe_ratio": {"value": 20.0, "unit": "x", "grade": "A", "tag": "[Calc]"},
    "operating_margin": {"value": 15.0, "unit": "percent", "grade": "A", "tag": "[Calc]"},
    "ev_ebitda": {"value": null, "grade": "D"}
  }
})";

constexpr const char* acme_disclaimer = "This note is not investment advice.";

}  // namespace rl::test
