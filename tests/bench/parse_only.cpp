// Usage: bench_parse_only WORKERS FILE_OR_FOLDER
// The benchmark's baseline: reads each report, parses it with gumbo or cmark-gfm, and does nothing else.
// A JSON file that is named is parsed with nlohmann/json.
#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>
#include <gumbo.h>
#include <sys/wait.h>
#include <unistd.h>

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "text/files.hpp"
#include "text/paths.hpp"

namespace {

void parse_html(const std::string& text) {
  GumboOptions options = kGumboDefaultOptions;
  options.max_errors = 0;
  gumbo_destroy_output(&options, gumbo_parse_with_options(&options, text.data(), text.size()));
}

void parse_markdown(const std::string& text) {
  cmark_gfm_core_extensions_ensure_registered();
  cmark_parser* parser = cmark_parser_new(CMARK_OPT_DEFAULT);
  cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
  cmark_parser_feed(parser, text.data(), text.size());
  cmark_node_free(cmark_parser_finish(parser));
  cmark_parser_free(parser);
}

std::vector<std::string> reports_at(const std::string& path) {
  if (!rl::is_folder(path)) return {path};
  std::vector<std::string> reports;
  for (const auto& entry : rl::list_folder(path)) {
    if (!entry.name.ends_with(".json")) reports.push_back(path + "/" + entry.name);
  }
  return reports;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  if (std::string(argv[2]).ends_with(".json"))
    return nlohmann::json::parse(rl::read_file(argv[2])).empty() ? 2 : 0;
  const std::size_t workers = std::stoul(argv[1]);
  const std::vector<std::string> reports = reports_at(argv[2]);

  std::size_t worker = workers - 1;
  while (worker > 0 && ::fork() != 0) --worker;
  for (std::size_t i = worker; i < reports.size(); i += workers) {
    (reports[i].ends_with(".md") ? parse_markdown : parse_html)(rl::read_file(reports[i]));
  }
  for (int status = 0; ::wait(&status) > 0;) {
    if (status != 0) return 2;
  }
  return 0;
}
