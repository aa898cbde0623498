#include "rules/suppression.hpp"

#include <algorithm>
#include <map>

#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::string_view block_keyword = "reportlint-ignore";
constexpr std::string_view file_keyword = "reportlint-ignore-file";

// One rule of one comment.
struct Suppression {
  std::string rule;
  BlockId next_block = 0;
  bool whole_file = false;
};

std::vector<Suppression> read_suppressions(const Document& document) {
  std::vector<Suppression> suppressions;
  for (const Comment& comment : document.comments) {
    if (!comment.text.starts_with(block_keyword)) continue;
    const bool whole_file = comment.text.starts_with(file_keyword);
    const std::string rest = comment.text.substr((whole_file ? file_keyword : block_keyword).size());
    const std::string names = rest.substr(0, rest.find(':')) + ",";
    const std::size_t before = suppressions.size();
    for (const std::string_view name : split(names, ',')) {
      if (!trim(name).empty())
        suppressions.push_back({std::string(trim(name)), comment.next_block, whole_file});
    }
    if (suppressions.size() == before) suppressions.push_back({"", comment.next_block, whole_file});
  }
  return suppressions;
}

// The blocks before which a comment covers `id`: itself, and the start of its table, tile or list, since a
// comment can rarely stand inside one.
std::vector<BlockId> covering_starts(const Document& document, BlockId id) {
  const Block& block = document.blocks[id];
  std::vector<BlockId> starts = {id};
  if (block.table != no_index) starts.push_back(document.tables[block.table].first);
  if (block.tile != no_index) starts.push_back(document.tiles[block.tile].first);
  if (block.kind != BlockKind::list_item) return starts;
  for (std::size_t box = block.box; box != no_index; box = document.boxes[box].parent) {
    const BlockId first = document.boxes[box].first;
    if (document.blocks[first].kind == BlockKind::list_item) starts.push_back(first);
  }
  return starts;
}

std::string fault_of_unused(const Suppression& suppression, const Profile& profile,
                            std::span<const std::string> rules_run) {
  const std::string& rule = suppression.rule;
  if (rule.empty()) return "this suppression names no rule; write 'reportlint-ignore RULE: reason'";
  if (profile.rule(rule) == nullptr) {
    std::vector<std::string> names;
    for (const RuleSettings& settings : profile.rules) names.push_back(settings.name);
    const std::string nearest = nearest_spelling(rule, names);
    return "this suppression names the unknown rule '" + rule + "'" +
           (nearest.empty() ? "" : "; did you mean '" + nearest + "'?");
  }
  if (std::ranges::find(rules_run, rule) == rules_run.end()) return {};
  return "the suppression of " + rule + " covers no finding; remove it";
}

}  // namespace

Suppressed apply_suppressions(std::vector<Finding>& findings, const Document& document,
                              const Profile& profile, std::span<const std::string> rules_run,
                              bool honour_for_blockers) {
  const std::vector<Suppression> suppressions = read_suppressions(document);
  if (suppressions.empty()) return {};

  using Key = std::pair<std::string, BlockId>;  // no_index stands for the whole file
  const auto key_of = [](const Suppression& s) {
    return Key(s.rule, s.whole_file ? no_index : s.next_block);
  };
  std::map<Key, bool> used;
  for (const Suppression& suppression : suppressions) used[key_of(suppression)] = false;

  Suppressed result;
  result.count = std::erase_if(findings, [&](const Finding& finding) {
    std::vector<BlockId> starts;
    if (finding.place) starts = covering_starts(document, finding.place->block);
    starts.push_back(no_index);
    bool covered = false;
    for (const BlockId start : starts) {
      const auto found = used.find({finding.rule, start});
      if (found != used.end()) covered = found->second = true;
    }
    return covered && (honour_for_blockers || finding.severity != Severity::blocker);
  });

  for (const Suppression& suppression : suppressions) {
    if (used[key_of(suppression)]) continue;
    Finding finding{.rule = std::string(unused_suppression_rule),
                    .severity = Severity::minor,
                    .message = fault_of_unused(suppression, profile, rules_run)};
    if (finding.message.empty()) continue;
    if (!suppression.whole_file && suppression.next_block < document.blocks.size()) {
      finding.place = document.whole(suppression.next_block);
    }
    result.unused.push_back(std::move(finding));
  }
  return result;
}

}  // namespace rl
