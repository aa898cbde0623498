#include "rules/general/selection.hpp"

#include <algorithm>

#include "data/json.hpp"
#include "language/phrases.hpp"
#include "language/sentences.hpp"
#include "reading/entries.hpp"
#include "rules/topics.hpp"
#include "text/error.hpp"
#include "text/pattern.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

std::vector<TextStretch> sentences_in(Lines lines) {
  std::vector<TextStretch> sentences;
  for (const Line& line : lines) {
    if (line.kind == LineKind::code || line.is_title || line.is_header) continue;
    for (const TextSpan span : split_sentences(line.text)) sentences.push_back(line.part(span));
  }
  return sentences;
}

std::vector<TextStretch> code_in(Lines lines, const Document& document) {
  std::vector<TextStretch> blocks;
  for (const Line& line : lines) {
    if (line.kind != LineKind::code || line.continues) continue;
    blocks.push_back({document.blocks[line.place.block].text, document.whole(line.place.block)});
  }
  return blocks;
}

// A program that reads a Markdown line sees the marks around it too.
std::string with_markup(const TextStretch& line, const Block& block) {
  std::string text = line.text;
  for (const Mark& mark : block.marks) {
    if (!mark.span.contains(line.place.span)) continue;
    if (mark.kind == MarkKind::code) text = "`" + text + "`";
    if (mark.kind == MarkKind::strong) text = "**" + text + "**";
    if (mark.kind == MarkKind::emphasis) text = "*" + text + "*";
  }
  if (block.kind == BlockKind::list_item) text.insert(0, "- ");
  if (block.kind == BlockKind::heading) text.insert(0, "# ");
  return block.quoted ? "> " + text : text;
}

std::vector<TextStretch> last_line_in(Lines lines, const Document& document) {
  if (lines.empty()) return {};
  const Line& line = lines.back();
  // What a program reading the file finds last is the fence.
  if (line.kind == LineKind::code) return {{"the end of a code block", line.place}};
  const bool has_comment_after = std::ranges::any_of(document.comments, [&](const Comment& comment) {
    return line.place.block + 1 == document.blocks.size() && comment.next_block == document.blocks.size() &&
           !comment.text.starts_with("reportlint");
  });
  if (has_comment_after) return {{"a comment", line.place}};
  const Block& block = document.blocks[line.place.block];
  std::size_t start = 0;
  for (const Mark& mark : block.marks) {
    if (mark.kind == MarkKind::soft_break && line.place.span.contains(mark.span)) {
      start = mark.span.end - line.place.span.start;
    }
  }
  TextStretch last = line.part({start, line.text.size()});
  if (document.traits.shows_markup) last.text = with_markup(last, block);
  return {last};
}

// A heading, a line feed, and all that stands under it.
std::vector<TextStretch> sections_in(Lines lines) {
  std::vector<TextStretch> sections;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (lines[i].kind != LineKind::heading) continue;
    TextStretch body;
    for (const Line& line : lines.subspan(i + 1)) {
      if (line.kind == LineKind::heading && line.level <= lines[i].level) break;
      body.append(" ", line.text);
    }
    sections.push_back({lines[i].text + "\n" + body.text, lines[i].place});
  }
  return sections;
}

std::vector<TextStretch> units_in(Lines lines, std::string_view unit, const Document& document) {
  if (unit == "sentence") return sentences_in(lines);
  if (unit == "paragraph") return paragraphs_in(lines);
  if (unit == "item" || unit == "numbered-item") return items_in(lines, unit != "item");
  if (unit == "entry") return entries_in(lines);
  if (unit == "section") return sections_in(lines);
  if (unit == "row") return rows_in(lines);
  if (unit == "code") return code_in(lines, document);
  if (unit == "last-line") return last_line_in(lines, document);
  std::vector<TextStretch> units;
  for (const Line& line : lines) {
    if (unit != "heading" || line.kind == LineKind::heading) units.push_back(line);
  }
  return units;
}

std::vector<TextStretch> values_of_field(Lines lines, const std::string& name) {
  std::vector<Passage> fields = find_fields(lines, name_keys(name));
  if (std::ranges::any_of(fields, &Passage::has_content)) {
    std::erase_if(fields, [](const Passage& field) { return !field.has_content; });
  }
  std::vector<TextStretch> values;
  for (const Passage& field : fields) values.push_back(text_of(field));
  return values;
}

std::vector<TextStretch> cells_of_column(Lines lines, const std::string& name) {
  std::vector<TextStretch> cells;
  for (const Lines table : tables_in(lines)) {
    const auto column = find_column(table.front(), name_keys(name));
    for (const Line& row : table) {
      if (!column || row.is_header) continue;
      const TextStretch& cell = row.cells[*column];
      cells.push_back({cell.text, cell.text.empty() ? row.place : cell.place});
    }
  }
  return cells;
}

bool is_one_of(std::string_view key, std::string_view names) {
  return std::ranges::any_of(split(names, '|'),
                             [&](std::string_view name) { return squeeze(name) == squeeze(key); });
}

std::string as_text(const Value& value) {
  if (value.is_null()) return {};
  return value.is_string() ? value.text() : to_json(value, one_line);
}

// Points at the first mention of each key, which is near enough.
void add_json_values(const Value& value, const std::string& parent, const Value& check,
                     const std::string& name, const TextStretch& code, std::vector<Selected>& found) {
  const std::string& beside = check["beside"].text();
  const bool is_wanted = beside.empty() || std::ranges::any_of(value.members(), [&](const Member& member) {
                           return is_one_of(member.key, beside);
                         });
  for (const auto& [key, inner] : value.members()) {
    if (is_wanted && !inner.is_object() &&
        (is_one_of(key, name) || is_one_of(std::string(parent).append(".").append(key), name))) {
      constexpr std::size_t most_located = 64;
      const std::size_t at =
          found.size() < most_located ? code.text.find('"' + key + '"') : std::string::npos;
      const Place place = at == std::string::npos ? code.place : code.place_of({at, at + key.size() + 2});
      found.push_back({{as_text(inner), place}, inner});
    }
  }
  // After the object's own, so that `first` takes the outermost.
  for (const Member& member : value.members())
    add_json_values(member.value, member.key, check, name, code, found);
  for (const Value& item : value.items()) add_json_values(item, parent, check, name, code, found);
}

std::vector<Selected> values_of_json(Lines lines, const Value& check, const std::string& name,
                                     const Document& document) {
  std::vector<Selected> found;
  for (const TextStretch& code : code_in(lines, document)) {
    std::string fault;
    if (const auto json = read_json(code.text, fault)) add_json_values(*json, "", check, name, code, found);
  }
  return found;
}

std::vector<Selected> values_of_front_matter(const std::string& name, const Document& document) {
  std::vector<Selected> found;
  for (const auto& [key, value] : document.front_matter.members()) {
    if (is_one_of(key, name)) found.push_back({{as_text(value)}, value, false});
  }
  return found;
}

std::vector<Selected> placed(std::vector<TextStretch> excerpts) {
  std::vector<Selected> texts;
  for (TextStretch& excerpt : excerpts) texts.push_back({std::move(excerpt)});
  return texts;
}

void filter(std::vector<Selected>& texts, const Value& check) {
  std::vector<Selected> kept;
  for (Selected& text : texts) {
    if (check.has("extract")) {
      const auto part = find_group(check["extract"].text(), text.text);
      if (!part) continue;
      static_cast<TextStretch&>(text) = text.part(*part);
    }
    if (check.has("only") && !has_match(check["only"].text(), text.text)) continue;
    if (check.has("except") && has_match(check["except"].text(), text.text)) continue;
    kept.push_back(std::move(text));
    if (check["first"].is_true()) break;
  }
  texts = std::move(kept);
}

}  // namespace

std::vector<Selection> select(const Value& check, Lines scope, const Document& document) {
  std::vector<Selection> selections;
  const auto add = [&](std::string_view kind, const std::string& name, std::vector<Selected> texts) {
    selections.push_back(
        {first_name(name), std::string(kind) + " '" + first_name(name) + "'", std::move(texts)});
  };
  for (const std::string& name : check["front_matter"].texts()) {
    add("front matter key", name, values_of_front_matter(name, document));
  }
  for (const std::string& name : check["json"].texts())
    add("JSON key", name, values_of_json(scope, check, name, document));
  for (const std::string& name : check["field"].texts())
    add("field", name, placed(values_of_field(scope, name)));
  for (const std::string& name : check["column"].texts())
    add("cell under", name, placed(cells_of_column(scope, name)));
  if (selections.empty()) {
    std::string unit = check.has("each") ? check["each"].text() : "line";
    if (check.has("schema") && !check.has("each")) unit = "code";
    std::vector<Selected> texts = placed(units_in(scope, unit, document));
    std::ranges::replace(unit, '-', ' ');
    selections.push_back({"", unit == "code" ? "code block" : unit, std::move(texts)});
  }
  for (Selection& selection : selections) filter(selection.texts, check);
  return selections;
}

bool has_subject(const Value& check) {
  return check.has("each") || check.has("field") || check.has("column") || check.has("json") ||
         check.has("front_matter") || check.has("schema");
}

std::string squeeze(std::string_view text) {
  std::string squeezed = to_lower(text);
  std::erase_if(squeezed, [](char c) { return is_space(c) || c == '_' || c == '-'; });
  return squeezed;
}

std::optional<Value> read_json(std::string_view text, std::string& fault) {
  try {
    return parse_json(text, "block");
  } catch (const Error& error) {
    fault = error.what();
    return std::nullopt;
  }
}

}  // namespace rl
