// The dates that a report gives as its own.
#pragma once

#include <string_view>
#include <vector>

#include "document/document.hpp"
#include "language/lexicon.hpp"

namespace rl {

struct ReportDates {
  std::vector<Period> of_analysis;  // "Analysis date: 2031-02-14", or the same in a tile or front matter
  std::vector<Period> others;       // in a byline, the title or the file's name; a day or a month
};

ReportDates report_dates(const Document& document, std::string_view file_name, const Lexicon& lexicon);

}  // namespace rl
