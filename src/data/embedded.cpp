#include "data/embedded.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <stdexcept>

#include "data/packed.hpp"

namespace rl {

const EmbeddedFile& embedded_file(std::string_view name) {
  const auto files = embedded_files();
  const auto found = std::ranges::find(files, name, &EmbeddedFile::name);
  if (found == files.end()) throw std::logic_error("no embedded file " + std::string(name));
  return *found;
}

std::string_view embedded_text(std::string_view name) { return embedded_file(name).text; }

const Value& embedded_value(std::string_view name) {
  static std::mutex mutex;
  static std::map<std::string_view, Value> values;
  const std::lock_guard lock(mutex);
  if (const auto found = values.find(name); found != values.end()) return found->second;
  const EmbeddedFile& file = embedded_file(name);
  if (file.packed.empty()) throw std::logic_error(std::string(name) + " is neither TOML nor JSON");
  return values.emplace(file.name, unpack(file.packed)).first->second;
}

}  // namespace rl
