#include "data/office.hpp"

#include <fmt/core.h>

#include "text/error.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view compound_file = "\xD0\xCF\x11\xE0";
constexpr std::string_view zip_file = "PK\x03\x04";

}  // namespace

bool is_office_file(std::string_view bytes) {
  return bytes.starts_with(zip_file) || bytes.starts_with(compound_file);
}

void require_archive(std::string_view name, std::string_view bytes, const OfficeFormat& format) {
  if (bytes.starts_with(compound_file)) {
    if (contains(bytes, "E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e"sv)) refuse_encrypted(name, format);
    throw Error(name, fmt::format("it is in the old {} format", format.old_extension),
                fmt::format("open it in {} and save it as {}", format.program, format.extension));
  }
  if (!bytes.starts_with(zip_file))
    refuse_damaged(name, bytes.empty() ? "it is empty" : "it is not a ZIP archive", format);
}

void refuse_encrypted(std::string_view name, const OfficeFormat& format) {
  throw Error(name, "it is encrypted",
              fmt::format("save a copy from {} without its password", format.program));
}

void refuse_damaged(std::string_view name, std::string_view detail, const OfficeFormat& format) {
  throw Error(
      name, fmt::format("it is not a whole {} {} ({})", format.program, format.noun, detail),
      fmt::format("get a fresh copy, or open it in {} and save it as {}", format.program, format.extension));
}

std::string folder_of_part(const std::string& part) { return part.substr(0, part.rfind('/') + 1); }

std::string relationships_of_part(const std::string& part) {
  const std::string folder = folder_of_part(part);
  return folder + "_rels/" + part.substr(folder.size()) + ".rels";
}

std::string resolve_part(std::string folder, std::string_view target) {
  if (target.starts_with('/')) return std::string(target.substr(1));
  if (target.starts_with("./")) target.remove_prefix(2);
  for (; target.starts_with("../") && !folder.empty(); target.remove_prefix(3)) {
    folder = folder_of_part(folder.substr(0, folder.size() - 1));
  }
  return folder.append(target);
}

}  // namespace rl
