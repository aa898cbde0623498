#include "profile/glob.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace rl {
namespace {

bool matches(std::string_view glob, std::string_view path, GlobCaptures& captures);

bool matches_across_folders(std::string_view rest, std::string_view path, GlobCaptures& captures) {
  if (rest.starts_with('/') && matches(rest.substr(1), path, captures)) return true;
  for (std::size_t taken = 0; taken <= path.size(); ++taken) {
    if (matches(rest, path.substr(taken), captures)) return true;
  }
  return false;
}

bool matches_within_name(std::string_view capture, std::string_view rest, std::string_view path,
                         GlobCaptures& captures) {
  const std::size_t longest = std::min(path.find('/'), path.size());
  for (std::size_t taken = capture.empty() ? 0 : 1; taken <= longest; ++taken) {
    if (!matches(rest, path.substr(taken), captures)) continue;
    if (!capture.empty()) captures[std::string(capture)] = path.substr(0, taken);
    return true;
  }
  return false;
}

bool matches(std::string_view glob, std::string_view path, GlobCaptures& captures) {
  for (; !glob.empty(); glob.remove_prefix(1)) {
    if (glob.starts_with("**")) return matches_across_folders(glob.substr(2), path, captures);
    if (glob.front() == '*') return matches_within_name({}, glob.substr(1), path, captures);
    if (glob.front() == '{' && contains(glob, "}")) {
      const std::size_t close = glob.find('}');
      return matches_within_name(glob.substr(1, close - 1), glob.substr(close + 1), path, captures);
    }
    if (path.empty()) return false;
    const bool any = glob.front() == '?' && path.front() != '/';
    if (!any && glob.front() != path.front()) return false;
    path.remove_prefix(any ? character_at(path, 0).size : 1);
  }
  return path.empty();
}

}  // namespace

std::optional<GlobCaptures> match_glob(std::string_view glob, std::string_view path) {
  GlobCaptures captures;
  if (!matches(glob, path, captures)) return std::nullopt;
  return captures;
}

std::string fill_in(std::string text, const GlobCaptures& captures) {
  for (const auto& [name, value] : captures) {
    const std::string marker = "{" + name + "}";
    for (std::size_t at = text.find(marker); at != std::string::npos;
         at = text.find(marker, at + value.size())) {
      text.replace(at, marker.size(), value);
    }
  }
  return text;
}

std::string_view file_name_of(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::string_view stem_of(std::string_view path) {
  const std::string_view name = file_name_of(path);
  return name.substr(0, name.rfind('.'));
}

}  // namespace rl
