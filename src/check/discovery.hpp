// Finds the configuration, data and profile for a report, and keeps them for the next one.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "check/checker.hpp"

namespace rl {

// What the user chose. Whatever is empty is discovered.
struct Choices {
  std::vector<std::string> data;
  std::string profile;  // a name, or a mode's letter
  std::string config;
  std::vector<std::string> select;
  std::vector<std::string> ignore;
  std::string encoding;
  bool force = false;
  bool trust_report = true;  // false: nor are its front matter's `data` and `profile` honoured
  WriteOptions write;
};

// Files are read once, so make a new one to see them change. Its functions throw Error.
class Discovery {
 public:
  explicit Discovery(Choices choices);
  ~Discovery();

  ParsedReport read(const std::string& path) const;

  // The report's Source::name is its path.
  Setup setup_for(const ParsedReport& report);
  std::shared_ptr<const Facts> facts_for(const ParsedReport& report);

  // Whether the configuration for `path` excludes it.
  bool excludes(const std::string& path);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace rl
