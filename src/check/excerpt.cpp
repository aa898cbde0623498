#include "check/excerpt.hpp"

#include <algorithm>

#include "language/sentences.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::size_t excerpt_bytes = 160;  // of each of its three parts
constexpr std::string_view ellipsis = "…";

std::string start_of(std::string_view text, std::size_t most = excerpt_bytes) {
  std::string part(first_bytes(text, most));
  std::ranges::replace(part, '\n', ' ');
  return part.size() < text.size() ? part.append(ellipsis) : part;
}

std::string end_of(std::string_view text) {
  const std::string_view part = last_bytes(text, excerpt_bytes);
  return std::string(part.size() < text.size() ? ellipsis : "").append(start_of(part));
}

// A bare figure in a cell or a tile is hard to recognise without the words beside it.
BlockId label_of(const Document& document, BlockId id) {
  const Block& block = document.blocks[id];
  if (block.tile != no_index && document.tiles[block.tile].value == id)
    return document.tiles[block.tile].label;
  if (block.kind != BlockKind::cell || block.table == no_index || block.column == 0) return no_index;
  return document.tables[block.table].at(block.row, 0);
}

}  // namespace

Excerpt excerpt_of(const Document& document, Place place) {
  constexpr std::size_t label_bytes = 48;
  const std::string_view text = document.blocks[place.block].text;
  Excerpt excerpt{end_of(text.substr(0, place.span.start)), start_of(place.span.of(text)),
                  start_of(text.substr(place.span.end))};
  const BlockId label = label_of(document, place.block);
  if (label != no_index && label != place.block && !document.blocks[label].text.empty()) {
    excerpt.before.insert(0, start_of(document.blocks[label].text, label_bytes) + " | ");
  }
  return excerpt;
}

std::string sentence_at(const Document& document, Place place) {
  constexpr std::size_t reach = 400;  // in bytes, on either side
  const std::string_view text = document.blocks[place.block].text;
  std::size_t start = place.span.start - std::min(place.span.start, reach);
  while (is_continuation_byte(text[start])) ++start;
  const std::string_view near = first_bytes(text.substr(start), place.span.end - start + reach);
  const BlockId label = label_of(document, place.block);
  const std::string prefix =
      label == no_index || label == place.block ? "" : start_of(document.blocks[label].text) + " | ";
  for (const TextSpan sentence : split_sentences(near)) {
    if (start + sentence.end > place.span.start) return prefix + std::string(sentence.of(near));
  }
  return {};
}

}  // namespace rl
