// Whether the data is for this report at all. The wrong data must never rewrite a report.
#pragma once

#include <string>

#include "document/document.hpp"
#include "facts/facts.hpp"
#include "language/lexicon.hpp"

namespace rl {

// Why it seems not to be: it names a company that the report does not, or another analysis date. Empty if it
// is.
std::string find_data_doubt(const Document& document, std::string_view file_name, const Facts& facts,
                            const Lexicon& lexicon);

}  // namespace rl
