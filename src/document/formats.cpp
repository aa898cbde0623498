#include "document/formats.hpp"

#include "document/docx/package.hpp"
#include "document/docx/reader.hpp"
#include "document/docx/writer.hpp"
#include "document/html/elements.hpp"
#include "document/html/reader.hpp"
#include "document/html/writer.hpp"
#include "document/markdown/reader.hpp"
#include "document/markdown/writer.hpp"
#include "document/structure.hpp"
#include "text/error.hpp"
#include "text/limits.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

std::optional<Format> format_by_name(std::string_view name) {
  const std::size_t dot = name.rfind('.');
  const std::string extension = dot == std::string_view::npos ? "" : to_lower(name.substr(dot + 1));
  if (extension == "html" || extension == "htm" || extension == "xhtml") return Format::html;
  if (extension == "md" || extension == "markdown") return Format::markdown;
  if (extension == "docx") return Format::docx;
  return std::nullopt;
}

// Markdown may open with a comment or a <div> too, but does not then end with a tag.
bool looks_like_html(std::string_view text) {
  text = trim(text);
  while (text.starts_with("<!--") && contains(text, "-->")) text = trim(text.substr(text.find("-->") + 3));
  if (!text.starts_with('<')) return false;
  const std::string first = to_lower(html::tag_name(text));
  if (first == "!doctype" || first == "?xml" || first == "html" || first == "head" || first == "body")
    return true;
  return text.ends_with('>') && !text.ends_with("-->") && !contains(text, "\n#");
}

ParsedReport read_text(Source source, std::optional<Format> named) {
  const bool html = named ? named == Format::html : looks_like_html(source.text);
  Document document = html ? read_html(source) : read_markdown(source);
  return {std::move(source), std::move(document)};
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

bool is_docx(const ParsedReport& report) { return report.document.format == Format::docx; }

}  // namespace

ParsedReport parse_report(std::string name, std::string bytes, std::string_view encoding) {
  const std::optional<Format> named = format_by_name(name);
  ParsedReport report = (named ? named == Format::docx : docx::is_office_file(bytes))
                            ? read_docx(std::move(name), std::move(bytes))
                            : read_text(decode_source(std::move(name), std::move(bytes), encoding), named);
  check_number_count(report);
  find_structure(report.document);
  return report;
}

std::optional<std::vector<Edit>> write_change(const ParsedReport& report, const Change& change,
                                              const WriteOptions& options) {
  if (is_docx(report)) return write_docx_change(report, change, options);
  if (report.document.format == Format::markdown) return write_markdown_change(report, change);
  return write_html_change(report, change);
}

std::vector<Edit> write_flags(const ParsedReport& report, std::span<const Flag> flags,
                              const WriteOptions& options) {
  if (is_docx(report)) return write_docx_flags(report, flags, options);
  if (report.document.format == Format::markdown) return write_markdown_flags(report, flags);
  return write_html_flags(report, flags);
}

std::vector<Edit> remove_flags(const ParsedReport& report) {
  if (is_docx(report)) return remove_docx_flags(report);
  std::vector<Edit> edits;
  edits.reserve(report.document.flags.size());
  for (const SourceSpan flag : report.document.flags) edits.push_back({flag, {}});
  return edits;
}

std::string apply_edits(const ParsedReport& report, std::span<const Edit> edits) {
  return is_docx(report) ? docx::repack(report.source, edits) : splice(report.source, edits);
}

std::string diffable_text(const ParsedReport& report) {
  return is_docx(report) ? visible_docx_text(report) : report.source.text;
}

}  // namespace rl
