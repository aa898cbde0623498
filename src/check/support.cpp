#include "check/support.hpp"

#include <fmt/core.h>

#include "check/result.hpp"
#include "text/files.hpp"
#include "text/paths.hpp"

namespace rl {

std::string ties_path_beside(const std::string& report_path) {
  return folder_prefix(report_path).append(file_stem(report_path)) + ".ties.json";
}

Ties load_ties(const std::string& path) {
  return path_exists(path) ? parse_ties(path, decode_source(path, read_file(path)).text) : Ties{.file = path};
}

std::shared_ptr<const QuotedSource> load_source(const std::string& path) {
  const ParsedReport parsed = parse_report(path, read_file(path));
  auto source = std::make_shared<QuotedSource>(parsed.document);
  std::vector<Place> places;
  for (const Reading& reading : source->readings.numbers)
    places.push_back({reading.block, reading.quantity.span});
  const std::string name = path.substr(folder_prefix(path).size());
  for (const Location& location : locate_places(parsed, places)) {
    source->citations.push_back(location.place.empty() ? fmt::format("{}:{}", name, location.start.line)
                                                       : name + ", " + location.place);
  }
  return source;
}

}  // namespace rl
