// Which of a Word file's headers and footers appear on its pages.
#pragma once

#include <set>
#include <string>

#include "document/docx/package.hpp"
#include "document/docx/xml.hpp"

namespace rl::docx {

// The names of the parts that no section shows. One for first or even pages is kept while they are turned
// off.
std::set<std::string> unshown_page_parts(const Package& package, const Xml& main, const Xml& settings);

}  // namespace rl::docx
