#include "cli/hook.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>

#include "text/error.hpp"
#include "text/files.hpp"
#include "text/paths.hpp"
#include "text/strings.hpp"

namespace rl::cli {
namespace {

// `command` never holds a user's text.
std::optional<std::string> output_of(const std::string& command) {
  std::FILE* pipe = ::popen((command + " 2>/dev/null </dev/null").c_str(), "r");
  if (pipe == nullptr) return std::nullopt;
  std::string output;
  std::array<char, 4096> chunk{};
  while (const std::size_t size = std::fread(chunk.data(), 1, chunk.size(), pipe))
    output.append(chunk.data(), size);
  return ::pclose(pipe) == 0 ? std::optional(output) : std::nullopt;
}

std::string line_from(const std::string& command) {
  return std::string(trim(output_of(command).value_or("")));
}

// A process's number is used again, in a container at once, so its start is part of its identity.
std::string identity_of_parent() {
  const std::string id = std::to_string(::getppid());
  const std::string status = "/proc/" + id + "/stat";
  std::string start;
  if (path_exists(status)) {
    constexpr std::size_t start_field = 20;  // after the command's name
    const std::string text = read_file(status);
    const auto fields = split(std::string_view(text).substr(text.rfind(')') + 1), ' ');
    if (fields.size() > start_field) start = fields[start_field];
  } else {
    start = line_from("ps -o lstart= -p " + id);
  }
  return start.empty() ? "" : id + " " + start;
}

}  // namespace

std::vector<std::string> with_plain_names(std::vector<std::string> words) {
  if (std::ranges::count(words, "--hook") == 0) return words;
  for (std::string& word : words) {
    if (word.starts_with('-') && contains(word, ".") && path_exists(word)) word.insert(0, "./");
  }
  return words;
}

std::optional<std::set<std::string>> tracked_files() {
  const std::optional<std::string> listing = output_of("git ls-files -z -- :/");
  if (!listing) return std::nullopt;
  const std::string here = real_path(".") + "/";
  std::set<std::string> paths;
  for (const std::string_view name : split(*listing, '\0')) paths.insert(tidy_path(here + std::string(name)));
  return paths;
}

HookLog::HookLog(const Arguments& arguments) {
  if (!arguments.has("--hook") || std::getenv("PRE_COMMIT") == nullptr) return;
  run_ = identity_of_parent();
  if (!run_.empty()) path_ = line_from("git rev-parse --git-path reportlint-hook");
  for (const auto& [option, values] : arguments.options) run_ += " " + option + " " + join(values, " ");
  run_.insert(0, arguments.command + " ");

  // pre-commit never cuts a list this short, so such a one is its last.
  constexpr std::size_t shortest_cut = 2048;
  may_go_on_ = join(arguments.operands, " ").size() >= shortest_cut;
  if (path_.empty() || !path_exists(path_)) return;
  const std::string text = read_file(path_);
  const std::vector<std::string_view> entries = split(text, '\0');
  if (!entries.empty() && entries.front() == run_) {
    for (const std::string_view entry : std::span(entries).subspan(1)) reported_.emplace(entry);
  }
}

bool HookLog::has(const std::string& report_path) const {
  return !reported_.empty() && reported_.contains(real_path(report_path));
}

void HookLog::add(const std::string& report_path) {
  if (may_go_on_) reported_.insert(real_path(report_path));
}

void HookLog::save() const {
  if (path_.empty()) return;
  if (!may_go_on_) {
    std::remove(path_.c_str());
    return;
  }
  std::string text = run_;
  for (const std::string& path : reported_) text.append(1, '\0').append(path);
  try {
    write_file(path_, text);
  } catch (const Error&) {
    return;  // at worst a finding is printed twice
  }
}

}  // namespace rl::cli
