#include "document/formats.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "document/docx/package.hpp"
#include "document/docx/reader.hpp"
#include "document/docx/writer.hpp"
#include "document/html/elements.hpp"
#include "document/html/reader.hpp"
#include "document/html/writer.hpp"
#include "document/leeway.hpp"
#include "document/markdown/reader.hpp"
#include "document/markdown/writer.hpp"
#include "document/pdf/reader.hpp"
#include "document/structure.hpp"
#include "text/encoding.hpp"
#include "text/error.hpp"
#include "text/limits.hpp"
#include "text/paths.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

bool is_office_file(const StoredReport& stored) { return rl::is_office_file(stored.bytes); }

// Markdown may open with a comment or a <div> too, but does not then end with a tag.
bool looks_like_html(const StoredReport& stored) {
  const Source source = decode_source(stored.name, stored.bytes, stored.encoding);
  std::string_view text = trim(source.text);
  while (text.starts_with("<!--") && contains(text, "-->")) text = trim(text.substr(text.find("-->") + 3));
  if (!text.starts_with('<')) return false;
  const std::string first = to_lower(html::tag_name(text));
  if (first == "!doctype" || first == "?xml" || first == "html" || first == "head" || first == "body")
    return true;
  return text.ends_with('>') && !text.ends_with("-->") && !contains(text, "\n#");
}

bool is_anything(const StoredReport& /*stored*/) { return true; }

ParsedReport read_stored_html(StoredReport stored) {
  Source source = decode_source(std::move(stored.name), std::move(stored.bytes), stored.encoding);
  if (stored.encoding.empty() && source.encoding == utf8_name && leaves_charset_open(source.bytes))
    source.encoding = ascii_name;
  Document document = read_html(source);
  return {std::move(source), std::move(document)};
}

ParsedReport read_stored_markdown(StoredReport stored) {
  Source source = decode_source(std::move(stored.name), std::move(stored.bytes), stored.encoding);
  Document document = read_markdown(source);
  return {std::move(source), std::move(document)};
}

std::vector<Edit> delete_flags(const ParsedReport& report) {
  std::vector<Edit> edits;
  edits.reserve(report.document.flags.size());
  for (const SourceSpan flag : report.document.flags) edits.push_back({flag, {}});
  return edits;
}

std::string source_text(const ParsedReport& report) { return report.source.text; }

constexpr Writer docx_writer{write_docx_change, write_docx_flags, remove_docx_flags, docx::repack,
                             visible_docx_text};
constexpr Writer html_writer{write_html_change, write_html_flags, delete_flags, splice, source_text};
constexpr Writer markdown_writer{write_markdown_change, write_markdown_flags, delete_flags, splice,
                                 source_text};

// Content is tried against the rows in this order.
constexpr auto formats = std::to_array<Format>({
    {"Word",
     ".docx",
     is_office_file,
     read_docx,
     &docx_writer,
     {.has_lines = false, .zipped = true, .title_style = true, .revisions = true}},
    {"PDF", ".pdf", is_pdf, read_pdf, nullptr, {.has_lines = false}},
    {"HTML", ".html .htm", looks_like_html, read_stored_html, &html_writer, {.web_page = true}},
    {"Markdown",
     ".md .markdown",
     is_anything,
     read_stored_markdown,
     &markdown_writer,
     {.shows_markup = true}},
});

const Format* format_by_name(std::string_view name) {
  const std::string extension = file_extension(name);
  for (const Format& format : formats) {
    if (std::ranges::count(split(format.extensions, ' '), extension) > 0) return &format;
  }
  return nullptr;
}

const Format& format_of(const StoredReport& stored) {
  if (const Format* named = format_by_name(stored.name)) return *named;
  return *std::ranges::find_if(formats, [&](const Format& format) { return format.recognises(stored); });
}

const Writer& writer_of(const ParsedReport& report) {
  if (report.format->writer != nullptr) return *report.format->writer;
  throw Error(report.source.name, std::string(report.format->name) + " files can be checked but not changed",
              "run `reportlint check`, and mend the document that it was made from");
}

// Checking costs far more than reading, and would take many seconds to meet the memory limit.
void check_number_count(const ParsedReport& report) {
  if (report.source.text.size() <= limits::numbers) return;
  std::size_t numbers = 0;
  for (const Block& block : report.document.blocks) {
    bool in_number = false;
    for (const char c : block.text) {
      if (is_digit(c) && !in_number) ++numbers;
      in_number = is_digit(c) || (in_number && (c == '.' || c == ','));
    }
  }
  if (numbers > limits::numbers) {
    throw Error(report.source.name, "it has more than " + std::to_string(limits::numbers) + " numbers",
                "split the report");
  }
}

}  // namespace

// A PDF is read only when it is named: beside the reports, it is usually a source or a printed copy.
bool has_report_extension(std::string_view name) {
  const Format* format = format_by_name(name);
  return format != nullptr && format->writer != nullptr;
}

std::string usual_extensions() {
  std::string list;
  for (const Format& format : std::views::reverse(formats)) {
    if (format.writer == nullptr) continue;
    if (!list.empty()) list += &format == &formats.front() ? " or " : ", ";
    list += split(format.extensions, ' ').front();
  }
  return list;
}

bool is_zipped(const StoredReport& stored) {
  return std::ranges::any_of(
      formats, [&](const Format& format) { return format.traits.zipped && format.recognises(stored); });
}

ParsedReport parse_report(std::string name, std::string bytes, std::string_view encoding) {
  StoredReport stored{std::move(name), std::move(bytes), encoding};
  const Format& format = format_of(stored);
  ParsedReport report = format.read(std::move(stored));
  report.format = &format;
  report.document.traits = format.traits;
  check_number_count(report);
  find_structure(report.document);
  return report;
}

void require_text(const ParsedReport& report) {
  if (std::ranges::all_of(report.document.blocks, &std::string::empty, &Block::text)) {
    throw Error(report.source.name, "the report is empty: it has no text to check",
                "write it again, or name another file");
  }
}

bool tracks_changes(const ParsedReport& report, const WriteOptions& options) {
  return report.document.traits.revisions && (options.track_changes || report.document.tracks_changes);
}

std::optional<std::vector<Edit>> write_change(const ParsedReport& report, const Change& change,
                                              const WriteOptions& options) {
  if (report.format->writer == nullptr || !has_leeway(report.document, change)) return std::nullopt;
  return writer_of(report).write_change(report, change, {.track_changes = tracks_changes(report, options)});
}

std::vector<Edit> write_flags(const ParsedReport& report, std::span<const Flag> flags,
                              const WriteOptions& options) {
  std::vector<Flag> placed(flags.begin(), flags.end());
  for (Flag& flag : placed) {
    if (flag.block != no_index && !takes_flag_beside(report.document.blocks[flag.block]))
      flag.style = FlagStyle::note;
  }
  return writer_of(report).write_flags(report, placed, {.track_changes = tracks_changes(report, options)});
}

std::vector<Edit> remove_flags(const ParsedReport& report) { return writer_of(report).remove_flags(report); }

std::string apply_edits(const ParsedReport& report, std::span<const Edit> edits) {
  return writer_of(report).apply_edits(report.source, edits);
}

std::string diffable_text(const ParsedReport& report) { return writer_of(report).diffable_text(report); }

}  // namespace rl
