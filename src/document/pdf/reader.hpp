// A PDF as a document that can be checked but not changed. Its Source is its text, with a part for each page.
#pragma once

#include "document/formats.hpp"

namespace rl {

bool is_pdf(const StoredReport& stored);

// Throws Error if pdftotext is missing, or the file is damaged, encrypted or a scan.
ParsedReport read_pdf(StoredReport stored);

}  // namespace rl
