// Finding numbers by the words around them.
#include <algorithm>
#include <map>

#include "binding/ties.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::size_t longest_side = 240;  // in bytes
constexpr std::size_t longest_header = 60;

// On one line, and without the marks that `fix` may have added since the tie was made.
std::string tidied(std::string text) {
  for (std::size_t at = text.find(" ["); at != std::string::npos; at = text.find(" [", at)) {
    if (const std::size_t size = corrected_mark_size(std::string_view(text).substr(at + 1))) {
      text.erase(at, size + 1);
    } else {
      ++at;
    }
  }
  std::ranges::replace(text, '\n', ' ');
  return text;
}

// Each numeral as one "#".
std::string masked(std::string_view text) {
  std::string result;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool is_in_numeral = result.ends_with('#') && at + 1 < text.size() && is_digit(text[at + 1]) &&
                               (text[at] == '.' || text[at] == ',');
    if (!is_digit(text[at]) && !is_in_numeral) {
      result += text[at];
    } else if (!result.ends_with('#')) {
      result += '#';
    }
  }
  return result;
}

// A cell's row and column, or a tile's label, count as words before its own.
std::string headers_of(const Document& document, BlockId id) {
  const Block& block = document.blocks[id];
  std::vector<BlockId> headers;
  if (block.kind == BlockKind::cell && block.table != no_index) {
    const Table& table = document.tables[block.table];
    headers.push_back(table.at(block.row, 0));
    if (table.header_rows > 0)
      headers.push_back(table.at(std::min(table.header_rows, table.rows) - 1, block.column));
  } else if (block.tile != no_index) {
    headers.push_back(document.tiles[block.tile].label);
  }
  std::string text;
  for (const BlockId header : headers) {
    if (header != no_index && header != id)
      text.append(first_bytes(document.blocks[header].text, longest_header)).append(" | ");
  }
  return text;
}

struct Context {
  TieAddress whole;
  std::size_t headers = 0;  // bytes of `before` that should not be cut

  bool fits(const TieAddress& address) const {
    return whole.before.ends_with(address.before) && whole.after.starts_with(address.after);
  }
};

std::vector<Context> contexts_of(const Document& document, const Claims& claims) {
  std::vector<Context> contexts;
  for (std::size_t index = 0; index < claims.number_count(); ++index) {
    const Claim& claim = claims.number(index);
    const std::string_view text = document.blocks[claim.block].text;
    const TextSpan span = claim.quantity.span;
    const std::string headers = span.start < longest_header ? headers_of(document, claim.block) : "";
    const std::string before =
        tidied(headers + std::string(last_bytes(text.substr(0, span.start), longest_side)));
    contexts.push_back({{before, tidied(std::string(span.of(text))),
                         tidied(std::string(first_bytes(text.substr(span.end), longest_side)))},
                        headers.empty() ? 0 : before.size()});
  }
  return contexts;
}

// As many whole words as fit.
TieAddress shortened(const Context& context, std::size_t bytes) {
  const auto& [before, text, after, occurrence] = context.whole;
  std::string_view left = last_bytes(before, std::max(bytes, context.headers));
  std::string_view right = first_bytes(after, bytes / 2);
  if (left.size() < before.size() && left.find(' ') + 1 < left.size()) left.remove_prefix(left.find(' ') + 1);
  if (right.size() < after.size() && right.rfind(' ') != 0) right = right.substr(0, right.rfind(' '));
  return {std::string(left), text, std::string(right)};
}

using Indexes = std::vector<std::size_t>;

std::map<std::string, Indexes> by_text(const std::vector<Context>& contexts) {
  std::map<std::string, Indexes> groups;
  for (std::size_t index = 0; index < contexts.size(); ++index)
    groups[contexts[index].whole.text].push_back(index);
  return groups;
}

Indexes fitting(const TieAddress& address, const std::vector<Context>& contexts, const Indexes& among) {
  Indexes found;
  std::ranges::copy_if(among, std::back_inserter(found),
                       [&](std::size_t index) { return contexts[index].fits(address); });
  return found;
}

}  // namespace

std::vector<TieAddress> addresses_of(const Document& document, const Claims& claims) {
  constexpr std::size_t most_compared = 500;
  const std::vector<Context> contexts = contexts_of(document, claims);
  std::vector<TieAddress> addresses(contexts.size());
  for (const auto& [text, group] : by_text(contexts)) {
    std::map<std::pair<std::string, std::string>, Indexes> known;
    for (const std::size_t index : group) {
      for (const std::size_t bytes : {std::size_t{40}, std::size_t{100}, 2 * longest_side}) {
        TieAddress& address = addresses[index] =
            shortened(contexts[index], group.size() > most_compared ? 40 : bytes);
        const auto [alike, is_new] = known.try_emplace({address.before, address.after});
        if (is_new) alike->second = fitting(address, contexts, group);
        if (alike->second.size() == 1) break;
        address.occurrence =
            static_cast<std::size_t>(std::ranges::lower_bound(alike->second, index) - alike->second.begin()) +
            1;
      }
    }
  }
  return addresses;
}

// Tried in turn: the words and the number as they were; the words, round another number; the words with
// other numerals in them, round the same number; and round another.
std::vector<Indexes> find_places(const Ties& ties, const Document& document, const Claims& claims) {
  if (ties.ties.empty()) return {};
  const std::vector<Context> contexts = contexts_of(document, claims);
  std::map<std::string, Indexes> groups = by_text(contexts);
  std::vector<Context> masks;
  Indexes all;
  for (const Context& context : contexts) {
    all.push_back(masks.size());
    masks.push_back({{masked(context.whole.before), {}, masked(context.whole.after)}});
  }
  std::vector<Indexes> places;
  for (const Tie& tie : ties.ties) {
    const TieAddress address{tidied(tie.address.before), tidied(tie.address.text), tidied(tie.address.after)};
    const TieAddress mask{masked(address.before), {}, masked(address.after)};
    const bool has_words = !trim(address.before + address.after).empty();
    Indexes found = fitting(address, contexts, groups[address.text]);
    if (found.empty() && has_words) found = fitting(address, contexts, all);
    if (found.empty()) found = fitting(mask, masks, groups[address.text]);
    if (found.empty() && has_words) found = fitting(mask, masks, all);
    const std::size_t occurrence = tie.address.occurrence;
    if (occurrence > 0) found = occurrence <= found.size() ? Indexes{found[occurrence - 1]} : Indexes();
    places.push_back(std::move(found));
  }
  return places;
}

}  // namespace rl
