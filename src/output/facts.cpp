#include "output/facts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <vector>

#include "data/inspect.hpp"
#include "data/json.hpp"
#include "facts/key_words.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::size_t widest_column = 44;
constexpr std::size_t places_shown = 3;

std::string name_of(const Company& company) {
  return company.ticker.empty() && !company.names.empty() ? company.names.front() : company.ticker;
}

std::string scale_text(double scale) {
  static const std::map<double, std::string> words = {
      {1, ""}, {1e3, " thousand"}, {1e6, " million"}, {1e9, " billion"}, {1e12, " trillion"}};
  const auto found = words.find(scale);
  return found != words.end() ? found->second : fmt::format(" × {:.15g}", scale);
}

// Prices and multiples have no scale to leave out.
bool has_open_unit(const Fact& fact) {
  if (!fact.value || fact.scale) return false;
  const Metric* metric = metric_named_in(fact.key);
  return metric == nullptr || (metric->measure != Measure::per_share &&
                               metric->measure != Measure::multiple && metric->measure != Measure::number);
}

// As stored, so that it can be found in the file, with all that is known of its unit.
std::string value_text(const Fact& fact) {
  if (!fact.value) return fact.excluded ? "excluded" : "no value";
  std::string text = fmt::format("{:.15g}{}", *fact.value, scale_text(fact.scale.value_or(1)));
  if (fact.kind == Kind::percent) text += "%";
  if (fact.kind == Kind::points) text += " points";
  if (fact.kind == Kind::multiple) text += "x";
  if (!fact.currency.empty()) text += " " + fact.currency;
  return has_open_unit(fact) ? text + " ?" : text;
}

std::string period_text(const Fact& fact) {
  if (fact.period.empty() || fact.period_end.empty() || fact.period == fact.period_end)
    return fact.period.empty() ? fact.period_end : fact.period;
  return fact.period + " to " + fact.period_end;
}

std::string fact_lines(const Facts& facts, std::size_t file, const TextStyle& style) {
  using Row = std::array<std::string, 4>;
  std::vector<Row> rows;
  std::array<std::size_t, 3> widths{};
  for (const Fact& fact : facts.facts) {
    if (fact.file != file) continue;
    const std::string owner = facts.companies.size() > 1 ? name_of(facts.companies[fact.company]) : "";
    const Row& row = rows.emplace_back(Row{printable(owner.empty() ? fact.key : owner + " " + fact.key),
                                           printable(period_text(fact)), printable(value_text(fact)),
                                           printable(fact.path)});
    for (std::size_t at = 0; at < widths.size(); ++at)
      widths.at(at) = std::max(widths.at(at), std::min(display_width(row.at(at)), widest_column));
  }
  std::string text;
  for (const Row& row : rows) {
    for (std::size_t at = 0; at < widths.size(); ++at) {
      if (widths.at(at) == 0) continue;
      text += "  " + row.at(at) +
              std::string(widths.at(at) - std::min(widths.at(at), display_width(row.at(at))), ' ');
    }
    text += "  " + paint(row.back(), Color::dim, style) + "\n";
  }
  return text;
}

// Each lost figure has a line. What was never a figure is counted by its reason.
std::string note_lines(const Facts& facts, std::size_t file, const TextStyle& style) {
  std::string text;
  std::map<std::string_view, std::vector<std::string>> passed;
  for (const DataNote& note : facts.notes) {
    if (note.file != file) continue;
    if (!note.is_loss) passed[note.reason].push_back(note.path);
    if (note.is_loss) {
      text += fmt::format("  {} {}\n", paint("not used:", Color::yellow, style),
                          printable(note.path.empty() ? note.reason : note.path + ": " + note.reason));
    }
  }
  for (const auto& [reason, paths] : passed) {
    const std::size_t shown = std::min(paths.size(), places_shown);
    std::string places = join(std::span(paths).first(shown), ", ");
    if (shown < paths.size()) places += " and " + grouped(paths.size() - shown) + " more";
    text += fmt::format("  {} {}{}\n", paint("passed over:", Color::dim, style), printable(reason),
                        places.empty() ? "" : " (" + printable(places) + ")");
  }
  return text;
}

std::string company_line(const Company& company) {
  std::vector<std::string> parts = company.names;
  parts.insert(parts.begin(), name_of(company).empty() ? "not named" : company.ticker);
  parts.push_back(company.currency);
  if (!company.analysis_date.empty()) parts.push_back("as of " + company.analysis_date);
  if (company.fiscal_year_end != 0)
    parts.push_back(fmt::format("year ends in month {}", company.fiscal_year_end));
  std::erase(parts, "");
  return fmt::format("{}: {}\n", company.is_peer ? "Peer" : "Company", printable(join(parts, ", ")));
}

Value text_or_null(const std::string& text) { return text.empty() ? Value() : Value(text); }

Value fact_value(const Fact& fact, const Facts& facts) {
  const Company& company = facts.companies[fact.company];
  return Value::object({{"metric", fact.key},
                        {"entity", name_of(company)},
                        {"period", text_or_null(fact.period)},
                        {"period_end", text_or_null(fact.period_end)},
                        {"value", value_or_null(fact.value)},
                        {"scale", value_or_null(fact.scale)},
                        {"kind", name_of(fact.kind)},
                        {"currency", text_or_null(fact.currency)},
                        {"excluded", fact.excluded},
                        {"file", facts.files[fact.file]},
                        {"path", fact.path}});
}

}  // namespace

std::string facts_text(const Facts& facts, const TextStyle& style) {
  std::string text;
  for (std::size_t file = 0; file < facts.files.size(); ++file) {
    const auto count = static_cast<std::size_t>(std::ranges::count(facts.facts, file, &Fact::file));
    text += fmt::format("{}: {}, {}\n", paint(printable(facts.files[file]), Color::bold, style),
                        facts.formats[file], counted(count, "figure"));
    if (!style.quiet) text += fact_lines(facts, file, style);
    text += note_lines(facts, file, style) + "\n";
  }
  for (const Company& company : facts.companies) text += company_line(company);
  const bool has_open = std::ranges::any_of(facts.facts, has_open_unit);
  if (has_open && !style.quiet)
    text +=
        "? The file gives no unit. A total's scale, or fraction against percent, is settled from the "
        "report.\n";
  return text;
}

std::string facts_json(const Facts& facts) {
  Value files = Value::array();
  for (std::size_t file = 0; file < facts.files.size(); ++file)
    files.push(Value::object({{"path", facts.files[file]}, {"format", facts.formats[file]}}));
  Value companies = Value::array();
  for (const Company& company : facts.companies) {
    companies.push(Value::object({{"ticker", text_or_null(company.ticker)},
                                  {"names", company.names},
                                  {"currency", text_or_null(company.currency)},
                                  {"analysis_date", text_or_null(company.analysis_date)},
                                  {"peer", company.is_peer}}));
  }
  Value list = Value::array();
  for (const Fact& fact : facts.facts) list.push(fact_value(fact, facts));
  Value notes = Value::array();
  for (const DataNote& note : facts.notes) {
    notes.push(Value::object({{"file", facts.files[note.file]},
                              {"path", note.path},
                              {"reason", note.reason},
                              {"lost", note.is_loss}}));
  }
  Value whole = Value::object({{"version", 1}, {"files", files}, {"companies", companies}});
  whole.append("facts", std::move(list));
  whole.append("passed_over", std::move(notes));
  return to_json(whole, one_line) + "\n";
}

}  // namespace rl
