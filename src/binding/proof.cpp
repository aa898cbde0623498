#include "binding/proof.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "document/table_view.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

using enum WordList;
constexpr std::size_t longest_name = 2;  // in words
using Tokens = std::span<const Token>;

std::string not_understood(std::string_view word, std::string_view where) {
  return fmt::format("\"{}\" {} may make it another figure", word, where);
}

// What its own words and headers say of a number.
struct Naming {
  Said said;
  bool is_sentence = false;
};

class Prover {
 public:
  explicit Prover(const ProofInput& input) : input_(input), reader_(input.reader), around_(input.around) {}

  Naming read_naming() const {
    const Sentence words = reader_.words_at(around_.statement);
    const auto number = std::ranges::find_if(words.tokens, [&](const Token& token) {
      return token.is(Role::number) && words.place(token, token).span.overlaps(input_.number);
    });
    if (number == words.tokens.end()) return {.said = {.stray = input_.document.text(around_.statement)}};
    const RangeEnd end = words.numbers[number->index].range;
    const Tokens before{words.tokens.begin(), number - (end == RangeEnd::high ? 1 : 0)};
    const Tokens after{number + (end == RangeEnd::low ? 2 : 1), words.tokens.end()};

    Naming naming{.said = reader_.read(words, before, Bearing::name, {labels})};
    naming.said.add(read_rest_of_field(words, after));
    if (!naming.said.stray.empty()) naming = {read_sentence(words, before, after), true};
    for (const Place header : around_.headers) naming.said.add(read_header(header));
    return naming;
  }

  std::string gap_in_naming(const Naming& naming) const {
    const Said& said = naming.said;
    const std::string_view where = naming.is_sentence ? "in its sentence" : "in its label";
    if (!said.shift.empty()) return not_understood(said.shift, where);
    if (!said.stray.empty()) return not_understood(said.stray, where);
    if (!said.names_metric) return "no label beside it names the metric outright";
    if (!reader_.names_basis(said)) return "it does not name the basis of the data's figure";
    return {};
  }

  std::string gap_in_setting(const Naming& naming) {
    const Said& own = naming.said;
    const bool is_dated_here = reader_.names_period(own);
    if (naming.is_sentence && !is_dated_here && (!own.names_company || own.is_past))
      return own.names_company ? "it is in the past tense, and gives no period"
                               : "its sentence names neither the company nor the period";
    has_own_year_ = own.names_year && own.names_part;
    names_company_ = own.names_company;
    is_corroborated_ = input_.is_corroborated && (!naming.is_sentence || is_dated_here);
    is_strict_ = !is_corroborated_ && (!own.names_company || (naming.is_sentence && !has_own_year_));

    for (const Place note : around_.notes) read_note(note);
    for (const Field& field : around_.line_mates) read_line_mate(field);
    for (const Place heading : around_.headings) read_heading(heading);
    Said named = setting_;
    if (!is_corroborated_) read_wider_setting();
    if (!gap_.empty()) return gap_;

    named.add(own);
    if (input_.has_rivals && !named.names_company) return "nothing beside it names its company";
    if (!reader_.names_period(named) && reader_.is_fact_dated() && !input_.is_among_its_period)
      return "it does not give its period";
    return {};
  }

 private:
  // Where the words after a number turn to comparing it: "(+8% YoY)", ", up from $4.2B", "vs 18x".
  static Tokens::iterator comparison_in(const Sentence& words, Tokens after) {
    const auto compares = [&](const Token& token) {
      const bool is_change = token.is(Role::number) && words.numbers[token.index].kind != Kind::money &&
                             words.numbers[token.index].sign != Sign::none;
      return is_change || token.is(Role::versus, Role::up, Role::down) ||
             (token.korean && token.in_family("horizon"));
    };
    for (auto token = after.begin(); token != after.end(); ++token) {
      if (token->is(Role::versus) ||
          (token->is(Role::comma, Role::open) && token + 1 != after.end() && compares(token[1])))
        return token;
    }
    return after.end();
  }

  // What it is compared with may be of any period or company.
  static Said read_comparison(Tokens comparison) {
    const auto shift = std::ranges::find_if(comparison, [](const Token& token) {
      return token.is(Role::condition, Role::assumption, Role::scenario) || token.in_family("basis") ||
             is_listed(token.text, {shifts});
    });
    return {.shift = shift == comparison.end() ? "" : shift->text};
  }

  // After a field's value, brackets or a dash may hold a remark, and any of it may name the basis or period.
  Said read_rest_of_field(const Sentence& words, Tokens after) const {
    const auto comparison = comparison_in(words, after);
    std::vector<Token> rest(after.begin(), comparison);
    const auto remark =
        std::ranges::find_if(rest, [](const Token& token) { return token.is(Role::open, Role::colon); });
    rest.erase(std::remove_if(remark, rest.end(),
                              [](const Token& token) {
                                return !token.is(Role::qualifier) && is_listed(token.text, {remarks});
                              }),
               rest.end());
    Said said = reader_.read(words, rest, Bearing::name, {labels});
    if (input_.is_corroborated && !rest.empty() && said.supposition.empty() && said.shift.empty() &&
        rest.size() > longest_name + 2 && rest.front().is(Role::open, Role::colon, Role::comma))
      said.stray = {};
    said.add(read_comparison({comparison, after.end()}));
    return said;
  }

  // "FY30 revenue rose 8% to $4.5B, against $4.2B a year ago" is about one figure up to its comparison.
  Said read_sentence(const Sentence& words, Tokens before, Tokens after) const {
    const bool follows_growth = before.size() > 3 && before.back().is(Role::to) &&
                                before.last(2).front().is(Role::number) &&
                                before.last(3).front().is(Role::up, Role::down);
    if (follows_growth) before = before.first(before.size() - 3);
    const auto comparison = comparison_in(words, after);
    Said said = reader_.read(words, before, Bearing::name, {present, past});
    said.add(reader_.read(words, {after.begin(), comparison}, Bearing::name, {present, past}));
    said.is_past = said.is_past || follows_growth;
    said.add(read_comparison({comparison, after.end()}));
    return said;
  }

  // A header that is only a topic ("Summary") or a rank says nothing against its cells.
  Said read_header(Place header) const {
    const std::string_view text = input_.document.text(header);
    return is_rank(text) || is_listed(text, {topics}) ? Said{}
                                                      : reader_.read(header, Bearing::name, {labels});
  }

  // Under "Price target", a price or a multiple may be the one at the target. Right figures beside the number
  // show what a heading comes to, unless it supposes something, which may move one figure alone.
  void read_heading(Place heading) {
    Said said = read(heading);
    if (said.shift.empty() && !reader_.is_outlook()) said.shift = said.outlook;
    if (is_corroborated_) said.shift = said.supposition;
    require(said, !is_corroborated_, "above it");
  }

  // The periods in a sentence that has a figure of its own are that figure's.
  void read_prose(Place line, bool wholly) {
    Sentence words = reader_.words_at(line);
    const bool is_statement =
        !words.numbers.empty() && std::ranges::count(words.tokens, Role::metric, &Token::role) > 0;
    std::erase_if(words.tokens, [&](const Token& token) {
      return token.is(Role::period) && (has_own_year_ || (is_statement && names_company_));
    });
    require(reader_.read(words, words.tokens, Bearing::setting, {labels, topics, present, past}), wholly,
            "before it");
  }

  void read_wider_setting() {
    for (const Place line : around_.lead_in) read_prose(line, is_strict_);
    for (const Field& field : around_.siblings) read_sibling(field);
    for (const Place line : around_.earlier) read_prose(line, false);
    read_title();
    read_sequel();
  }

  Said read(Place place, std::initializer_list<WordList> lists = {labels, topics}) const {
    Sentence words = reader_.words_at(place);
    // A number that gives its own year, or its own company, is not given another by its setting.
    std::erase_if(words.tokens, [&](const Token& token) {
      return (has_own_year_ && (token.is(Role::period) || token.duration)) ||
             (names_company_ && token.is(Role::peer));
    });
    return reader_.read(words, words.tokens, Bearing::setting, lists);
  }

  void require(const Said& said, bool wholly, std::string_view where) {
    setting_.add(said);
    const std::string_view word = said.shift.empty() && wholly ? said.stray : said.shift;
    if (gap_.empty() && !word.empty()) gap_ = not_understood(word, where);
  }

  bool opens_with(Place place, WordList list) const {
    const Sentence words = reader_.words_at(place);
    return !words.tokens.empty() && is_listed(words.tokens.front().text, {list});
  }

  bool is_only(Place place, WordList list) const {
    const Sentence words = reader_.words_at(place);
    const auto is_in = [&](const Token& token) { return is_listed(token.text, {list}); };
    return std::ranges::any_of(words.tokens, is_in) &&
           std::ranges::all_of(words.tokens, [&](const Token& token) {
             return is_in(token) || token.is(Role::slash, Role::colon) ||
                    is_listed(token.text, {labels, topics});
           });
  }

  void read_note(Place note) {
    Said said = read(note, {labels, topics, remarks});
    // A few words may name a part or another company, where a longer note comments on a row like its
    // neighbours.
    const bool is_comment = is_corroborated_ && reader_.words_at(note).tokens.size() > longest_name;
    if (is_comment) said.shift = said.supposition;
    require(said, !is_comment && !(is_corroborated_ && opens_with(note, sources)), "beside it");
  }

  void read_line_mate(const Field& field) {
    if (!field.is_figure) {
      if (field.label.block != field.value.block &&
          (is_only(field.label, judgements) || is_only(field.label, sources)))
        return require(read_comparison(reader_.words_at(field.value).tokens), false, "beside it");
      if (!is_only(field.label, attributes) && !is_only(field.label, identities)) read_note(field.value);
      if (field.label.block != field.value.block && !is_only(field.label, identities)) return;
      return read_sibling(field);
    }
    const Said label = read(field.label);
    require(label, !is_corroborated_, "on its line");
    // "Target $100, P/E 24x" may give the P/E at the target.
    if (!label.outlook.empty() && reader_.depends_on_price() && gap_.empty() && !is_corroborated_)
      gap_ = not_understood(input_.document.text(field.label), "on its line");
  }

  void read_sibling(const Field& field) {
    if (field.is_figure) {
      const Sentence words = reader_.words_at(field.label);
      const auto shift = std::ranges::find_if(words.tokens, [](const Token& token) {
        return token.is(Role::scenario) || is_listed(token.text, {shifts});
      });
      if (shift != words.tokens.end()) require({.shift = shift->text}, false, "near it");
    } else if (is_only(field.label, identities)) {
      const Said value = read(field.value);
      require(value, is_strict_ && input_.is_company_known && !value.names_company, "near it");
    } else if (is_only(field.label, sources)) {
      require(read(field.value), false, "near it");
    } else if (!is_only(field.label, attributes)) {
      require(read(field.label), is_strict_, "near it");
      require(read(field.value), is_strict_, "near it");
    }
  }

  // A title may say anything of its subject, so long as it opens with that subject.
  void read_title() {
    if (!around_.title || input_.has_rivals) return;
    Sentence words = reader_.words_at(*around_.title);
    const auto is_passing = [&](const Period& period) {
      return reader_.depends_on_price() && period.year == 0 && period.kind != PeriodKind::earlier &&
             period.kind != PeriodKind::later;
    };
    const auto is_bracket = [](const Token& token) { return token.is(Role::open); };
    const auto is_joint = [](const Token& token) { return token.is(Role::versus, Role::conjunction); };
    std::erase_if(words.tokens, [&](const Token& token) {
      return token.is(Role::forecast) ||
             (token.is(Role::period) && (has_own_year_ || is_passing(token.period)));
    });
    const auto company = std::ranges::find(words.tokens, Role::company, &Token::role);
    const auto read_part = [&](Tokens part) {
      return reader_.read(words, part, Bearing::setting, {labels, topics});
    };
    // The words before a ticker in brackets are its company's name.
    const bool is_name = company != words.tokens.end() &&
                         std::any_of(words.tokens.begin(), company, is_bracket) &&
                         std::none_of(words.tokens.begin(), company, is_joint);
    require(read_part({words.tokens.begin(), company}), is_strict_ && input_.is_company_known && !is_name,
            "in the title");
    const bool is_possessive = words.tokens.end() - company > 1 && company[1].is(Role::possessive);
    const Said rest = read_part({company, words.tokens.end()});
    const bool names_part = std::any_of(company, words.tokens.end(),
                                        [](const Token& token) { return is_listed(token.text, {parts}); });
    require(rest, is_possessive || names_part, "in the title");
  }

  void read_sequel() {
    if (!around_.sequel) return;
    const std::string_view text = input_.document.text(*around_.sequel);
    const std::vector<Token> words = reader_.words_at(*around_.sequel).tokens;
    const bool is_of_document = words.size() > 1 && (is_listed(words[1].text, {documents}) ||
                                                     is_listed(words.back().text, {disclaimers}));
    if ((opens_with(*around_.sequel, pointers) && !is_of_document) || text.starts_with('(') ||
        text.starts_with("※") || text.starts_with('*'))
      require(read(*around_.sequel), true, "after it");
    if (opens_with(*around_.sequel, sources)) read_note(*around_.sequel);
  }

  const ProofInput& input_;
  const PlainReader& reader_;
  const Surroundings& around_;
  bool is_strict_ = true;  // every word must be understood; else only a known shift counts
  bool names_company_ = false;
  bool is_corroborated_ = false;
  bool has_own_year_ = false;
  Said setting_;
  std::string gap_;
};

}  // namespace

std::string gap_in_naming(const ProofInput& input) {
  const Prover prover(input);
  return prover.gap_in_naming(prover.read_naming());
}

std::string gap_in_proof(const ProofInput& input) {
  Prover prover(input);
  const Naming naming = prover.read_naming();
  std::string gap = prover.gap_in_naming(naming);
  return gap.empty() ? prover.gap_in_setting(naming) : gap;
}

}  // namespace rl
