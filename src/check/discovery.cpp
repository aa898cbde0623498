#include "check/discovery.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "binding/binder.hpp"
#include "binding/model.hpp"
#include "check/baseline.hpp"
#include "check/support.hpp"
#include "check/workload.hpp"
#include "facts/load.hpp"
#include "profile/detect.hpp"
#include "profile/load.hpp"
#include "text/error.hpp"
#include "text/files.hpp"
#include "text/paths.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

using Paths = std::vector<std::string>;

// "model.xls" and "figures/acme", but not "company filings" or "14/02/2031".
bool looks_like_path(std::string_view name) {
  const std::string extension = file_extension(name);
  const bool has_extension = extension.size() > 2 && is_letter(extension[1]) && !contains(extension, " ");
  return has_extension ||
         (contains(name, "/") && !contains(name, " ") && std::ranges::any_of(name, is_letter));
}

// Other tools use a `data` key too, so only a value that looks like a file counts.
Paths data_in_front_matter(const ParsedReport& report) {
  Paths paths;
  for (const std::string& name : report.document.front_matter["data"].texts()) {
    if (!looks_like_path(name) || contains(name, "://")) continue;
    paths.push_back(tidy_path(name.starts_with('/') ? name : folder_prefix(report.source.name) + name));
  }
  return paths;
}

std::shared_ptr<const std::vector<Companion>> read_companions(const Profile& profile,
                                                              const std::string& path) {
  auto companions = std::make_shared<std::vector<Companion>>();
  for (const std::string& name : companion_paths(profile, path)) {
    if (path_exists(name)) companions->push_back({name, parse_report(name, read_file(name)).document});
  }
  return companions;
}

std::string default_profile(const Facts& facts) {
  if (facts.companies.empty()) return "plain";
  const std::string profile = profile_for_mode(facts.companies.front().output_mode);
  // One company's data from a comparison does not make a report a comparison.
  const bool lone = profile == "comparison" && facts.companies.size() == 1;
  return profile.empty() || lone ? "equity" : profile;
}

Error missing_data(const Profile& profile, std::string_view path) {
  return {path, "the " + profile.name + " profile needs data, and none was found",
          "name it with --data, or save it beside the report as " + std::string(file_stem(path)) +
              ".validated-data.json"};
}

}  // namespace

bool is_data_name(std::string_view path) {
  return is_among(file_extension(path), {".json", ".yaml", ".yml", ".csv", ".tsv", ".xlsx", ".xlsm"});
}

bool is_housekeeping(std::string_view name) {
  constexpr std::array<std::string_view, 4> words = {"README", "CHANGELOG", "CONTRIBUTING", "LICENSE"};
  return std::ranges::any_of(words, [&](std::string_view word) {
    return equals_ignoring_case(name.substr(0, name.find('.')), word) ||
           name.substr(0, name.find_first_of("-_")) == word;
  });
}

std::vector<std::string> configuration_places(const std::string& report_path) {
  Paths places;
  std::string folder = real_path(folder_prefix(report_path) + ".");
  for (; contains(folder, "/"); folder.resize(folder.rfind('/')))
    places.push_back(folder + "/" + std::string(configuration_file_name));
  return places;
}

std::string profile_name_for(const ParsedReport& report, const Choices& choices,
                             const Configuration& configuration, const Facts& facts) {
  std::string name = choices.profile;
  if (name.empty() && choices.trust_report) name = report.document.front_matter["profile"].text();
  if (name.empty()) name = configuration.profile_for(report.source.name);
  if (name.empty()) name = detect_profile(report.source.name, report.document, configuration);
  return name.empty() ? default_profile(facts) : name;
}

struct Discovery::State {
  Choices choices;
  ConfigurationFinder configurations;
  DataFinder finder;
  std::map<Paths, std::shared_ptr<const Facts>> facts;
  std::map<std::pair<std::string, std::string>, std::shared_ptr<const Profile>> profiles;
  Paths consulted;
  std::shared_ptr<const Model> model;
  std::map<std::string, std::shared_ptr<const QuotedSource>> sources;
  std::optional<Baseline> baseline;

  bool exists(const std::string& path) {
    consulted.push_back(path);
    return path_exists(path);
  }

  std::shared_ptr<const Facts> load(const Paths& paths) {
    constexpr std::size_t most_kept = 32;
    std::ranges::for_each(paths, add_to_workload);
    if (const auto found = facts.find(paths); found != facts.end()) return found->second;
    if (facts.size() == most_kept) facts.clear();
    return facts[paths] = std::make_shared<Facts>(paths.empty() ? Facts{} : load_facts(paths));
  }

  bool is_about(const std::string& path, const Document& document) {
    try {
      return std::ranges::any_of(load({path})->companies,
                                 [&](const Company& company) { return names_company(document, company); });
    } catch (const Error&) {
      return true;  // so that the broken file is reported, rather than passed over
    }
  }

  Paths find_data(const ParsedReport& report) {
    const std::string& path = report.source.name;
    Paths found = choices.data;
    if (found.empty() && choices.trust_report) found = data_in_front_matter(report);
    if (found.empty()) found = configurations.find(path).data_for(path);
    if (!found.empty()) return found;

    const std::string own = folder_prefix(path).append(file_stem(path)) + ".validated-data.json";
    if (exists(own)) return {own};
    const DataPlaces places = finder(path);
    if (!places.own.empty()) return places.own;

    std::string shared = folder_prefix(path) + "validated-data.json";
    if (!places.shared.empty() && !exists(shared)) shared = places.shared;
    return exists(shared) && is_about(shared, report.document) ? Paths{shared} : Paths{};
  }

  // Whoever wrote a report could write the file beside it too, so --strict takes only one that is named.
  std::shared_ptr<const Ties> find_ties(const std::string& report_path) {
    Paths named = configurations.find(report_path).paths_for(report_path, "ties");
    if (!choices.ties.empty()) named = {choices.ties};
    const std::string path = named.empty() ? ties_path_beside(report_path) : named.front();
    if (named.empty() && !choices.trust_report) return std::make_shared<Ties>(Ties{.file = path});
    consulted.push_back(path);
    add_to_workload(path);
    return std::make_shared<Ties>(load_ties(path));
  }

  QuotedSources find_sources(const std::string& report_path) {
    QuotedSources found;
    for (const std::string& path : choices.sources.empty()
                                       ? configurations.find(report_path).paths_for(report_path, "sources")
                                       : choices.sources) {
      if (real_path(path) == real_path(report_path))
        throw Error(path, "is the report itself", "name a document that it quotes from");
      consulted.push_back(path);
      add_to_workload(path);
      auto& source = sources[path];
      if (!source) source = load_source(path);
      found.push_back(source);
    }
    return found;
  }

  std::vector<std::string> find_baseline(const std::string& report_path) {
    if (choices.baseline.empty()) return {};
    consulted.push_back(choices.baseline);
    add_to_workload(choices.baseline);
    if (!baseline) {
      Baseline loaded(choices.baseline);
      loaded.read();
      baseline = std::move(loaded);
    }
    return baseline->fingerprints_for(report_path);
  }

  std::shared_ptr<const Profile> find_profile(const ParsedReport& report, const Facts& data) {
    const Configuration& configuration = configurations.find(report.source.name);
    const std::string name = profile_name_for(report, choices, configuration, data);
    auto& profile = profiles[{configuration.path, name}];
    if (!profile) {
      const std::string named_by = choices.profile.empty() ? report.source.name + ": profile" : "profile";
      profile = std::make_shared<Profile>(chosen_profile(name, choices, configuration, named_by));
    }
    return profile;
  }
};

Profile chosen_profile(const std::string& name, const Choices& choices, const Configuration& configuration,
                       std::string_view named_by) {
  Profile profile = load_profile(name, configuration, {choices.select, choices.ignore}, named_by);
  for (RuleSettings& rule : profile.rules)
    rule.enabled |=
        choices.strict && is_strict_rule(rule.name) && std::ranges::count(choices.ignore, rule.name) == 0;
  return profile;
}

Discovery::Discovery(Choices choices, DataFinder finder) {
  choices.trust_report = choices.trust_report && !choices.strict;
  ConfigurationFinder configurations(choices.config);
  state_ = std::make_unique<State>(State{std::move(choices), std::move(configurations), std::move(finder)});
}

Discovery::~Discovery() = default;

ParsedReport Discovery::read(const std::string& path) const { return parse(path, read_file(path)); }

ParsedReport Discovery::parse(const std::string& path, std::string bytes) const {
  return parse_report(path, std::move(bytes), state_->choices.encoding);
}

Setup Discovery::setup_for(const ParsedReport& report) {
  const Choices& choices = state_->choices;
  Setup setup{.facts = facts_for(report),
              .force = choices.force,
              .trust_report = choices.trust_report,
              .write = choices.write};
  if (!choices.model.empty() && !state_->model)
    state_->model = std::make_shared<Model>(choices.model, read_file(choices.model));
  setup.model = state_->model;
  setup.strict = choices.strict;
  setup.ties = state_->find_ties(report.source.name);
  setup.sources = state_->find_sources(report.source.name);
  if (!choices.old_data.empty()) setup.old_facts = state_->load(choices.old_data);
  setup.baseline = state_->find_baseline(report.source.name);
  setup.profile = state_->find_profile(report, *setup.facts);
  if (lacks_data(setup)) throw missing_data(*setup.profile, report.source.name);
  setup.companions = read_companions(*setup.profile, report.source.name);
  for (const Companion& companion : *setup.companions) state_->consulted.push_back(companion.name);
  return setup;
}

std::shared_ptr<const Facts> Discovery::facts_for(const ParsedReport& report) {
  const Paths paths = data_paths_for(report);
  const auto lost = std::ranges::find_if_not(paths, path_exists);
  if (state_->choices.data.empty() && lost != paths.end()) {
    throw Error(report.source.name, "its data file " + *lost + " does not exist",
                "correct the path in its front matter or the configuration");
  }
  return state_->load(paths);
}

std::vector<std::string> Discovery::data_paths_for(const ParsedReport& report) {
  Paths paths = state_->find_data(report);
  for (const std::string& path : paths) {
    state_->consulted.push_back(path);
    if (std::string beside = analysis_path_beside(path); !beside.empty()) {
      state_->consulted.push_back(std::move(beside));
    }
  }
  return paths;
}

std::vector<std::string> Discovery::take_consulted() { return std::exchange(state_->consulted, {}); }

bool Discovery::excludes(const std::string& path) { return state_->configurations.find(path).excludes(path); }

}  // namespace rl
