#include "reading/entries.hpp"

#include <algorithm>
#include <iterator>

#include "text/strings.hpp"

namespace rl {
namespace {

std::string shown(const Line& line) {
  return line.kind == LineKind::code ? "`" + line.text + "`" : line.text;
}

// "(1) a (2) b", or "1) a 2) b". Empty if it is not numbered so.
std::vector<TextStretch> numbered_parts(const TextStretch& line) {
  const std::string opening = contains(line.text, "(1)") ? "(" : "";
  const auto marker = [&](std::size_t number) { return opening + std::to_string(number) + ") "; };
  std::vector<TextStretch> parts;
  std::size_t start =
      opening.empty() && !line.text.starts_with(marker(1)) ? line.text.size() : line.text.find(marker(1));
  while (start < line.text.size()) {
    start += marker(parts.size() + 1).size();
    const std::size_t end = std::min(line.text.find(marker(parts.size() + 2), start), line.text.size());
    parts.push_back(line.part({start, end}));
    start = end;
  }
  return parts;
}

// Nothing between brackets separates.
std::vector<TextStretch> parts_between(const TextStretch& line, std::string_view separator) {
  const std::string_view text = line.text;
  std::vector<TextStretch> parts;
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '(') ++depth;
    if (text[at] == ')' && depth > 0) --depth;
    if (depth > 0 || at < start || !text.substr(at).starts_with(separator)) continue;
    parts.push_back(line.part({start, at}));
    start = at + separator.size();
  }
  if (start < text.size()) parts.push_back(line.part({start, text.size()}));
  return parts;
}

std::vector<TextStretch> parts_of_sentence(const Line& line) {
  if (auto parts = numbered_parts(line); parts.size() > 1) return parts;
  // Commas make a list only after a label, as in "Risks: demand, rates and lawsuits".
  if (contains(line.text, ";") || !line.is_value) return parts_between(line, ";");
  std::vector<TextStretch> parts = parts_between(line, ", ");
  if (parts.empty()) return parts;
  const TextStretch last = parts.back();
  parts.pop_back();
  const bool joined_by_and = !parts.empty() && !contains(last.text, " or ") && !last.text.starts_with("and ");
  std::ranges::move(parts_between(last, joined_by_and ? " and " : " or "), std::back_inserter(parts));
  return parts;
}

// Each line that `opens` an entry, with all that belongs to it.
template <class Predicate>
std::vector<TextStretch> gather(Lines lines, const Predicate& opens) {
  std::vector<TextStretch> entries;
  for (std::size_t i = 0; i < lines.size();) {
    if (lines[i].continues || !opens(lines[i])) {
      ++i;
      continue;
    }
    TextStretch entry = lines[i];
    std::size_t end = i + 1;
    while (end < lines.size() && lines[end].continues) ++end;
    end = std::max(end, end_of_part(lines, i));
    if (lines[i].kind == LineKind::item) {
      while (end < lines.size() && lines[end].kind == LineKind::item && lines[end].level > lines[i].level)
        ++end;
    }
    for (++i; i < end; ++i) entry.append(" ", shown(lines[i]));
    entries.push_back(std::move(entry));
  }
  return entries;
}

}  // namespace

TextStretch text_of(const Passage& passage) {
  TextStretch whole{"", passage.lines.empty() ? passage.title.place : passage.lines.front().place};
  for (const Line& line : passage.lines) whole.append(" ", shown(line));
  return whole;
}

std::vector<TextStretch> items_in(Lines lines, bool numbered_only) {
  return gather(lines, [&](const Line& line) {
    return line.kind == LineKind::item && (line.numbered || !numbered_only);
  });
}

std::vector<TextStretch> paragraphs_in(Lines lines) {
  std::vector<TextStretch> paragraphs;
  const Line* opening = nullptr;
  for (const Line& line : lines) {
    const bool is_nested = opening != nullptr && opening->kind == LineKind::item &&
                           line.kind == LineKind::item && line.level > opening->level;
    if (line.kind == LineKind::heading) {
      opening = nullptr;
    } else if (opening != nullptr && line.quoted && !opening->quoted) {
      paragraphs.back().append(" ", "`" + line.text + "`");
    } else if (opening != nullptr && (line.continues || is_nested || line.kind == LineKind::code)) {
      paragraphs.back().append(" ", shown(line));
    } else if (line.kind != LineKind::code) {
      opening = &line;
      paragraphs.push_back(line);
    }
  }
  return paragraphs;
}

std::vector<TextStretch> rows_in(Lines lines) {
  return gather(lines, [](const Line& line) { return line.kind == LineKind::row && !line.is_header; });
}

std::vector<TextStretch> entries_in(Lines lines) {
  std::vector<TextStretch> most =
      gather(lines, [](const Line& line) { return line.kind == LineKind::heading; });
  // Subsections are the entries when there are several, whatever each of them lists.
  if (most.size() > 1) return most;
  most.clear();
  const auto consider = [&](std::vector<TextStretch> entries) {
    if (entries.size() > most.size()) most = std::move(entries);
  };
  consider(items_in(lines));
  consider(rows_in(lines));
  consider(
      gather(lines, [](const Line& line) { return line.kind == LineKind::text && !line.label.empty(); }));
  if (!most.empty() || lines.empty()) return most;
  // A label may be repeated, once for each entry.
  if (lines.size() > 1 && std::ranges::all_of(lines, &Line::is_value)) return {lines.begin(), lines.end()};
  return parts_of_sentence(lines.front());
}

}  // namespace rl
