// The named things that readers notice about a number. They judge nothing; cues.toml says what each means.
#pragma once

#include <bitset>
#include <cstdint>
#include <string_view>

namespace rl {

// In the order of cues.toml.
enum class Cue : std::uint8_t {
  // Of its label, which still names the metric.
  approximate,
  second_metric_in_brackets,
  unknown_in_brackets,
  unknown_in_predicate,
  unknown_in_header,
  compared_with_previous,
  paired_labels,
  growth_span_unsaid,
  range_end,
  loose_label,
  label_in_previous_sentence,
  label_in_heading,
  label_in_caption,
  in_code_or_drawing,
  footnoted,
  tile_line,
  headline_price,
  words_in_cell,
  scale_carried,
  // Of its label, which they blur.
  second_metric,
  unknown_in_label,
  unknown_after_label,
  unknown_in_segment_header,
  label_in_other_clause,
  label_outside_brackets,
  label_above,
  number_between,
  metric_between,
  name_follows,
  by_date,
  remark_before,
  growth_or_amount,
  change_of_growth,
  growth_base_unsaid,
  opening_price,
  loose_bare_label,
  in_formula,
  other_figure,
  rival_metric,
  many_unknown_in_label,
  label_far,
  slash_after_label,
  price_compound,
  words_before,
  unrelated_to_previous,
  mispaired_labels,
  quoted,
  yardstick,
  counts_things,
  small_whole_number,
  column_unexplained,
  row_column_clash,
  // Of its setting.
  several_labels,
  label_inherited,
  unknown_in_aside,
  unknown_in_sentence,
  unknown_follows,
  previous_sentence_on_segment,
  after_other_subject,
  heading_has_basis,
  heading_unknown,
  group_unknown,
  company_carried,
  side_note,
  clause_supposes,
  condition_follows,
  in_condition,
  opens_with_level,
  other_subject_earlier,
  bare_dated_growth,
  heading_has_cue,
  row_unknown,
  beside_estimates,
  forecast_follows,
  opens_with_terms,
  bare_growth,
  heading_supposes,
  table_too_wide,
};

constexpr std::size_t cue_count = static_cast<std::size_t>(Cue::table_too_wide) + 1;

class Cues {
 public:
  void add(Cue cue) { bits_.set(static_cast<std::size_t>(cue)); }
  void add(const Cues& more) { bits_ |= more.bits_; }
  bool has(Cue cue) const { return bits_.test(static_cast<std::size_t>(cue)); }
  bool has_any(const Cues& others) const { return (bits_ & others.bits_).any(); }
  bool has_all(const Cues& others) const { return (bits_ & others.bits_) == others.bits_; }
  bool empty() const { return bits_.none(); }

  Cues of_label() const { return within(0, Cue::several_labels); }
  Cues of_setting() const { return Cues(bits_ & ~of_label().bits_); }
  // Whether its label may be no name of the metric at all, so that the parse should not lean on it.
  bool blur_label() const {
    return !within(static_cast<std::size_t>(Cue::second_metric), Cue::several_labels).empty();
  }

  Cues() = default;

 private:
  using Bits = std::bitset<cue_count>;
  explicit Cues(Bits bits) : bits_(bits) {}
  Cues within(std::size_t first, Cue end) const {
    return Cues(bits_ & (~Bits() << first) & ~(~Bits() << static_cast<std::size_t>(end)));
  }

  Bits bits_;
};

}  // namespace rl
