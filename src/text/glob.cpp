#include "text/glob.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <mutex>
#include <utility>
#include <vector>

#include "text/strings.hpp"

namespace rl {
namespace {

struct Glob {
  std::vector<std::string> names;  // of the pattern's groups
  RE2 pattern;

  // Latin-1 matches byte by byte, since a path need not be UTF-8.
  explicit Glob(std::string_view glob) : pattern(translate(glob), RE2::Latin1) {}

  std::string translate(std::string_view glob) {
    std::string expression = "(?s)";
    for (std::size_t size = 1; !glob.empty(); glob.remove_prefix(std::exchange(size, 1))) {
      if (glob.starts_with("**")) {
        size = glob.starts_with("**/") ? 3 : 2;
        expression += size == 3 ? "(?:.*?/){0,1}?" : ".*?";
      } else if (glob.front() == '{' && contains(glob, "}")) {
        size = glob.find('}') + 1;
        expression += names.emplace_back(glob.substr(1, size - 2)).empty() ? "([^/]*?)" : "([^/]+?)";
      } else if (glob.front() == '*') {
        expression += "[^/]*?";
      } else {
        expression += glob.front() == '?' ? R"([^/\x80-\xBF][\x80-\xBF]*)" : RE2::QuoteMeta({glob.data(), 1});
      }
    }
    return expression;
  }
};

const Glob& compiled(const std::string& glob) {
  static std::mutex mutex;
  static std::map<std::string, Glob> globs;
  const std::lock_guard lock(mutex);
  return globs.try_emplace(glob, glob).first->second;
}

}  // namespace

std::optional<GlobCaptures> match_glob(std::string_view glob, std::string_view path) {
  // Every run tries the built-in profiles' globs, and their first plain characters spare compiling most of
  // them.
  const std::string_view rest = glob.substr(std::min(glob.find_first_not_of("*?/"), glob.size()));
  if (!contains(path, rest.substr(0, rest.find_first_of("*?{")))) return std::nullopt;
  const auto& [names, pattern] = compiled(std::string(glob));
  std::vector<re2::StringPiece> groups(names.size() + 1);
  if (!pattern.Match({path.data(), path.size()}, 0, path.size(), RE2::ANCHOR_BOTH, groups.data(),
                     static_cast<int>(groups.size()))) {
    return std::nullopt;
  }
  GlobCaptures captures;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (!names[i].empty()) captures.emplace(names[i], std::string(groups[i + 1]));
  }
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

}  // namespace rl
