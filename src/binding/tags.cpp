#include "binding/tags.hpp"

#include <algorithm>

#include "binding/tag_syntax.hpp"
#include "facts/fields.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

// No more tags than this share one scope, so that the lists of claims stay linear in size.
constexpr std::size_t most_tags_in_scope = 8;

// Indices of claims, or of tags.
using Indices = Span<struct IndexSpace>;

class Scopes {
 public:
  Scopes(const Document& document, const Claims& claims, const Value& options)
      : document_(document), claims_(claims.claims), source_columns_(options["source_columns"].texts()) {
    const TagSyntax syntax(options);
    tagging_.tagged.resize(claims_.size());
    for (BlockId block = 0, claim = 0; block <= document.blocks.size(); ++block) {
      while (claim < claims_.size() && claims_[claim].block < block) ++claim;
      first_claim_.push_back(claim);
      first_tag_.push_back(tagging_.tags.size());
      if (block < document.blocks.size())
        std::ranges::move(tags_in(document, block, syntax), std::back_inserter(tagging_.tags));
    }
  }

  Tagging resolve() {
    for (BlockId block = 0; block < document_.blocks.size(); ++block) {
      if (tags_of(block).empty()) continue;
      cover_within(block);
      cover_neighbour(block);
    }
    for (const Table& table : document_.tables) cover_table(table);
    return std::move(tagging_);
  }

 private:
  Indices claims_of(BlockId block) const {
    return block == no_index ? Indices{} : Indices{first_claim_[block], first_claim_[block + 1]};
  }
  Indices tags_of(BlockId block) const {
    return block == no_index ? Indices{} : Indices{first_tag_[block], first_tag_[block + 1]};
  }
  TextSpan span_of(std::size_t tag) const { return tagging_.tags[tag].place.span; }

  void cover(Indices tags, Indices claims) {
    for (std::size_t claim = claims.start; claim < claims.end; ++claim) {
      tagging_.tagged[claim] = true;
      for (std::size_t tag = tags.start; tag < std::min(tags.end, tags.start + most_tags_in_scope); ++tag) {
        tagging_.tags[tag].claims.push_back(claim);
      }
    }
  }

  // Tags that stand together ("[Filing] [Calc]") act as one.
  Indices run_from(std::size_t first, BlockId block) const {
    Indices run{first, first + 1};
    for (; run.end < tags_of(block).end; ++run.end) {
      const TextSpan gap{span_of(run.end - 1).end, span_of(run.end).start};
      if (!is_trailing_filler(gap.of(document_.blocks[block].text))) break;
    }
    return run;
  }

  bool holds_only_tags(BlockId block) const {
    const Indices tags = tags_of(block);
    const std::string_view text = document_.blocks[block].text;
    return !tags.empty() && !contains(text.substr(0, span_of(tags.start).start), "-") &&
           run_from(tags.start, block) == tags &&
           is_trailing_filler(text.substr(0, span_of(tags.start).start)) &&
           is_trailing_filler(text.substr(span_of(tags.end - 1).end));
  }

  void cover_within(BlockId block) {
    const std::string_view text = document_.blocks[block].text;
    const Indices tags = tags_of(block);
    const Indices claims = claims_of(block);
    std::size_t next = claims.start;
    for (Indices run{tags.start, tags.start}; run.end < tags.end;) {
      run = run_from(run.end, block);
      const TextSpan span{span_of(run.start).start, span_of(run.end - 1).end};
      Indices before{next, next};
      while (before.end < claims.end && claims_[before.end].quantity.span.start < span.start) ++before.end;
      // The digits in a tag's own remark need no source.
      for (next = before.end; next < claims.end && claims_[next].quantity.span.start < span.end; ++next)
        tagging_.tagged[next] = true;
      if (before.empty()) continue;
      if (run == tags && is_trailing_filler(text.substr(span.end))) return cover(run, before);

      const Claim& last = claims_[before.end - 1];
      const TextSpan sentence = last.sentence;
      const TextSpan between{std::min(sentence.end, span.start), span.start};
      if (!is_trailing_filler(between.of(text))) continue;  // it is in a later sentence
      const bool alone = (run.start == tags.start || span_of(run.start - 1).end <= sentence.start);
      const bool closes =
          span.end >= sentence.end || is_trailing_filler(TextSpan{span.end, sentence.end}.of(text));
      std::size_t first = before.end - 1;
      if (last.quantity.range == RangeEnd::high && first > before.start) --first;
      while (alone && closes && first > before.start && claims_[first - 1].sentence == sentence) --first;
      cover(run, {first, before.end});
    }
  }

  // A tag in a tile's label or note is its value's, and one on a line of its own closes the line before.
  void cover_neighbour(BlockId id) {
    const Block& block = document_.blocks[id];
    if (block.table != no_index) return;
    if (block.tile != no_index) {
      const BlockId value = document_.tiles[block.tile].value;
      const bool is_free = claims_of(id).empty() || (tags_of(id).size() == 1 && tags_of(value).empty());
      if (id != value && is_free) cover(tags_of(id), claims_of(value));
      return;
    }
    if (id == 0 || !holds_only_tags(id) || !tags_of(id - 1).empty()) return;
    const Block& previous = document_.blocks[id - 1];
    if (previous.table == no_index && block.kind != BlockKind::list_item)
      cover(tags_of(id), claims_of(id - 1));
  }

  bool names_sources(BlockId cell) const {
    const auto is_it = [&](const std::string& name) {
      return equals_ignoring_case(name, document_.blocks[cell].text);
    };
    return cell != no_index && std::ranges::any_of(source_columns_, is_it);
  }

  bool is_filled(BlockId cell) const {
    return cell != no_index && !is_blank_text(document_.blocks[cell].text);
  }

  // A spanning cell is met once, at its top left slot.
  Indices claims_at(const Table& table, std::size_t row, std::size_t column) const {
    const BlockId cell = table.at(row, column);
    const bool starts =
        cell != no_index && document_.blocks[cell].row == row && document_.blocks[cell].column == column;
    return starts ? claims_of(cell) : Indices{};
  }

  void cover_row(const Table& table, std::size_t row, const std::vector<bool>& source_columns) {
    std::size_t sources = 0;
    for (std::size_t column = 0; column < table.columns; ++column) {
      const BlockId cell = table.at(row, column);
      const bool source = source_columns[column] && is_filled(cell);
      const bool unspent = !tags_of(cell).empty() && claims_of(cell).empty();
      if (source || (column == 0 && unspent)) {
        if (++sources > most_tags_in_scope) return;
        for (std::size_t each = 0; each < table.columns; ++each) {
          if (!source_columns[each] || tags_of(table.at(row, each)).empty())
            cover(tags_of(cell), claims_at(table, row, each));
        }
      } else if (unspent && table.at(row, column - 1) != cell && holds_only_tags(cell)) {
        cover(tags_of(cell), claims_at(table, row, column - 1));
      }
    }
  }

  void cover_column(const Table& table, std::size_t column, Indices tags, std::size_t first_row) {
    for (std::size_t row = first_row; row < table.rows; ++row) cover(tags, claims_at(table, row, column));
  }

  void cover_table(const Table& table) {
    if (table.rows == 0 || table.columns == 0) return;
    const std::size_t header_rows = std::min({table.header_rows, table.rows, most_tags_in_scope});
    std::vector<bool> source_columns(table.columns);
    for (std::size_t column = 0; column < table.columns; ++column) {
      for (std::size_t row = 0; row < header_rows; ++row) {
        const BlockId cell = table.at(row, column);
        if (column > 0 && names_sources(cell)) source_columns[column] = true;
        const bool repeated = row > 0 && table.at(row - 1, column) == cell;
        if (!repeated && !tags_of(cell).empty()) cover_column(table, column, tags_of(cell), header_rows);
      }
      if (!tags_of(table.caption).empty()) cover_column(table, column, tags_of(table.caption), 0);
    }
    bool has_source_row = false;
    for (std::size_t row = header_rows; row < table.rows; ++row) {
      if (has_source_row || !names_sources(table.at(row, 0))) {
        cover_row(table, row, source_columns);
        continue;
      }
      has_source_row = true;  // the table is on its side
      for (std::size_t column = 1; column < table.columns; ++column) {
        if (is_filled(table.at(row, column)))
          cover_column(table, column, tags_of(table.at(row, column)), header_rows);
      }
    }
  }

  const Document& document_;
  const std::vector<Claim>& claims_;
  std::vector<std::string> source_columns_;
  std::vector<std::size_t> first_claim_;  // of each block, and one past the last
  std::vector<std::size_t> first_tag_;
  Tagging tagging_;
};

}  // namespace

Tagging find_tags(const Document& document, const Claims& claims, const Value& options) {
  return Scopes(document, claims, options).resolve();
}

}  // namespace rl
