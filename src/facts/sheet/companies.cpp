#include "facts/sheet/companies.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "facts/company.hpp"
#include "facts/sheet/label.hpp"
#include "language/lexicon.hpp"
#include "text/paths.hpp"
#include "text/strings.hpp"

namespace rl::sheet {
namespace {

std::string_view stem_of(std::string_view ticker) { return ticker.substr(0, ticker.find('.')); }

std::string_view first_word(std::string_view text) { return text.substr(0, text.find_first_of(" _-")); }

// What a ticker's column holds is a ticker, whatever it looks like.
std::string tidy_ticker(std::string_view text) {
  const std::string ticker = ticker_in(to_upper(text));
  return ticker.empty() ? plain_ticker(bare(text)) : ticker;
}

// "Acme" and "Acme Tools Inc.".
bool begins_other(std::string_view a, std::string_view b) {
  const std::string first = name_key(a);
  const std::string second = name_key(b);
  return !bare(a).empty() && !bare(b).empty() && (first.starts_with(second) || second.starts_with(first));
}

}  // namespace

std::string ticker_in(std::string_view text) {
  text = trim(text.substr(0, text.find(" (")));
  text = bare(text.substr(text.find(':') + 1));
  const std::vector<std::string_view> words = split(text, ' ');
  if (words.empty()) return {};
  const bool has_market =
      words.size() > 1 && words[1].size() == 2 && std::ranges::all_of(words[1], is_upper) &&
      (words.size() == 2 || (words.size() == 3 && equals_ignoring_case(words[2], "equity")));
  const std::string_view stem = stem_of(words[0]);
  const std::string_view market = words[0].substr(std::min(stem.size() + 1, words[0].size()));
  const bool is_code =
      stem.size() >= 4 && std::ranges::all_of(stem, is_digit) && (has_market || !market.empty());
  const bool is_ticker = (words.size() == 1 || has_market) &&
                         (is_code || words.size() == 3 || looks_like_ticker(stem)) &&
                         std::ranges::all_of(market, is_upper);
  return is_ticker ? std::string(words[0]) : std::string();
}

Companies::Companies(DataReading& reading) : reading_(reading), companies_(reading.found.companies) {
  companies_.emplace_back();
}

void Companies::describe(const std::string& field, const std::string& value, const std::string& path) {
  const std::string key = normal_key(field);
  if (fields_.has(key) || is_blank_text(value)) return;
  Value one = Value::object();
  one.set(key, field_named(key, Level::company) == Field::ticker ? tidy_ticker(value) : value);
  reading_.attempt(path, [&] {
    DataReading trial{.file = reading_.file};
    read_company(one, Fields(one, Level::company, {}), {}, trial);
    fields_.set(key, one[key]);
  });
}

void Companies::read_title(std::string_view title) {
  title_words_.emplace_back(first_word(title));
  const std::size_t open = title.find('(');
  const std::size_t close = title.find(')');
  if (!titled_.ticker.empty() || close == std::string_view::npos || close < open || contains(title, "="))
    return;
  const std::string ticker = ticker_in(title.substr(open + 1, close - open - 1));
  std::string_view name = trim(title.substr(0, open));
  for (const std::string_view mark : {" - ", " – ", " — ", ": ", "| "}) {
    if (const std::size_t at = name.rfind(mark); at != std::string_view::npos)
      name.remove_prefix(at + mark.size());
  }
  if (ticker.empty() || name.empty() || BuiltInVocabulary::lexicon().knows(ticker) || parse_unit(ticker) ||
      words_for("not_tickers").is(ticker) || words_for("methods").found_in(name) ||
      read_label(name).names_metric)
    return;
  titled_ = {.ticker = ticker, .names = {std::string(name)}};
}

std::size_t Companies::named(std::string_view written, std::string_view name, bool listed) {
  std::string ticker = tidy_ticker(written);
  if (const std::size_t open = name.rfind(" ("); ticker.empty() && open != std::string_view::npos) {
    ticker = ticker_in(name.substr(open + 2));
    if (!ticker.empty()) name = name.substr(0, open);
  }
  if (ticker.empty()) ticker = ticker_in(name);
  if (ticker.empty() && name.empty()) return subject;
  has_list_ |= listed;
  const std::string by_name = "name " + fold(name);
  auto known = places_.find(ticker);
  if (known == places_.end()) known = places_.find(by_name);
  const bool is_new =
      known == places_.end() || (!ticker.empty() && !companies_[known->second].ticker.empty() &&
                                 companies_[known->second].ticker != ticker);
  const std::size_t place = is_new ? companies_.size() : known->second;
  if (is_new) companies_.push_back({.is_peer = true});
  Company& company = companies_[place];
  company.is_peer &= !listed;
  if (company.ticker.empty()) company.ticker = ticker;
  if (!ticker.empty()) places_.emplace(ticker, place);
  if (!name.empty() && places_.emplace(by_name, place).second && ticker_in(name) != ticker)
    company.names.emplace_back(name);
  if (is_nameless(company)) company.names.emplace_back(name);
  return place;
}

void Companies::complete_subject() {
  DataReading own{.file = reading_.file};
  read_company(fields_, Fields(fields_, Level::company, reading_.file), {}, own);
  Company& company = companies_[subject] = own.found.companies.front();
  if (company.ticker.empty() && (company.names.empty() || !titled_.ticker.empty()))
    company.ticker = titled_.ticker;
  if (company.names.empty() && company.ticker == titled_.ticker) company.names = titled_.names;
  if (std::string code = with_leading_zeros(company.ticker); code != company.ticker)
    company.names.push_back(std::move(code));
}

std::size_t Companies::find_subject() const {
  const Company& own = companies_[subject];
  std::vector<std::string> names = own.names;
  if (!own.ticker.empty()) names.emplace_back(stem_of(own.ticker));
  if (is_nameless(own)) {
    names = title_words_;
    names.emplace_back(stem_of(first_word(file_name(reading_.file))));
  }
  const auto has_ticker = [&](const Company& other) {
    return !other.ticker.empty() && std::ranges::count(names, stem_of(other.ticker)) > 0;
  };
  const auto has_name = [&](const Company& other) {
    return (other.ticker.empty() || own.ticker.empty()) && !other.names.empty() &&
           std::ranges::any_of(
               names, [&](const std::string& name) { return begins_other(name, other.names.front()); });
  };
  auto found = std::find_if(companies_.begin() + 1, companies_.end(), has_ticker);
  if (found == companies_.end()) found = std::find_if(companies_.begin() + 1, companies_.end(), has_name);
  return found == companies_.end() ? subject : static_cast<std::size_t>(found - companies_.begin());
}

// Figures of a nameless company cannot stand beside other companies', so these become "Bolt P/E".
void Companies::name_peers_in_keys(const std::vector<Fact*>& facts) {
  const auto name_of = [](const Company& peer) {
    return peer.names.empty() ? peer.ticker : peer.names.front();
  };
  for (Fact* fact : facts) {
    if (fact->company != subject) fact->key = spaced(name_of(companies_[fact->company]), fact->key);
    fact->company = subject;
  }
  companies_.resize(1);
}

void Companies::settle(const std::vector<Fact*>& facts) {
  complete_subject();
  const bool has_own = std::ranges::any_of(
      facts, [](const Fact* fact) { return fact->company == subject && !fact->key.starts_with("peer "); });
  if (is_nameless(companies_[subject]) && (!has_own || has_list_)) {
    for (Company& company : companies_) company.is_peer = false;
    return;
  }
  if (const std::size_t same = find_subject(); same != subject) {
    Company& own = companies_[subject];
    if (own.ticker.empty()) own.ticker = companies_[same].ticker;
    std::ranges::copy(companies_[same].names, std::back_inserter(own.names));
    companies_.erase(companies_.begin() + static_cast<std::ptrdiff_t>(same));
    for (Fact* fact : facts)
      fact->company = fact->company == same ? subject : fact->company - (fact->company > same ? 1 : 0);
  }
  if (is_nameless(companies_[subject])) name_peers_in_keys(facts);
}

}  // namespace rl::sheet
