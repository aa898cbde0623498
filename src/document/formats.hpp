// Reading and writing any supported format. Nothing outside document/ knows which one it has.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "document/change.hpp"
#include "document/document.hpp"
#include "text/source.hpp"

namespace rl {

struct Format;

// A report's bytes, decoded and parsed.
struct ParsedReport {
  Source source;
  Document document;
  const Format* format = nullptr;
};

struct StoredReport {
  std::string name;
  std::string bytes;
  std::string_view encoding;  // the user's choice, if any
};

// How one format does the work of the functions below that have these names.
struct Writer {
  std::optional<std::vector<Edit>> (*write_change)(const ParsedReport&, const Change&, const WriteOptions&);
  std::vector<Edit> (*write_flags)(const ParsedReport&, std::span<const Flag>, const WriteOptions&);
  std::vector<Edit> (*remove_flags)(const ParsedReport&);
  std::string (*apply_edits)(const Source&, std::span<const Edit>);
  std::string (*diffable_text)(const ParsedReport&);
};

struct Format {
  std::string_view name;
  std::string_view extensions;              // with spaces between, the usual one first
  bool (*recognises)(const StoredReport&);  // by content, where the name does not tell
  ParsedReport (*read)(StoredReport);
  const Writer* writer;  // null for a format that is only read
  FormatTraits traits;
};

bool has_report_extension(std::string_view name);

// ".md, .html or .docx"
std::string usual_extensions();

// Whether the file is of a zipped format. It need not have been parsed.
bool is_zipped(const StoredReport& stored);

// The format comes from the name's extension, else from the content. Throws Error.
ParsedReport parse_report(std::string name, std::string bytes, std::string_view encoding = {});

// Throws Error for a report in which there is nothing to check.
void require_text(const ParsedReport& report);

// Whether changes will be revisions, and flags comments: by option, or because the report asks for it.
bool tracks_changes(const ParsedReport& report, const WriteOptions& options);

// The edits that make one change, sorted; nothing if it cannot be made safely.
std::optional<std::vector<Edit>> write_change(const ParsedReport& report, const Change& change,
                                              const WriteOptions& options = {});

// The sorted edits that add all of `flags` to a report that has none. Notes that share a place become one.
std::vector<Edit> write_flags(const ParsedReport& report, std::span<const Flag> flags,
                              const WriteOptions& options = {});

// The sorted edits that take out our flags. Throws Error for a format that is only read.
std::vector<Edit> remove_flags(const ParsedReport& report);

// The file's new bytes. `edits` are sorted and do not overlap; insertions at one offset keep their order.
std::string apply_edits(const ParsedReport& report, std::span<const Edit> edits);

// What `fix --diff` compares: the source text, or for DOCX the visible text with its flags.
std::string diffable_text(const ParsedReport& report);

}  // namespace rl
