#include "profile/detect.hpp"

#include <algorithm>

#include "profile/builtin.hpp"
#include "text/glob.hpp"
#include "text/paths.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

// More than the very last block, so that a report with text after its closing line is told of that fault.
constexpr std::size_t closing_blocks = 3;

bool has_line_starting(const Block& block, std::string_view start) {
  for (std::size_t at = block.text.find(start); at != std::string::npos;
       at = block.text.find(start, at + 1)) {
    const auto breaks_here = [&](const Mark& mark) {
      return mark.kind == MarkKind::soft_break && mark.span.end == at;
    };
    if (at == 0 || block.text[at - 1] == '\n' || std::ranges::any_of(block.marks, breaks_here)) return true;
  }
  return false;
}

bool selects(const Value& profile, std::string_view report_path, const Document& document) {
  const auto names_file = [&](const std::string& glob) {
    return match_glob(glob, file_name(report_path)).has_value();
  };
  if (std::ranges::any_of(profile["files"].texts(), names_file)) return true;
  const std::string& start = profile["closing_line"].text();
  const auto closing = std::span(document.blocks).last(std::min(closing_blocks, document.blocks.size()));
  return !start.empty() &&
         std::ranges::any_of(closing, [&](const Block& block) { return has_line_starting(block, start); });
}

void add_companion_names(const Value& check, std::vector<std::string>& names) {
  if (check["covers"].has("file")) names.push_back(check["covers"]["file"].text());
  for (const Value& item : check.items()) add_companion_names(item, names);
  for (const Member& member : check.members()) add_companion_names(member.value, names);
}

}  // namespace

std::string detect_profile(const std::string& report_path, const Document& document,
                           const Configuration& configuration) {
  for (const auto& [name, profile] : configuration.settings["profiles"].members()) {
    if (selects(profile, report_path, document)) return name;
  }
  for (const std::string& name : builtin_profile_names()) {
    if (selects(builtin_profile(name), report_path, document)) return name;
  }
  return {};
}

std::vector<std::string> companion_paths(const Profile& profile, const std::string& report_path) {
  std::vector<std::string> paths;
  for (const RuleSettings& rule : profile.rules) {
    if (rule.enabled && rule.kind != rule.name) add_companion_names(rule.options, paths);
  }
  GlobCaptures captures = {{"stem", std::string(file_stem(report_path))}};
  for (const std::string& glob : profile.files) {
    if (auto found = match_glob(glob, file_name(report_path))) captures.merge(*found);
  }
  for (std::string& path : paths) path = folder_prefix(report_path) + fill_in(std::move(path), captures);
  std::ranges::sort(paths);
  paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
  return paths;
}

}  // namespace rl
