#include "binding/printed/labels.hpp"

#include <algorithm>
#include <array>

#include "data/embedded.hpp"
#include "text/strings.hpp"

namespace rl::printed {
namespace {

constexpr std::size_t longest_label = 120;
constexpr std::size_t longest_korean_word = 18;  // in bytes
constexpr std::size_t most_card_blocks = 8;
constexpr std::size_t most_company_blocks = 40;
constexpr std::array<std::string_view, 6> separators = {"\n", "·", "|", " - ", " — ", " / "};

const Value& vocabulary() { return embedded_value("binding/printed/words.toml"); }

const std::map<std::string_view, std::vector<std::string_view>>& meanings() {
  static const auto table = [] {
    std::map<std::string_view, std::vector<std::string_view>> read;
    for (const Value& filler : vocabulary()["fillers"].items()) read[filler.text()];
    for (const auto& [meaning, words] : vocabulary()["same"].members()) {
      for (const Value& word : words.items()) read[word.text()] = split(meaning, ' ');
    }
    return read;
  }();
  return table;
}

// Korean words run into one another and their particles, so the longest known one is taken.
std::size_t word_size(std::string_view text) {
  std::size_t size = 0;
  if (is_alnum(text.front())) {
    const auto is_point = [&] {
      return text[size] == '.' && is_digit(text[size - 1]) && size + 1 < text.size() &&
             is_digit(text[size + 1]);
    };
    while (size < text.size() && (is_alnum(text[size]) || is_point())) ++size;
    return size;
  }
  while (size < longest_korean_word && is_hangul(character_at(text, size).code)) size += 3;
  while (size > 3 && !meanings().contains(text.substr(0, size))) size -= 3;
  // A sign of arithmetic or of change is a word too, so that no operand passes for a labelled figure.
  for (const std::string_view sign : {"→", "=", "≈", "×", "÷", "+", "*", "<", ">", "≤", "≥"}) {
    if (text.starts_with(sign)) return sign.size();
  }
  return size;
}

// Blanks each whole mention of `name`. A lone letter counts only where it opens a line.
bool take_name(std::string& text, std::string_view name) {
  bool found = false;
  for (std::size_t at = text.find(name); !name.empty() && at != std::string::npos;
       at = text.find(name, at + 1)) {
    const std::size_t end = at + name.size();
    const bool opens = at == 0 || (name.size() == 1 ? text[at - 1] == '\n' : !is_alnum(text[at - 1]));
    if (!opens || (end < text.size() && is_alnum(text[end]))) continue;
    text.replace(at, name.size(), name.size(), ' ');
    found = true;
  }
  return found;
}

// "VRNT" and "099990", but not "ROE".
bool is_ticker(std::string_view text) {
  text = text.substr(0, text.find_first_of(".\n"));
  const bool is_code = text.size() == 6 && std::ranges::all_of(text, is_digit);
  return is_code || (!text.empty() && text.size() <= 5 && std::ranges::all_of(text, is_upper) &&
                     !BuiltInVocabulary::lexicon().knows(text));
}

BlockId end_of_banner(const Document& document) {
  bool has_title = false;
  for (const Section& section : document.sections) {
    if (section.heading == no_index || document.blocks[section.heading].kind != BlockKind::heading) continue;
    if (has_title || section.level > 1 || document.traits.title_style) return section.heading;
    has_title = true;
  }
  return 0;
}

}  // namespace

Words words_of(std::string_view text) {
  Words words;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t size = word_size(text.substr(at));
    if (size == 0) {
      const std::size_t close = text[at] == '[' ? text.find(']', at) : std::string_view::npos;
      at = close == std::string_view::npos ? at + character_at(text, at).size : close;
      continue;
    }
    std::string word = to_lower(text.substr(at, size));
    at += size;
    if (const auto meaning = meanings().find(word); meaning != meanings().end()) {
      for (const std::string_view part : meaning->second) words.emplace(part);
    } else {
      words.insert(std::move(word));
    }
  }
  return words;
}

Words listed(std::string_view name) {
  const std::vector<std::string> words = vocabulary()[name].texts();
  return {words.begin(), words.end()};
}

void Label::add(const Label& other) {
  words.insert(other.words.begin(), other.words.end());
  companies.insert(other.companies.begin(), other.companies.end());
}

TextSpan field_around(std::string_view text, TextSpan span) {
  TextSpan field{0, text.size()};
  const std::size_t from = span.start - std::min(span.start, longest_label);
  for (const std::string_view separator : separators) {
    const std::size_t before = text.substr(from, span.start - from).rfind(separator);
    if (before != std::string_view::npos)
      field.start = std::max(field.start, from + before + separator.size());
    const std::size_t after = text.substr(span.end, longest_label).find(separator);
    if (after != std::string_view::npos) field.end = std::min(field.end, span.end + after);
  }
  return field;
}

LabelReader::LabelReader(const Document& document, const Facts& facts, const Claims& claims)
    : document_(document), facts_(facts), claims_(claims), banner_end_(end_of_banner(document)) {}

Label LabelReader::read(std::string_view text) const {
  if (text.size() > longest_label) return {.words = {"…"}};
  Label label;
  std::string rest(text);
  for (std::size_t index = 0; index < facts_.companies.size(); ++index) {
    for (const std::string& name : facts_.companies[index].names) {
      if (take_name(rest, name)) label.companies.insert(index);
    }
    if (take_name(rest, facts_.companies[index].ticker)) label.companies.insert(index);
  }
  label.words = words_of(rest);
  return label;
}

const Label& LabelReader::whole(BlockId id) {
  const auto [entry, is_new] = wholes_.try_emplace(id);
  if (is_new && id != no_index) entry->second = read(document_.blocks[id].text);
  return entry->second;
}

// "R/R 2.60 · Neutral", but not "Bear Case · P 25%".
bool LabelReader::labels_own_number(BlockId id) const {
  const auto first = std::ranges::lower_bound(claims_.claims, id, {}, &Claim::block);
  return first != claims_.claims.end() && first->block == id &&
         first->quantity.span.start < field_around(document_.blocks[id].text, {}).end;
}

const Label& LabelReader::opening_of(BlockId id) {
  const auto [entry, is_new] = openings_.try_emplace(id);
  if (!is_new) return entry->second;
  const std::string_view text = document_.blocks[id].text;
  std::size_t end = field_around(text, {}).end;
  const auto first = std::ranges::lower_bound(claims_.claims, id, {}, &Claim::block);
  if (first != claims_.claims.end() && first->block == id) end = std::min(end, first->quantity.span.start);
  return entry->second = read(text.substr(0, end));
}

std::size_t LabelReader::card_of(BlockId id) const {
  for (std::size_t index = document_.blocks[id].box; index != no_index;
       index = document_.boxes[index].parent) {
    const std::size_t size = document_.boxes[index].end - document_.boxes[index].first;
    if (size > 1) return size <= most_card_blocks ? index : no_index;
  }
  return no_index;
}

void LabelReader::read_headers(const Block& cell, Setting& setting) {
  const Table& table = document_.tables[cell.table];
  const bool is_list_of_fields = table.columns == 2 && cell.column == 1;
  setting.is_header = cell.column == 0 || (cell.row < table.header_rows && !is_list_of_fields);
  setting.headers = whole(table.at(cell.row, 0));
  const Block* label = table.at(cell.row, 0) == no_index ? nullptr : &document_.blocks[table.at(cell.row, 0)];
  setting.is_about_peer = label != nullptr && setting.headers.companies.empty() && is_ticker(label->text);
  if (cell.row == 0 || table.header_rows == 0) return;
  setting.headers.add(whole(table.at(std::min(table.header_rows, cell.row) - 1, cell.column)));
}

// That of the smallest box, or else the nearest heading, that names any. no_index if that names several.
std::size_t LabelReader::company_around(BlockId id) {
  const Block& block = document_.blocks[id];
  std::set<std::size_t> named;
  for (std::size_t index = block.table == no_index ? block.box : no_index; index != no_index && named.empty();
       index = document_.boxes[index].parent) {
    const Box& box = document_.boxes[index];
    if (box.end - box.first > most_company_blocks) break;
    for (BlockId other = box.first; other < box.end; ++other)
      named.insert(whole(other).companies.begin(), whole(other).companies.end());
  }
  if (named.empty()) named = whole(document_.sections[block.section].heading).companies;
  return named.size() == 1 ? *named.begin() : no_index;
}

Setting LabelReader::setting_of(BlockId id) {
  const Block& block = document_.blocks[id];
  Setting setting{.opening = opening_of(id)};
  if (block.kind == BlockKind::cell && block.table != no_index) {
    read_headers(block, setting);
  } else if (block.kind != BlockKind::heading) {
    const Tile* tile = block.tile == no_index ? nullptr : &document_.tiles[block.tile];
    if (tile != nullptr && tile->value == id && !labels_own_number(tile->label))
      setting.headers = opening_of(tile->label);
    const std::size_t card = card_of(id);
    const BlockId first = card == no_index ? id : document_.boxes[card].first;
    if (first < id && document_.blocks[first].level != 2 && !labels_own_number(first))
      setting.card = opening_of(first);
  }
  for (std::size_t index = block.section; index != no_index; index = document_.sections[index].parent) {
    const BlockId heading = document_.sections[index].heading;
    if (heading != no_index && !is_in_banner(heading))
      setting.headings.insert(whole(heading).words.begin(), whole(heading).words.end());
  }
  setting.is_about_peer =
      setting.is_about_peer && setting.headings.contains("peer") && setting.headers.companies.empty();
  const std::set<std::size_t>& named = setting.headers.companies;
  if (facts_.companies.size() == 1) {
    setting.company = 0;
  } else if (named.size() < 2) {
    setting.company = named.empty() ? company_around(id) : *named.begin();
  }
  return setting;
}

}  // namespace rl::printed
