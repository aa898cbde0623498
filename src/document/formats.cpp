#include "document/formats.hpp"

#include "document/html/elements.hpp"
#include "document/html/reader.hpp"
#include "document/html/writer.hpp"
#include "document/markdown/reader.hpp"
#include "document/markdown/writer.hpp"
#include "document/structure.hpp"
#include "text/error.hpp"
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

Document read_document(const Source& source, Format format) {
  if (format == Format::html) return read_html(source);
  if (format == Format::markdown) return read_markdown(source);
  throw Error(source.name, "this format cannot be read", "give an HTML or Markdown report");
}

}  // namespace

ParsedReport parse_report(std::string name, std::string bytes, std::string_view encoding) {
  const std::optional<Format> named = format_by_name(name);
  ParsedReport report;
  report.source = decode_source(std::move(name), std::move(bytes), encoding);
  const Format format = named                                 ? *named
                        : looks_like_html(report.source.text) ? Format::html
                                                              : Format::markdown;
  report.document = read_document(report.source, format);
  find_structure(report.document);
  return report;
}

std::optional<std::vector<Edit>> write_change(const ParsedReport& report, const Change& change,
                                              const WriteOptions& /*options*/) {
  if (report.document.format == Format::markdown) return write_markdown_change(report, change);
  return write_html_change(report, change);
}

std::vector<Edit> write_flags(const ParsedReport& report, std::span<const Flag> flags,
                              const WriteOptions& /*options*/) {
  if (report.document.format == Format::markdown) return write_markdown_flags(report, flags);
  return write_html_flags(report, flags);
}

std::vector<Edit> remove_flags(const ParsedReport& report) {
  std::vector<Edit> edits;
  edits.reserve(report.document.flags.size());
  for (const SourceSpan flag : report.document.flags) edits.push_back({flag, {}});
  return edits;
}

std::string apply_edits(const ParsedReport& report, std::span<const Edit> edits) {
  return splice(report.source, edits);
}

std::string diffable_text(const ParsedReport& report) { return report.source.text; }

}  // namespace rl
