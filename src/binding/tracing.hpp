// Traces open numbers to the documents that a report quotes from.
#pragma once

#include <memory>

#include "binding/claim.hpp"
#include "language/stems.hpp"

namespace rl {

// A filing or a transcript, read once. Its parts point into one another.
struct QuotedSource {
  explicit QuotedSource(Document read);
  QuotedSource(const QuotedSource&) = delete;
  QuotedSource& operator=(const QuotedSource&) = delete;

  Document document;
  Lexicon lexicon;
  Readings readings;
  std::vector<std::string> citations;                   // one for each number: "10-K.pdf, page 31"
  std::vector<std::pair<double, std::size_t>> by_size;  // of the numbers, sorted
};

using QuotedSources = std::vector<std::shared_ptr<const QuotedSource>>;

void trace_to_sources(const QuotedSources& sources, const Document& document, Claims& claims);

}  // namespace rl
