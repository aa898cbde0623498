#include "cli/inputs.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "cli/hook.hpp"
#include "document/formats.hpp"
#include "profile/configuration.hpp"
#include "text/error.hpp"
#include "text/files.hpp"
#include "text/paths.hpp"
#include "text/strings.hpp"

namespace rl::cli {
namespace {

bool is_passed_over(std::string_view name) {
  return (name.starts_with('.') && name != "." && name != "..") || name == "node_modules" ||
         name.starts_with("~$");
}

bool is_report_name(std::string_view name) { return has_report_extension(name) && !is_housekeeping(name); }

bool hook_wants(const std::string& path) {
  // Above the working directory, a hidden folder is no business of the repository's.
  const auto names = split(path.starts_with('/') ? file_name(path) : path, '/');
  return std::ranges::none_of(names, is_passed_over) && is_report_name(file_name(path));
}

bool is_regular(const std::string& path, bool follow_link) {
  struct stat status{};
  return (follow_link ? ::stat(path.c_str(), &status) : ::lstat(path.c_str(), &status)) == 0 &&
         S_ISREG(status.st_mode);
}

class Collector {
 public:
  Collector(const Arguments& arguments, Discovery& discovery)
      : arguments_(arguments), discovery_(discovery), hook_(arguments.has("--hook")) {}

  void add_path(const std::string& path) {
    if (path == "-") {
      const std::string name = arguments_.value("--stdin-name", "<stdin>");
      inputs_.reports.push_back({.path = name, .bytes = read_standard_input()});
    } else if (is_folder(path)) {
      add_folder(path);
    } else if (file_name(path) == configuration_file_name && path_exists(path)) {
      walk(folder_prefix(path), true);
    } else if (is_data_name(path) && path_exists(path)) {
      inputs_.data.push_back(real_path(path));
    } else if (!hook_ || hook_wants(path)) {
      add_file({.path = path, .walked = hook_});
    }
  }

  // Any report of the project may name a data file, so all are candidates.
  Inputs finish() {
    const std::string here = inputs_.data.empty() ? "" : real_path(".") + "/";
    std::vector<std::string> roots;
    for (const std::string& data : inputs_.data) {
      const std::string root = data.starts_with(here) ? "" : folder_prefix(data);
      if (std::ranges::count(roots, root) == 0) roots.push_back(root);
    }
    for (const std::string& root : roots) walk(root, false);
    return std::move(inputs_);
  }

 private:
  void add_folder(const std::string& path) {
    std::string prefix = tidy_path(path + "/");
    if (prefix == "." || prefix == "./") prefix.clear();
    if (!prefix.empty() && !prefix.ends_with('/')) prefix += '/';
    const std::size_t found_before = found_;
    walk(prefix, true);
    if (found_ > found_before || hook_) return;
    const Error error(path, "holds no report",
                      "name a " + usual_extensions() + " file, or a folder that has one");
    inputs_.reports.push_back({.path = path, .error = error.what()});
  }

  void walk(const std::string& prefix, bool wanted) {
    try {
      for (const auto& [name, folder] : list_folder(prefix.empty() ? "." : prefix)) {
        if (is_passed_over(name)) continue;
        if (folder) {
          walk(prefix + name + "/", wanted);
        } else if (is_report_name(name) && is_regular(prefix + name, true) && may_take(prefix, name)) {
          add_file({.path = prefix + name, .walked = true, .wanted = wanted});
        }
      }
    } catch (const Error& error) {
      ++found_;
      if (wanted) inputs_.reports.push_back({.path = prefix, .error = error.what()});
    }
  }

  // What is not being committed is no business of a commit hook's.
  bool may_take(const std::string& prefix, const std::string& name) {
    if (!hook_) return true;
    if (!std::exchange(has_asked_git_, true)) tracked_ = tracked_files();
    return !tracked_ || tracked_->contains(real_path(prefix + ".") + "/" + name);
  }

  void add_file(Input input) {
    ++found_;
    try {
      if (discovery_.excludes(input.path)) return;
    } catch (const Error& error) {
      input.error = error.what();
    }
    const auto [entry, is_new] = by_real_path_.emplace(real_path(input.path), inputs_.reports.size());
    if (is_new) {
      inputs_.reports.push_back(std::move(input));
    } else if (Input& first = inputs_.reports[entry->second];
               input.wanted && !is_regular(first.path, false)) {
      first = std::move(input);  // a file's own name, rather than a link's, leads to its data
    }
  }

  const Arguments& arguments_;
  Discovery& discovery_;
  bool hook_;
  bool has_asked_git_ = false;
  std::optional<std::set<std::string>> tracked_;
  Inputs inputs_;
  std::unordered_map<std::string, std::size_t> by_real_path_;
  std::size_t found_ = 0;
};

}  // namespace

std::vector<std::string> paths_of(const Arguments& arguments) {
  std::vector<std::string> paths = arguments.operands;
  const std::vector<std::string> lists = arguments.values("--files-from");
  if (std::ranges::count(paths, "-") + std::ranges::count(lists, "-") > 1) {
    throw Error("-", "standard input can be read only once", "name it once");
  }
  for (const std::string& list : lists) {
    const std::string text = list == "-" ? read_standard_input() : read_file(list);
    for (std::string_view line : split(text, text.find('\0') == std::string::npos ? '\n' : '\0')) {
      if (line.ends_with('\r')) line.remove_suffix(1);
      if (!line.empty()) paths.emplace_back(line == "-" ? "./-" : line);
    }
  }
  if (paths.empty() && lists.empty()) paths.emplace_back(arguments.has("--stdin-name") ? "-" : ".");
  return paths;
}

Inputs find_inputs(const std::vector<std::string>& paths, const Arguments& arguments, Discovery& discovery) {
  Collector collector(arguments, discovery);
  for (const std::string& path : paths) collector.add_path(path);
  return collector.finish();
}

}  // namespace rl::cli
