#include "support/sound_runs.hpp"

#include "data/json.hpp"
#include "document/word_files.hpp"
#include "support/edit_json.hpp"
#include "support/paths.hpp"
#include "text/files.hpp"
#include "text/strings.hpp"
#include "workflows/gate/gate.hpp"
#include "workflows/gate/policy.hpp"

namespace rl::test {
namespace {

std::string stored(const std::string& name) {
  return read_file(project_path("tests/workflows/gate/" + name));
}

std::string heading(const std::string& text) { return para(run(text), "<w:outlineLvl w:val=\"0\"/>"); }

std::string row(const std::vector<std::string>& texts) {
  std::string cells;
  for (const std::string& text : texts) cells += cell(run(text));
  return cells;
}

std::string memo() {
  std::string body =
      para(run("Quillmax Instruments (QLMX)")) + para(run("Date: 2026-02-10  |  Price: $80.00")) +
      para(run("Verdict: Neutral  |  R/R Score: 2.50")) + heading("Executive Summary") +
      table({row({"Current Price", "$80.00 [Portal]"}), row({"Base Case Target", "$88.00 [Calc]"}),
             row({"P/E", "25.0x [Portal]"})}) +
      heading("1. Investment Scenarios") +
      table({row({"Measure", "Bull", "Base", "Bear"}), row({"Probability", "25%", "50%", "25%"}),
             row({"Price Target", "$104.00", "$88.00", "$64.00"}),
             row({"Implied Return", "+30.0%", "+10.0%", "-20.0%"})});
  for (const char* title : {"2. Business Overview", "3. Financial Performance", "4. Valuation",
                            "5. Variant View", "6. Risk Analysis", "7. Peer Comparison", "8. Management",
                            "9. Quality of Earnings", "10. What Would Make Me Wrong", "Appendix"})
    body += heading(title) + para(run("Orders have grown while prices have held."));
  return body + para(run("This memo is for information only and is not investment advice."));
}

Value sections_for(const std::string& mode) {
  const Value prose = "orders have grown for six quarters while prices have held";
  const Value risk = Value::object({{"risk", "a"}, {"mechanism", "b"}, {"financial_impact", "c"}});
  Value sections;
  for (const std::string& key : gate::policy("sections")[mode].texts()) sections.set(key, prose);
  sections.set("precision_risks", Value::array({risk, risk, risk}));
  return edited(sections, R"({
    "macro_context": {"structured": {"source": "FRED", "status": "unavailable", "grade": "D", "reason": "offline", "series": []}},
    "quality_of_earnings": {"narrative": "cash has matched earnings in each of the last six quarters"},
    "dcf_analysis": {"base": 96.4, "bull": 109.7, "bear": 91.85, "methodology": "ten years"},
    "analyst_coverage": {"price_target": 94.5}})");
}

Value deepened(Value analysis, const std::string& mode) {
  const Value more = parse_json(stored("pages/deep-analysis.json"), "deep-analysis.json");
  for (const auto& [key, value] : more.members()) analysis.set(key, value);
  analysis.find("valuation_bridge")
      ->set("reconciliation_logic", join(std::vector<std::string>(50, "word"), " "));
  analysis.set("sections", sections_for(mode));
  return analysis;
}

Value with_more_metrics(Value data) {
  Value& metrics = *data.find("validated_metrics");
  metrics.set("analyst_target_mean", edited(metrics["eps_ttm"], R"({"value": 94.5})"));
  metrics.set("net_margin", edited(metrics["fcf_yield"], R"({"value": -3.4})"));
  return edited(data, R"({"financials_quarterly": [
    {"period_end": "2025-09-30", "revenue": 310000000, "operating_income": 52400000},
    {"period_end": "2025-12-31", "revenue": 360000000, "operating_income": 61800000}]})");
}

}  // namespace

SoundRun::SoundRun(char mode, const std::string& ticker) : mode_(mode) {
  const std::string page = mode == 'A'   ? "briefing"
                           : mode == 'B' ? "comparison"
                           : mode == 'C' ? "dashboard"
                                         : "earnings";
  page_ = replaced(mode == 'D' ? memo() : stored("pages/" + page + ".html"), "QLMX", ticker);
  report_name_ = letters_and_digits(ticker) + (mode == 'B' ? "_VRNT_" : "_") + mode +
                 (mode == 'E' ? "_preview_KO" : "_EN") +
                 (mode == 'D' ? "_2026-02-10.docx" : "_2026-02-10.html");
  publish(page_);
  add_company(ticker);
  if (mode != 'B') return;
  add_company("VRNT");
  edit("VRNT/validated-data.json", R"({"validated_metrics.price_at_analysis.value": 40,
    "validated_metrics.pe_ratio.value": 12.5, "validated_metrics.diluted_shares.value": 100})");
  edit("VRNT/analysis-result.json", R"({"price_at_analysis": 40, "key_metrics.pe_ratio.value": 12.5,
    "scenarios.bull.target": 56, "scenarios.bull.return_pct": 40, "scenarios.base.target": 46,
    "scenarios.base.return_pct": 15, "scenarios.bear.target": 32, "rr_score": 3.5, "verdict": "Overweight"})");
}

void SoundRun::add_company(const std::string& ticker) const {
  if (mode_ == 'E') {
    write(ticker + "/analysis-result.json", replaced(stored("pages/earnings-analysis.json"), "QLMX", ticker));
    return;
  }
  const std::string mode(1, mode_);
  for (const std::string name : {"research-plan.json", "validated-data.json", "analysis-result.json"}) {
    Value file = parse_json(replaced(stored("run/QLMX/" + name), "QLMX", ticker), name);
    file.set("output_mode", mode);
    if (mode_ == 'B') file.erase("company_name");
    if (mode_ >= 'C' && file.has("scenarios")) file = deepened(file, mode);
    if (mode_ == 'C' && file.has("validated_metrics")) file = with_more_metrics(file);
    write(std::string(ticker).append("/").append(name), to_json(file));
  }
}

void SoundRun::publish(const std::string& page) const {
  write(report_name_, mode_ == 'D' ? word_file(page) : page);
}

void SoundRun::plant(const std::string& right, const std::string& wrong) const {
  publish(replaced(page_, right, wrong));
}

void SoundRun::edit(const std::string& name, const std::string& changes) const {
  write(name, to_json(edited(has(name) ? parse_json(read(name), name) : Value::object(), changes)));
}

Value SoundRun::gate(bool fix) const {
  return gate::run_gate({.run_folder = path(), .fix = fix}).front().report;
}

bool is_blocked(const Value& quality_report) {
  return quality_report["delivery_gate"]["result"].text() == "BLOCKED";
}

std::string complaints(const Value& quality_report) {
  std::string lines;
  for (const auto& [name, item] : quality_report["items"].members()) {
    for (const char* list : {"errors", "warnings"}) {
      for (const std::string& message : item[list].texts()) lines += message + "\n";
    }
  }
  return lines;
}

}  // namespace rl::test
