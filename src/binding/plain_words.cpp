#include "binding/plain_words.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <unordered_map>

#include "data/embedded.hpp"
#include "reading/evidence.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr auto list_names = std::to_array<std::string_view>(
    {"links", "labels", "present", "past", "topics", "remarks", "attributes", "identities", "sources",
     "judgements", "pointers", "documents", "disclaimers", "tables", "parts", "shifts"});

using WordLists = std::bitset<list_names.size()>;

WordLists lists_holding(std::string_view word) {
  static const auto table = [] {
    std::unordered_map<std::string_view, WordLists> read;
    for (std::size_t index = 0; index < list_names.size(); ++index) {
      for (const std::string_view entry :
           split(embedded_value("binding/plain_words.toml")[list_names.at(index)].text(), ','))
        read[trim(entry)].set(index);
    }
    return read;
  }();
  const auto as_written = [](std::string_view spelling) {
    const auto found = table.find(spelling);
    return found == table.end() ? WordLists() : found->second;
  };
  const bool is_plural = word.size() > 3 && word.ends_with('s');
  return as_written(word) | (is_plural ? as_written(word.substr(0, word.size() - 1)) : WordLists());
}

// The lists that hold a phrase whole, and those that hold each of its words.
class Listing {
 public:
  explicit Listing(std::string_view phrase) {
    const std::string lower = to_lower(phrase);
    whole_ = lists_holding(lower);
    if (!contains(lower, " ")) return;
    for (const std::string_view word : split(lower, ' ')) words_.push_back(lists_holding(word));
  }

  bool is_in(std::initializer_list<WordList> lists) const {
    WordLists wanted;
    for (const WordList list : lists) wanted.set(static_cast<std::size_t>(list));
    const auto is_held = [&](WordLists holders) { return (holders & wanted).any(); };
    return is_held(whole_) || (!words_.empty() && std::ranges::all_of(words_, is_held));
  }

 private:
  WordLists whole_;
  std::vector<WordLists> words_;
};

// The tokenizer passes over scripts that it cannot read, and over marks that make a line no statement.
std::string_view unread_character(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    const auto [code, size] = character_at(text, at);
    const bool is_letter = (code >= 0xC0 && code < 0x2000 && code != U'×' && code != U'÷') ||
                           (code >= 0x3040 && code < 0xA000 && code != U'比');
    if (is_letter || code == '?' || code == U'≠') return text.substr(at, size);
    at += size;
  }
  return {};
}

void note(std::string_view& first, std::string_view word) {
  if (first.empty()) first = word;
}

bool is_punctuation(const Token& token) {
  return token.is(Role::comma, Role::stop, Role::colon, Role::slash, Role::open, Role::close,
                  Role::possessive) ||
         token.text == "&";
}

bool points_elsewhere(const Token& token) {
  return token.is(Role::scenario, Role::forecast, Role::assumption, Role::condition, Role::peer, Role::rival,
                  Role::quote);
}

}  // namespace

bool is_listed(std::string_view phrase, std::initializer_list<WordList> lists) {
  return Listing(phrase).is_in(lists);
}

void Said::add(const Said& more) {
  note(stray, more.stray);
  note(shift, more.shift);
  note(supposition, more.supposition);
  note(outlook, more.outlook);
  for (const auto flag : {&Said::names_metric, &Said::names_company, &Said::names_present, &Said::names_year,
                          &Said::names_part, &Said::is_past})
    this->*flag = this->*flag || more.*flag;
  qualifiers.insert(qualifiers.end(), more.qualifiers.begin(), more.qualifiers.end());
}

Sentence PlainReader::words_at(Place place) const {
  const Block& block = document_.blocks[place.block];
  Sentence sentence = lexer_.read(block.text, place.span, block.marks, true);
  sentence.block = place.block;
  return sentence;
}

Said PlainReader::read(Place place, Bearing bearing, std::initializer_list<WordList> lists) const {
  const Sentence sentence = words_at(place);
  return read(sentence, sentence.tokens, bearing, lists);
}

Said PlainReader::read(const Sentence& sentence, std::span<const Token> tokens, Bearing bearing,
                       std::initializer_list<WordList> lists) const {
  Said said{.stray = unread_character(sentence.span.of(sentence.block_text))};
  for (const Token& token : tokens) {
    const Listing listing(token.text);
    const bool is_allowed = listing.is_in(lists) || listing.is_in({WordList::links});
    said.is_past = said.is_past || listing.is_in({WordList::past});
    read_token(said, sentence, token, bearing, is_allowed);
  }
  return said;
}

void PlainReader::read_token(Said& said, const Sentence& sentence, const Token& token, Bearing bearing,
                             bool is_allowed) const {
  if (token.is(Role::company)) {
    said.names_company = said.names_company || token.term->company == fact_.company;
    if (token.term->company != fact_.company) note(said.shift, token.text);
  } else if (token.is(Role::metric)) {
    read_metric(said, token, bearing, is_allowed);
  } else if (token.is(Role::period)) {
    // The data's year may be a fiscal one.
    const bool is_by_calendar = to_lower(token.text).starts_with("calendar") || token.text.starts_with("CY");
    if (is_by_calendar || !read_period(said, token.period, bearing)) note(said.shift, token.text);
  } else if (token.is(Role::qualifier) && !(is_allowed && bearing == Bearing::setting)) {
    read_qualifier(said, *token.term->qualifier, token.text);
  } else if (token.is(Role::tag)) {
    if (!is_harmless_tag(sentence, token)) note(said.stray, token.text);
  } else if (token.is(Role::company_suffix) && &token != sentence.tokens.data() && said.names_company) {
    return;
  } else if (token.is(Role::numbering, Role::number) && token.term == nullptr && !is_allowed) {
    const bool numbers_line = &token == sentence.tokens.data() && token.is(Role::numbering);
    const bool is_amount = token.is(Role::number) && sentence.numbers[token.index].kind != Kind::plain;
    if (bearing == Bearing::name ? !numbers_line : is_amount && !said.names_any_metric)
      note(said.stray, token.text);
  } else if (!is_allowed && !is_punctuation(token)) {
    note(said.stray, token.text);
    const bool is_shift = is_listed(token.text, {WordList::shifts});
    if (points_elsewhere(token) || is_shift) note(said.shift, token.text);
    if (token.is(Role::scenario, Role::condition) || is_shift) note(said.supposition, token.text);
  }
}

void PlainReader::read_metric(Said& said, const Token& token, Bearing bearing, bool is_allowed) const {
  const std::vector<Sense>& senses = token.term->senses;
  const bool is_own = std::ranges::any_of(senses, [&](const Sense& sense) {
    return (sense.metric == &fact_.metric || sense.metric == fact_.metric.range) && !sense.loose;
  });
  said.names_metric = said.names_metric || is_own;
  said.names_any_metric = true;
  if (!senses.empty() && (senses.front().metric->outlook || senses.front().metric->range != nullptr))
    note(said.outlook, token.text);
  if (bearing == Bearing::setting) return;
  if (!is_own && !is_allowed) note(said.stray, token.text);
  if (token.period.kind != PeriodKind::none && !read_period(said, token.period, bearing))
    note(said.shift, token.text);
  for (const Qualifier* qualifier : token.term->implied) read_qualifier(said, *qualifier, token.text);
}

void PlainReader::read_qualifier(Said& said, const Qualifier& qualifier, std::string_view text) const {
  const std::vector<std::string>& wanted = fact_.description.qualifiers;
  const auto contradicts = [&](const Qualifier& usual) {
    return std::ranges::any_of(wanted, [&](const std::string& key) {
      const Qualifier* own = lexer_.lexicon.qualifier(key);
      return own != nullptr && own->family == usual.family;
    });
  };
  const auto reading = std::ranges::find(fact_.metric.readings, &qualifier, &Metric::Reading::written);
  const bool is_redundant = qualifier.key == "per_share" && fact_.metric.measure == Measure::per_share;
  for (const Qualifier* meant :
       reading == fact_.metric.readings.end() ? Qualifiers{&qualifier} : reading->meant) {
    if (std::ranges::find(wanted, meant->key) != wanted.end()) {
      said.qualifiers.emplace_back(meant->key);
    } else if (meant->usual ? contradicts(*meant) : !is_redundant) {
      note(said.shift, text);
    }
  }
}

// Whether the period is the fact's own or, in a setting, leaves it today's.
bool PlainReader::read_period(Said& said, const Period& period, Bearing bearing) const {
  const Period& own = fact_.description.period;
  const bool is_today = has_month(period) && period.year == fact_.today.year &&
                        period.part == fact_.today.part && (period.day == fact_.today.day || period.day == 0);
  if (has_month(period) && period.year == fact_.end.year && period.part == fact_.end.part &&
      !fact_.metric.market) {
    said.names_year = said.names_part = said.names_present = true;
    return true;
  }
  if (!is_dated(own)) {
    const bool is_trailing =
        period.kind == PeriodKind::trailing &&
        (own.kind == PeriodKind::trailing || fact_.metric.market || bearing == Bearing::setting);
    const bool is_present = period.kind == PeriodKind::current || is_today || is_trailing;
    said.names_present = said.names_present || is_present;
    return is_present ||
           (bearing == Bearing::setting && fact_.metric.market && period.year != 0 &&
            (period == fact_.latest || (period.year == fact_.today.year && !has_month(period))));
  }
  const bool is_its_year = period.kind == PeriodKind::year && own.part != 0 && period.year == own.year;
  const bool is_own = period.kind == own.kind && period.day == own.day && (period.part == own.part) &&
                      (period.year == own.year || period.year == 0);
  if (!is_own && !is_its_year)
    return period.kind == PeriodKind::current || (bearing == Bearing::setting && is_today);
  said.names_year = said.names_year || period.year == own.year;
  said.names_part = said.names_part || is_own;
  if (!period.estimate) return true;
  said.qualifiers.emplace_back("forward");
  return std::ranges::count(fact_.description.qualifiers, "forward") > 0;
}

// A source tag, our own mark, a unit, or a grade after its number.
bool PlainReader::is_harmless_tag(const Sentence& sentence, const Token& token) const {
  const Place place = sentence.place(token, token);
  const auto tag = std::ranges::partition_point(tags_, [&](const Place& other) {
    return std::pair(other.block, other.span.end) <= std::pair(place.block, place.span.start);
  });
  if (tag != tags_.end() && tag->block == place.block && tag->span.overlaps(place.span)) return true;
  return corrected_mark_size(token.text) > 0 || token.text.starts_with('(') ||
         (token.text.size() == 1 &&
          std::ranges::any_of(sentence.block_text.substr(0, place.span.start), is_digit));
}

bool PlainReader::names_period(const Said& said) const {
  return is_dated(fact_.description.period) ? said.names_year && said.names_part : said.names_present;
}

bool PlainReader::is_fact_dated() const { return is_dated(fact_.description.period); }

bool PlainReader::is_outlook() const { return fact_.metric.outlook; }

bool PlainReader::depends_on_price() const {
  return fact_.metric.market && fact_.metric.measure != Measure::per_share;
}

bool PlainReader::names_basis(const Said& said) const {
  return std::ranges::all_of(fact_.description.qualifiers, [&](const std::string& key) {
    return std::ranges::count(said.qualifiers, key) > 0;
  });
}

}  // namespace rl
