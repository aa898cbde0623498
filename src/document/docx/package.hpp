// A Word file as a Source whose text is its XML parts, one a line, so that every edit is a plain splice.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "data/office.hpp"
#include "text/source.hpp"

namespace rl::docx {

// Source::parts opens with these, and goes on with headers, notes and footers. A part that the file lacks is
// empty: text inserted there creates it, and deleting all of a part's text takes it out.
constexpr std::size_t main_part = 0;
constexpr std::size_t comments_part = 1;
constexpr std::size_t relationships_part = 2;
constexpr std::size_t content_types_part = 3;
constexpr std::size_t fixed_parts = 4;

struct Package {
  Source source;
  std::string styles;
  std::string numbering;
  std::string settings;
  std::multimap<std::string, std::string> ids;  // by which the main part refers to each other part
};

// Throws Error for an encrypted file, an old .doc, a damaged archive or one past the limit.
Package open_package(std::string name, std::string bytes);

// The file with `edits` made. Parts that they do not touch are copied as stored.
std::string repack(const Source& source, std::span<const Edit> edits);

}  // namespace rl::docx
