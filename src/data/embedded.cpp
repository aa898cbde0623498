#include "data/embedded.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <stdexcept>

#include "data/json.hpp"
#include "data/toml.hpp"

namespace rl {

std::string_view embedded_text(std::string_view name) {
  const auto files = embedded_files();
  const auto found = std::ranges::find(files, name, &EmbeddedFile::name);
  if (found == files.end()) throw std::logic_error("no embedded file " + std::string(name));
  return found->text;
}

const Value& embedded_value(std::string_view name) {
  static std::mutex mutex;
  static std::map<std::string, Value, std::less<>> parsed;
  const std::lock_guard lock(mutex);
  if (const auto found = parsed.find(name); found != parsed.end()) return found->second;
  const auto parse = name.ends_with(".json") ? parse_json : parse_toml;
  return parsed.emplace(name, parse(embedded_text(name), name)).first->second;
}

}  // namespace rl
