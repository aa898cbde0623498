// A filing with inline XBRL: the numbers that its filer tagged, with their contexts and units.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <unordered_map>

#include "data/xml.hpp"
#include "facts/company.hpp"
#include "facts/key_words.hpp"
#include "facts/readers.hpp"
#include "facts/xbrl/items.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

using Node = pugi::xml_node;

bool is_named(Node node, std::string_view name) { return equals_ignoring_case(local_name(node), name); }

// In any letter case, as HTML has it.
std::string_view attribute(Node node, std::string_view name) {
  for (const pugi::xml_attribute each : node.attributes()) {
    if (equals_ignoring_case(each.name(), name)) return each.value();
  }
  return {};
}

template <typename Visit>
void visit_below(Node root, const Visit& visit) {
  for (Node node = root.first_child(); node; node = next_within(node, root)) visit(node);
}

std::string text_of(Node element) {
  std::string text;
  visit_below(element, [&](Node node) { text += node.value(); });
  return tidy(text);
}

struct Context {
  std::optional<Date> start;
  std::optional<Date> end;
  std::string members;
};

// "iphone" for "acme:IPhoneMember".
std::string member_words(std::string_view member) {
  member = unprefixed(member);
  for (const std::string_view ending : {"Member", "Segment"}) {
    if (member.size() > ending.size() && member.ends_with(ending)) member.remove_suffix(ending.size());
  }
  std::string words = normal_key(split_camel_case(member));
  if (words.size() > 2 && words[1] == '_' && words[0] == 'i') words.erase(1, 1);
  return words;
}

Context read_context(Node element) {
  Context context;
  visit_below(element, [&](Node node) {
    if (is_named(node, "startDate")) context.start = leading_day(text_of(node));
    if (is_named(node, "endDate") || is_named(node, "instant")) context.end = leading_day(text_of(node));
    if (!is_named(node, "explicitMember") && !is_named(node, "typedMember")) return;
    context.members += (context.members.empty() ? "" : "_") + member_words(text_of(node));
  });
  return context;
}

std::string read_measures(Node element) {
  std::vector<std::string> measures;
  visit_below(element, [&](Node node) {
    if (is_named(node, "measure")) measures.emplace_back(unprefixed(text_of(node)));
  });
  return join(measures, "/");
}

// As its format says: a dash is zero, and the decimal mark may be a comma.
std::optional<double> shown_number(Node element) {
  const std::string format = to_lower(letters_and_digits(unprefixed(attribute(element, "format"))));
  if (format == "fixedzero" || format == "zerodash" || format == "numdash") return 0;
  const char mark = contains(format, "commadecimal") || format.ends_with("comma") ? ',' : '.';
  std::string numeral;
  for (const char c : text_of(element)) {
    if (is_letter(c)) return std::nullopt;
    if (is_digit(c) || c == mark) numeral += c == mark ? '.' : c;
  }
  const auto number = parse_numeral(numeral, DecimalMark::point, {});
  return number ? std::optional(number->value) : std::nullopt;
}

int whole_number(std::string_view text) { return std::atoi(std::string(text.substr(0, 5)).c_str()); }

class Filing {
 public:
  Filing(Node root, DataReading& reading) : reading_(reading) {
    visit_below(root, [&](Node node) {
      if (is_named(node, "nonFraction")) numbers_.push_back(node);
      if (is_named(node, "context")) contexts_[attribute(node, "id")] = read_context(node);
      if (is_named(node, "unit")) units_[attribute(node, "id")] = read_measures(node);
      if (is_named(node, "nonNumeric")) cover_.try_emplace(unprefixed(attribute(node, "name")), node);
    });
  }

  void read() {
    Company& company = reading_.found.companies.emplace_back();
    company.ticker = plain_ticker(cover("TradingSymbol"));
    for (const std::string_view field :
         {"EntityRegistrantName", "NameOfReportingEntityOrOtherMeansOfIdentification"}) {
      if (!cover(field).empty()) company.names.push_back(cover(field));
    }
    std::vector<xbrl::Item> items;
    for (const Node element : numbers_) add_item(element, items);
    const FiscalCalendar own = calendar(items);
    xbrl::add_items(std::move(items), own, reading_);
  }

 private:
  std::string cover(std::string_view field) const {
    const auto found = cover_.find(field);
    return found == cover_.end() ? std::string() : text_of(found->second);
  }

  void add_item(Node element, std::vector<xbrl::Item>& items) {
    const std::string_view name = attribute(element, "name");
    const std::string_view id = attribute(element, "id");
    const std::string path = id.empty() ? fmt::format("{} in {}", name, attribute(element, "contextRef"))
                                        : fmt::format("{}#{}", name, id);
    if (attribute(element, "xsi:nil") == "true") return;
    const auto context = contexts_.find(attribute(element, "contextRef"));
    if (context == contexts_.end() || !context->second.end)
      return reading_.lose(path, "its context is not in this file; give the filing's main document");
    const auto shown = shown_number(element);
    if (!shown) return reading_.pass_over(path, "a number in words");

    const int scale = std::clamp(whole_number(attribute(element, "scale")), -20, 20);
    const double size = scale < 0 ? *shown / std::pow(10.0, -scale) : *shown * std::pow(10.0, scale);
    const std::string_view decimals = attribute(element, "decimals");
    const bool is_exact = decimals.empty() || decimals == "INF";
    items.push_back({.element = unprefixed(name),
                     .members = context->second.members,
                     .unit = units_[attribute(element, "unitRef")],
                     .start = context->second.start,
                     .end = *context->second.end,
                     .value = attribute(element, "sign") == "-" ? -size : size,
                     .step = is_exact ? 0 : std::pow(10.0, -std::clamp(whole_number(decimals), -20, 20)),
                     .path = path});
  }

  // The context of the cover runs from the start of the fiscal year to the end of the period reported.
  FiscalCalendar calendar(const std::vector<xbrl::Item>& items) const {
    const auto focus = cover_.find("DocumentFiscalYearFocus");
    const auto context =
        focus == cover_.end() ? contexts_.end() : contexts_.find(attribute(focus->second, "contextRef"));
    if (context != contexts_.end() && context->second.start && context->second.end) {
      const Date start = *context->second.start;
      const int end_month = start.day > 15 ? start.month : (start.month + 10) % 12 + 1;
      return xbrl::calendar_of(end_month, *context->second.end, whole_number(text_of(focus->second)));
    }
    const auto year = std::ranges::find_if(items, [](const xbrl::Item& item) {
      return item.start && months_in(days_between(*item.start, item.end)) == 12;
    });
    return {year == items.end() ? 0 : closing_month(year->end)};
  }

  DataReading& reading_;
  std::vector<Node> numbers_;
  std::unordered_map<std::string_view, Context> contexts_;
  std::unordered_map<std::string_view, std::string> units_;
  std::unordered_map<std::string_view, Node> cover_;
};

}  // namespace

void read_filing(std::string_view text, DataReading& reading) {
  reading.format = "inline XBRL";
  if (!contains(text, "/inlineXBRL") && !contains(text, "<ix:")) {
    throw Error(
        reading.file, "this page has no inline XBRL",
        "give a filing's main document as it was published, or the figures as JSON, CSV or a workbook");
  }
  pugi::xml_document tree;
  const pugi::xml_parse_result parsed =
      tree.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!parsed) {
    const auto line = std::ranges::count(text.substr(0, static_cast<std::size_t>(parsed.offset)), '\n') + 1;
    throw Error(fmt::format("{}:{}", reading.file, line),
                fmt::format("not well-formed XHTML ({})", to_lower(parsed.description())),
                "download the filing itself, rather than saving the page from a browser");
  }
  limit_nesting(tree, reading.file, "download the filing again");
  Filing(tree.root(), reading).read();
}

}  // namespace rl
