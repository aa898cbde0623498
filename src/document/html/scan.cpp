#include "document/html/scan.hpp"

#include <algorithm>
#include <string>

#include "document/grid.hpp"
#include "document/html/abridged.hpp"
#include "document/html/elements.hpp"
#include "text/error.hpp"
#include "text/limits.hpp"
#include "text/strings.hpp"

namespace rl::html {
namespace {

constexpr std::size_t npos = std::string_view::npos;

// gumbo looks through all the open elements for most tags; this many steps take it about a second.
constexpr std::size_t largest_depth_sum = 200'000'000;

std::size_t past(std::string_view html, std::string_view delimiter, std::size_t from) {
  const std::size_t found = html.find(delimiter, from);
  return found == npos ? npos : found + delimiter.size();
}

std::size_t skip_spaces(std::string_view html, std::size_t at) {
  while (at < html.size() && is_space(html[at])) ++at;
  return at;
}

std::size_t skip_attribute(std::string_view html, std::size_t at) {
  const auto ends_value = [&] { return at >= html.size() || is_space(html[at]) || html[at] == '>'; };
  ++at;
  while (!ends_value() && html[at] != '=' && html[at] != '/') ++at;
  at = skip_spaces(html, at);
  if (at >= html.size() || html[at] != '=') return at;
  at = skip_spaces(html, at + 1);
  if (at < html.size() && (html[at] == '"' || html[at] == '\''))
    return past(html, html.substr(at, 1), at + 1);
  while (!ends_value()) ++at;
  return at;
}

std::size_t comment_end(std::string_view html, std::size_t start) {
  for (std::size_t at = html.find('>', start); at != npos; at = html.find('>', at + 1)) {
    const std::string_view before = html.substr(start + 2, at - start - 2);
    if (before.ends_with("--") || (before.size() > 4 && before.ends_with("--!"))) return at + 1;
  }
  return npos;
}

std::size_t raw_text_end(std::string_view html, std::size_t from, std::string_view name) {
  for (std::size_t at = html.find("</", from); at != npos; at = html.find("</", at + 2)) {
    if (equals_ignoring_case(tag_name(html.substr(at, name.size() + 3)), name)) return at;
  }
  return npos;
}

bool is_table_part(Role role) { return role >= Role::table; }

bool is_page_part(const Element& element) {
  return element.role == Role::section && element.ending == Ending::optional;
}

// Elements that close each other: <td> and <th>, <dt> and <dd>, the headings.
bool same_family(const Element& a, const Element& b) {
  return a.key == b.key || (a.role == b.role && (a.role == Role::heading || a.role == Role::term ||
                                                 a.role == Role::cell || a.role == Role::row_group));
}

// Follows the parser's stack of open elements closely enough to bound its depth.
class Scanner {
 public:
  Scanner(std::string_view html, std::string_view name) : html_(html), name_(name) {}

  Scan run() {
    std::size_t at = html_.find('<');
    while (at != npos) {
      const std::size_t next = opens_markup(html_, at) ? read_markup(at) : at + 1;
      if (next == npos) break;
      at = html_.find('<', next);
    }
    const auto left_open = std::ranges::find_if(
        open_, [](const Open& o) { return o.element.role == Role::table || o.element.role == Role::code; });
    const std::size_t unfinished = left_open == open_.end() ? at : left_open->start;
    const bool closed = body_end_ != npos && at == npos && body_end_ > last_block_start_;
    scan_.cut_off = unfinished != npos && !closed;
    // A table moves stray text out of itself, and <pre> would then show the line end of a note.
    const bool takes_notes = closed && !(is_open(Role::table) && is_open(Role::code));
    scan_.content_end = takes_notes ? body_end_ : std::min(unfinished, html_.size());
    while (scan_.content_end > 0 && is_space(html_[scan_.content_end - 1])) --scan_.content_end;
    return std::move(scan_);
  }

 private:
  struct Open {
    Element element;
    std::size_t start = 0;
  };

  [[noreturn]] void refuse(std::size_t at, const std::string& cause, std::string_view remedy) const {
    const auto line = std::ranges::count(html_.substr(0, at), '\n') + 1;
    throw Error(std::string(name_) + ":" + std::to_string(line), cause, remedy);
  }

  // Returns where to go on from, or npos if the markup never ends.
  std::size_t read_markup(std::size_t start) {
    const TagExtent tag = measure_markup(html_, start);
    const std::string_view name = tag_name(html_.substr(start, tag.end - start));
    const Element element = element_named(name);
    // The attributes of repeated <html> and <body> tags pile up on one element.
    if (is_page_part(element)) page_attributes_ += tag.attributes;
    if (std::max(tag.attributes, page_attributes_) > limits::attributes_per_tag) {
      refuse(start, "a tag has more than " + std::to_string(limits::attributes_per_tag) + " attributes",
             "look for a missing quotation mark or \">\"");
    }
    if (tag.end == npos || html_[start + 1] == '!' || html_[start + 1] == '?') return tag.end;
    note_omissions(element, {start, tag.end}, name);
    depth_sum_ += open_.size();
    if (depth_sum_ > largest_depth_sum) {
      refuse(start, "too many elements are nested too deep", "look for tags that are never closed");
    }
    if (html_[start + 1] == '/') {
      read_end_tag(element, start);
      return tag.end;
    }
    const bool self_closed = html_[tag.end - 2] == '/' && !is_block(element.role) && is_foreign(element);
    if (element.ending == Ending::none || self_closed) return tag.end;
    // In SVG and MathML no element holds raw text.
    const bool raw = element.ending == Ending::raw && !is_foreign(element);
    const bool style = element.key == tag_key("style");
    if (!raw) {
      read_start_tag(element, start);
      if (!style || tag.end <= style_end_) return tag.end;
    }
    const std::size_t end = raw ? raw_text_end(html_, tag.end, name) : html_.find("</", tag.end);
    if (style) {
      scan_.style_sheets.push_back(html_.substr(tag.end, end - tag.end));
      style_end_ = end;
    }
    return raw ? end : tag.end;
  }

  // The parser merges the page's own tags and the space around them, drops the line feed after <pre>, and
  // compares the attributes of formatting elements.
  void note_omissions(const Element& element, SourceSpan tag, std::string_view name) {
    const auto omit = [&](SourceSpan span) {
      if (!span.empty()) scan_.omissions.push_back(span);
    };
    if (is_page_part(element)) return;
    if (last_tag_end_ != npos) omit(omission_between(html_, {last_tag_end_, tag.start}));
    const bool is_program = element.key == tag_key("style") || element.key == tag_key("script");
    const bool is_literal = element.role == Role::code || (element.ending == Ending::raw && !is_program);
    last_tag_end_ = is_literal ? npos : tag.end;
    const bool is_plain = is_block(element.role) || element.key == tag_key("span");
    if (is_plain && html_[tag.start + 1] != '/') omit(class_attribute_at(html_, tag.start + 1 + name.size()));
  }

  // Only in SVG and MathML does "/>" close an element.
  bool is_foreign(const Element& element) const {
    const auto is_root = [](const Element& e) { return e.role == Role::drawing || e.key == tag_key("math"); };
    if (is_root(element)) return true;
    for (auto open = open_.rbegin(); open != open_.rend() && !is_block(open->element.role); ++open) {
      if (is_root(open->element)) return true;
    }
    return false;
  }

  void read_start_tag(const Element& element, std::size_t start) {
    if (is_block(element.role)) last_block_start_ = start;
    if (is_page_part(element) || (element.role > Role::table && !is_open(Role::table))) return;
    if (element.ending == Ending::optional) {
      close(element, [&](Role role) {
        if (is_table_part(element.role)) return role == Role::table;
        if (element.role == Role::unseen) return true;
        const bool lenient = element.role == Role::item || element.role == Role::term;
        return is_block(role) && !(lenient && (role == Role::division || role == Role::paragraph));
      });
    }
    open_.push_back({element, start});
    if (open_.size() > limits::nesting_depth) {
      refuse(start, "elements are nested more than " + std::to_string(limits::nesting_depth) + " deep",
             "look for tags that are never closed");
    }
    if (element.role == Role::cell) check_cell_count(++cells_, name_);
  }

  bool is_open(Role role) const {
    return std::any_of(open_.rbegin(), open_.rend(), [&](const Open& o) { return o.element.role == role; });
  }

  void read_end_tag(const Element& element, std::size_t start) {
    const bool html_end = element.key == tag_key("html");
    if (element.key == tag_key("body") ||
        (html_end && (body_end_ == npos || body_end_ < last_block_start_))) {
      body_end_ = start;
    }
    close(element, [&](Role role) {
      if (is_table_part(element.role)) return role == Role::table;
      if (element.role == Role::item && role == Role::list) return true;
      const bool confined =
          !is_block(element.role) || element.role == Role::paragraph || element.key == tag_key("form");
      return confined ? is_block(role) && role != Role::paragraph : is_table_part(role);
    });
  }

  // Closes the nearest open element of the family, unless a barrier lies between.
  template <class Barrier>
  void close(const Element& element, Barrier is_barrier) {
    for (std::size_t i = open_.size(); i-- > 0;) {
      if (same_family(open_[i].element, element)) {
        open_.resize(i);
        return;
      }
      if (is_barrier(open_[i].element.role)) return;
    }
  }

  std::string_view html_;
  std::string_view name_;
  Scan scan_;
  std::vector<Open> open_;
  std::size_t body_end_ = npos;
  std::size_t last_tag_end_ = npos;
  std::size_t last_block_start_ = 0;
  std::size_t style_end_ = 0;
  std::size_t cells_ = 0;
  std::size_t page_attributes_ = 0;
  std::size_t depth_sum_ = 0;
};

}  // namespace

bool opens_markup(std::string_view html, std::size_t start) {
  if (start + 1 >= html.size()) return false;
  const char next = html[start + 1];
  return is_letter(next) || next == '/' || next == '!' || next == '?';
}

TagExtent measure_markup(std::string_view html, std::size_t start) {
  if (html.substr(start).starts_with("<!--")) return {comment_end(html, start)};
  const std::string_view name = tag_name(html.substr(start));
  if (name.empty() || !is_letter(name.front())) return {past(html, ">", start)};
  TagExtent tag;
  for (std::size_t at = start + (html[start + 1] == '/' ? 2 : 1) + name.size(); at < html.size();) {
    if (html[at] == '>') return {at + 1, tag.attributes};
    if (is_space(html[at]) || html[at] == '/') {
      ++at;
    } else {
      ++tag.attributes;
      at = skip_attribute(html, at);
    }
  }
  return tag;
}

Scan scan(std::string_view html, std::string_view name) { return Scanner(html, name).run(); }

}  // namespace rl::html
