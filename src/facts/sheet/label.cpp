#include "facts/sheet/label.hpp"

#include <algorithm>
#include <map>
#include <vector>

#include "data/embedded.hpp"
#include "facts/entry.hpp"
#include "facts/series.hpp"
#include "language/tokens.hpp"
#include "quantity/scan_period.hpp"
#include "text/strings.hpp"

namespace rl::sheet {
namespace {

constexpr std::size_t longest_label = 200;
constexpr auto npos = std::string_view::npos;

using Lists = std::map<std::string_view, Phrases>;

Lists lists_in(const Value& table) {
  Lists lists;
  for (const Member& list : table.members()) {
    if (list.value.is_array()) lists.emplace(list.key, Phrases(list.value));
  }
  return lists;
}

const Value& all_words() { return embedded_value("facts/sheet/words.toml"); }

std::vector<std::string_view> split_at_any(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = std::min(text.find_first_of(separators, at), text.size());
    if (const std::string_view part = trim(text.substr(at, end - at)); !part.empty()) parts.push_back(part);
    at = end + 1;
  }
  return parts;
}

std::string_view without_ornaments(std::string_view text) {
  for (const Value& mark : all_words()["operations"].items()) {
    const std::size_t size = mark.text().size();
    if (text.size() > size && text[size] == ' ' && equals_ignoring_case(text.substr(0, size), mark.text()))
      text.remove_prefix(size + 1);
  }
  while (text.starts_with('*')) text.remove_prefix(1);
  while (text.ends_with("→") || text.ends_with("↓")) text.remove_suffix(3);
  return text.substr(0, text.find_last_not_of(" :*->") + 1);
}

bool take_unit(std::string_view text, Label& label) {
  const auto unit = unit_named(text);
  if (!unit || unit->kind == Kind::duration || label.has_unit()) return false;
  label.unit = *unit;
  return true;
}

// "(FY2025, NZD M)" leaves "(FY2025)".
std::string without_bracketed_unit(std::string words, Label& label) {
  for (std::size_t open = words.find_first_of("(["); open != npos;
       open = words.find_first_of("([", open + 1)) {
    const std::size_t close = words.find_first_of(")]", open);
    if (close == npos) break;
    std::vector<std::string> kept;
    for (const std::string_view part :
         split_at_any(std::string_view(words).substr(open + 1, close - open - 1), ",;")) {
      const auto pence = pence_in(part, words);
      if (pence) label.unit = *pence;
      if (!pence && !take_unit(part.substr(part.starts_with('#') ? 1 : 0), label)) kept.emplace_back(part);
    }
    if (label.has_unit())
      return tidy(words.replace(open, close - open + 1, kept.empty() ? " " : "(" + join(kept, ", ") + ")"));
  }
  return words;
}

// "Revenue, $m", "Sales in millions", "Margin %"; but not "Class B", "Diluted shares" or "Current ratio".
std::string without_closing_unit(std::string words, Label& label) {
  for (std::size_t at = words.find(' ', 1); at != npos && !label.has_unit(); at = words.find(' ', at + 1)) {
    const std::string_view tail = std::string_view(words).substr(at + 1);
    const auto unit =
        is_digit(words[at - 1]) || words_for("shares").found_in(tail) ? std::nullopt : parse_unit(tail);
    const bool is_evident = unit && (unit->kind == Kind::money || unit->kind == Kind::percent ||
                                     tail == "x" || (unit->kind == Kind::plain && tail.size() > 1));
    if (is_evident && take_unit(tail, label)) return words.substr(0, words.find_last_not_of(" ,-", at) + 1);
  }
  return words;
}

void find_periods(Label& label) {
  std::string words = label.words;
  std::ranges::replace(words, '_', ' ');
  // "Q4-30" is "Q4'30".
  if (words.size() == 5 && words[2] == '-' && contains(words.substr(0, 2), "Q") && is_digit(words[3]) &&
      is_digit(words[4]))
    words[2] = '\'';
  std::string undated;
  for (std::size_t at = 0; at < words.size();) {
    const bool opens = at == 0 || (is_ascii(words[at - 1]) && !is_alnum(words[at - 1]));
    auto found = opens ? scan_period(words, at) : std::nullopt;
    if (Cursor cursor{words, at}; opens && !found && cursor.take_any_word({"ttm", "ltm", "ntm"}))
      found = {{.kind = PeriodKind::trailing}, cursor.at};
    if (!found) {
      undated += words[at++];
      continue;
    }
    const bool trails = found->period.kind == PeriodKind::trailing && label.period.kind == PeriodKind::year;
    if (label.period_text.empty() || trails) {
      label.period = found->period;
      label.period_text = words.substr(at, found->end - at);
    }
    at = found->end;
  }
  if (label.period_text.empty())
    undated = label.words;
  else
    std::ranges::replace_if(undated, [](char c) { return contains("()[],", {&c, 1}); }, ' ');
  label.undated = bare(undated).empty() ? "" : tidy(undated);
}

std::string_view dependent_name(const Label& label) {
  static const Lists lists = lists_in(all_words()["dependents"]);
  std::string words = label.undated;
  std::ranges::replace_if(words, [](char c) { return contains("%(),.", {&c, 1}); }, ' ');
  words = tidy(words);
  const bool shows_percent = contains(label.words, "%");
  for (const auto& [name, phrases] : lists) {
    if (phrases.is(words) && (shows_percent || !label.names_metric || name == "margin")) return name;
  }
  return {};
}

void find_meaning(Label& label) {
  static const Lexer lexer{BuiltInVocabulary::lexicon()};
  std::string words = label.words;
  std::ranges::replace(words, '_', ' ');
  const Metric* metric = nullptr;
  bool has_other_words = false;
  for (const Token& token : lexer.read(words, {0, words.size()}, {}, true).tokens) {
    label.is_known |= token.names_metric() || token.is(Role::qualifier, Role::scenario);
    const auto senses = token.names_metric() ? std::span(token.term->senses) : std::span<const Sense>();
    const auto firm = std::ranges::find(senses, false, &Sense::loose);
    has_other_words |= firm == senses.end() ? !token.is(Role::filler, Role::qualifier) : metric != nullptr;
    if (firm != senses.end()) metric = firm->metric;
  }
  label.names_metric = metric != nullptr;
  label.is_metric = label.names_metric && !has_other_words;
  const bool is_total = metric != nullptr && metric->measure == Measure::total;
  const bool is_open = metric == nullptr || metric->measure == Measure::any;
  label.is_count = label.is_metric ? metric->measure == Measure::count : words_for("shares").is(words);
  // "Taxes (28%)" and "Terminal value (exit multiple)" only say how they were worked out.
  const std::size_t open = words.find(" (");
  const std::string_view remark = open == npos ? "" : std::string_view(words).substr(open);
  if (std::ranges::any_of(remark, is_digit) || words_for("workings").found_in(remark)) words.resize(open);
  label.is_amount = (is_total || (is_open && words_for("amounts").found_in(words))) &&
                    !words_for("unscaled").found_in(words) && !contains(words, "%") && !contains(words, "/");
}

}  // namespace

Label read_label(std::string_view text) {
  Label label{.text = tidy(text)};
  if (label.text.size() > longest_label) return label;
  const std::string_view plain = without_ornaments(label.text);
  label.field = field_named(tidy(plain.substr(0, plain.find_first_of("(["))), Level::entry);
  const bool may_be_name = label.field != Field::none || words_for("shares").opens(plain) ||
                           (plain.size() == 1 && is_letter(plain[0]) && plain != "x");
  if (!may_be_name && take_unit(plain, label)) return label;
  label.words = without_closing_unit(without_bracketed_unit(std::string(plain), label), label);
  find_periods(label);
  find_meaning(label);
  label.dependent = dependent_name(label);
  if (!label.dependent.empty() && label.words.starts_with('%')) label.unit = {.kind = Kind::percent};
  return label;
}

std::optional<ScaleNote> scale_note_in(std::string_view text) {
  auto note = read_scale_note(text);
  if (note) note->amounts.currency = currency_as_written(note->amounts.currency, text);
  return note;
}

std::optional<Unit> unit_named(std::string_view text) {
  auto unit = parse_unit(text);
  if (unit && text.ends_with('t')) unit = read_unit(text, {});
  if (unit) unit->currency = currency_as_written(unit->currency, text);
  return unit;
}

int months_named_in(std::string_view words) {
  if (words_for("part_years").found_in(words)) return part_of_year;
  return words_for("quarters").found_in(words) ? 3 : unknown_span;
}

const Phrases& words_for(std::string_view list) {
  static const Lists lists = lists_in(all_words());
  return lists.at(list);
}

std::string spaced(std::string_view first, std::string_view second) {
  return std::string(first).append(first.empty() || second.empty() ? "" : " ").append(second);
}

}  // namespace rl::sheet
