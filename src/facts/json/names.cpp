#include "facts/json/names.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "data/embedded.hpp"
#include "facts/fields.hpp"
#include "facts/key_words.hpp"
#include "text/strings.hpp"

namespace rl::json {
namespace {

constexpr std::size_t most_kept_names = 2;

bool is_listed(std::string_view list, std::string_view word) { return lists(words()[list], word); }

Says what_it_says(const std::string& key) {
  constexpr auto own =
      std::to_array<std::pair<std::string_view, Says>>({{"ticker", Says::ticker},
                                                        {"company", Says::company},
                                                        {"label", Says::label},
                                                        {"year", Says::year},
                                                        {"period", Says::period},
                                                        {"day", Says::day},
                                                        {"statement_currency", Says::statement_currency}});
  constexpr auto shared = std::to_array<std::pair<Field, Says>>({{Field::ticker, Says::ticker},
                                                                 {Field::company, Says::company},
                                                                 {Field::metric, Says::metric},
                                                                 {Field::year, Says::year},
                                                                 {Field::period, Says::period},
                                                                 {Field::period_end, Says::day},
                                                                 {Field::as_of, Says::day},
                                                                 {Field::unit, Says::unit},
                                                                 {Field::currency, Says::currency}});
  if (key == "name") return Says::name;
  for (const auto& [list, says] : own) {
    if (lists(words()["fields"][list], key)) return says;
  }
  const auto* found =
      std::ranges::find(shared, field_named(key, Level::entry), &std::pair<Field, Says>::first);
  return found == shared.end() ? Says::nothing : found->second;
}

void append_word(std::string& key, std::string_view word) {
  if (!key.empty() && !word.empty()) key += '_';
  key += word;
}

// "20", "3m", "5y".
bool is_count_of_time(std::string_view word) {
  if (word.size() > 1 && contains("dwmy", word.substr(word.size() - 1))) word.remove_suffix(1);
  return std::ranges::all_of(word, is_digit);
}

// "05. price" is a numbered field.
std::string_view unnumbered(std::string_view name) {
  const std::size_t digits = name.find_first_not_of("0123456789");
  return digits > 0 && digits <= 2 && name.substr(digits).starts_with(". ") ? name.substr(digits + 2) : name;
}

void read_core(std::string key, Name& name) {
  for (const Value& phrase : words()["heading_phrases"].items()) {
    if (const std::size_t at = key.find(phrase.text()); at != std::string::npos) {
      key.erase(at, phrase.text().size());
      name.is_heading = true;
    }
  }
  for (const std::string_view word : split(key, '_')) {
    const auto months = words()["spans"][word].number();
    if (months) name.months = static_cast<int>(*months);
    if (months || is_listed("headings", word) || is_listed("wrappers", word)) {
      name.is_heading = true;
    } else {
      append_word(name.core, word);
    }
  }
  if (is_listed("heading_names", name.core)) {
    name.is_heading = true;
    name.topic = std::exchange(name.core, {});
  }
}

// Builds a key from its field outwards.
class KeyBuilder {
 public:
  void add(const Step& step) {
    const Name& name = *step.name;
    if (name.is_wrapper) return;
    const bool is_parent = depth_++ == 1;
    if (key_.text.empty()) {
      is_bare_ = name.is_known || name.is_part;
      return take(name, name.text);
    }
    const bool repeats = has_words(name.core);
    if (step.is_label) return take(name, name.text);
    if (is_parent && name.is_rate && !has_rate_ && (is_bare_ || !name.is_heading)) return follow_with(name);
    if (needs_subject_ && !has_words(name.topic)) return take(name, name.topic);
    const bool is_other_metric = name.metric != nullptr && has_metric_;
    const bool names_whole = is_parent && name.metric != nullptr && !has_metric_;
    const bool is_plain = !name.is_heading && !name.is_rate && !step.is_muted && !is_other_metric;
    if (!repeats && kept_ < most_kept_names && (is_plain || names_whole)) return take(name, name.core);
    if (!has_words(name.scope)) key_.text = name.scope + "_" + key_.text;
    key_.spare.push_back(name.text);
    key_.is_whole &=
        repeats || step.is_muted || (!name.scope.empty() && !name.has_rate && name.metric == nullptr);
  }

  Key finish() { return std::move(key_); }

 private:
  bool has_words(std::string_view text) const {
    return text.empty() || contains("_" + normal_key(key_.text) + "_", "_" + normal_key(text) + "_");
  }

  void take(const Name& name, const std::string& text) {
    if (!key_.text.empty()) ++kept_;
    key_.text = key_.text.empty() ? text : text + "_" + key_.text;
    needs_subject_ &= name.is_part;
    has_metric_ |= name.metric != nullptr;
    has_rate_ |= name.has_rate;
  }

  void follow_with(const Name& rate) {
    key_.text += "_" + rate.core;
    needs_subject_ &= metric_named_in(key_.text) == nullptr;
    has_rate_ = true;
  }

  Key key_;
  std::size_t depth_ = 0;
  std::size_t kept_ = 0;
  bool needs_subject_ = true;
  bool is_bare_ = false;  // the field is one term of the vocabulary
  bool has_metric_ = false;
  bool has_rate_ = false;
};

}  // namespace

const Value& words() {
  static const Value& table = embedded_value("facts/json/words.toml");
  return table;
}

Name read_name(std::string_view written) {
  Name name{.text = split_camel_case(unnumbered(tidy(written)))};
  const std::string key = normal_key(name.text);
  const std::vector<std::string_view> parts = split(key, '_');
  const auto any_in = [](std::span<const std::string_view> among, std::string_view list) {
    return std::ranges::any_of(among, [&](std::string_view word) { return is_listed(list, word); });
  };
  const auto all_in = [](std::span<const std::string_view> among, std::string_view list) {
    return std::ranges::all_of(among, [&](std::string_view word) { return is_listed(list, word); });
  };
  name.when = period_in_key(tidy(written));
  if (name.when) return name;

  name.says = what_it_says(key);
  name.metric = metric_named_in(name.text);
  read_core(key, name);
  // "stock_price" and "book_value" are metrics, whatever their words are elsewhere.
  std::string spaced = key;
  std::ranges::replace(spaced, '_', ' ');
  name.is_known = BuiltInVocabulary::lexicon().knows(spaced);
  if (name.metric != nullptr && !name.core.empty() && name.is_known) name.is_heading = false;
  if (!name.is_heading) name.core = name.text;
  if (name.topic.empty()) name.topic = name.core;

  for (const std::string_view word : parts) {
    if (is_listed("scopes", word)) append_word(name.scope, word);
    if (word != "range" && std::ranges::count(parts, "range") > 0) append_word(name.range_of, word);
  }
  // "bear_case" and "growth_projections" say no more of what is under them than their scope does.
  if (!name.scope.empty() && std::ranges::all_of(parts, [](std::string_view word) {
        return is_listed("scopes", word) || is_listed("rates", word) || word == "case";
      })) {
    name.is_heading = true;
  }
  name.is_wrapper = key.empty() || all_in(parts, "wrappers");
  name.is_part = name.metric == nullptr && std::ranges::all_of(parts, [](std::string_view word) {
                   return is_listed("parts", word) || is_listed("rates", word) || is_count_of_time(word);
                 });
  name.is_rate =
      name.metric == nullptr && all_in(split(normal_key(name.core), '_'), "rates") && !name.core.empty();
  name.has_rate = any_in(parts, "rates");
  name.holds_peers = any_in(parts, "peers");
  name.holds_segments = any_in(parts, "segments");
  name.holds_owner = any_in(parts, "owners");
  name.is_bookkeeping =
      !name.is_wrapper &&
      (field_named(key, Level::entry) == Field::bookkeeping || lists(words()["bookkeeping"]["names"], key) ||
       parts.front() == "date" ||
       (lists(words()["bookkeeping"]["endings"], parts.back()) && !key.ends_with("_to_date")));
  return name;
}

Key key_of(std::span<const Step> steps) {
  KeyBuilder builder;
  std::for_each(steps.rbegin(), steps.rend(), [&](const Step& step) { builder.add(step); });
  return builder.finish();
}

bool has_shape_of_ticker(std::string_view text) {
  const std::size_t mark = text.find_last_of(".-");
  if (mark == std::string_view::npos) return looks_like_ticker(text);
  const std::string_view stem = text.substr(0, mark);
  const std::string_view suffix = text.substr(mark + 1);
  return !stem.empty() && stem.size() <= 12 && !suffix.empty() && suffix.size() <= 2 &&
         std::ranges::all_of(suffix, is_upper) &&
         std::ranges::all_of(stem, [](char c) { return is_upper(c) || is_digit(c) || c == '-' || c == '&'; });
}

}  // namespace rl::json
