// Usage: embed_files OUTPUT FILE...
// Run by the build, in the project's root: writes the unit that defines rl::embedded_files().
#include <fstream>
#include <iostream>
#include <iterator>
#include <stdexcept>

#include "binding/tree_nodes.hpp"
#include "data/json.hpp"
#include "data/packed.hpp"
#include "data/toml.hpp"

namespace {

std::string read(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error(path + ": cannot be read");
  return {std::istreambuf_iterator<char>(file), {}};
}

std::string packed(const std::string& path, std::string_view text) {
  if (path.ends_with(".toml")) return rl::pack(rl::parse_toml(text, path));
  if (path.ends_with(".json")) return rl::pack(rl::parse_json(text, path));
  return path.ends_with("/model.txt") ? rl::pack_trees(text).value() : "";
}

// Three octal digits, since a shorter escape would swallow a digit that follows it.
std::string literal(std::string_view bytes) {
  std::string code = "\"";
  for (const char character : bytes) {
    const auto byte = static_cast<unsigned char>(character);
    if (byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\' && byte != '?') {
      code += character;
      continue;
    }
    code += '\\';
    for (const unsigned shift : {6U, 3U, 0U}) code += static_cast<char>('0' + ((byte >> shift) & 7U));
  }
  return code + "\"sv";
}

std::string unit_for(std::span<char*> paths) {
  std::string code =
      "#include \"data/embedded.hpp\"\n\n"
      "std::span<const rl::EmbeddedFile> rl::embedded_files() {\n"
      "  using namespace std::string_view_literals;\n"
      "  static constexpr EmbeddedFile files[] = {\n";
  for (const std::string path : paths) {
    const std::string text = read(path);
    const std::string name = path.starts_with("src/") ? path.substr(path.find('/') + 1) : path;
    code += "{" + literal(name) + ",\n " + literal(text) + ",\n " + literal(packed(path, text)) + "},\n";
  }
  return code + "  };\n  return files;\n}\n";
}

}  // namespace

int main(int argc, char** argv) {
  try {
    if (argc < 3) throw std::runtime_error("usage: embed_files OUTPUT FILE...");
    const std::string code = unit_for({argv + 2, argv + argc});
    std::ofstream output(argv[1], std::ios::binary);
    if (!(output << code).flush()) throw std::runtime_error(std::string(argv[1]) + ": cannot be written");
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
