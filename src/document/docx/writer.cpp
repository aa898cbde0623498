#include "document/docx/writer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "document/docx/markup.hpp"
#include "document/docx/package.hpp"
#include "document/text_edits.hpp"
#include "text/strings.hpp"

namespace rl {
namespace docx {
namespace {

using Edits = std::optional<std::vector<Edit>>;

bool keeps_spaces(std::string_view xml, const Tag& text) { return contains(text.span.of(xml), "preserve"); }

// Word drops the spaces at either end of a <w:t> unless it is told to keep them.
void keep_outer_spaces(std::string_view xml, std::vector<Edit>& edits) {
  std::vector<Edit> attributes;
  for (const Edit& edit : edits) {
    const bool at_start = xml[edit.span.start - 1] == '>';
    const bool at_end = xml[edit.span.end] == '<';
    const char first = edit.text.empty() ? xml[edit.span.end] : edit.text.front();
    const char last = edit.text.empty() ? xml[edit.span.start - 1] : edit.text.back();
    if (!(at_start && is_space(first)) && !(at_end && is_space(last))) continue;
    const Tag text = tag_before(xml, edit.span.start);
    const SourceSpan inside{text.span.end - 1, text.span.end - 1};
    if (contains(text.span.of(xml), "xml:space") || (!attributes.empty() && attributes.back().span == inside))
      continue;
    attributes.push_back({inside, R"( xml:space="preserve")"});
  }
  edits.insert(edits.end(), attributes.begin(), attributes.end());
  sort_edits(edits);
}

// A copy of markup that opens someone's revision, under an id of its own.
std::string renumbered(std::string markup, const Tag& revision, std::size_t id) {
  const std::size_t name = markup.find(std::string(revision.prefix) + "id=", revision.span.start);
  if (name == std::string::npos) return markup;
  const std::size_t value = markup.find('=', name) + 2;
  return markup.replace(value, markup.find(markup[value - 1], value) - value, std::to_string(id));
}

// The record of a tracked change of formatting, which comes last in a run's properties.
Tag format_revision(std::string_view properties) {
  const std::size_t name = properties.find("rPrChange");
  return name == std::string_view::npos ? Tag{} : tag_before(properties, name);
}

// A run's properties for another part of its text.
std::string copied_format(std::string_view properties, std::size_t id) {
  const Tag revision = format_revision(properties);
  return revision.span.empty() ? std::string(properties) : renumbered(std::string(properties), revision, id);
}

// A run's properties for new text, which never had an earlier format.
std::string present_format(std::string_view properties) {
  const Tag revision = format_revision(properties);
  if (revision.span.empty()) return std::string(properties);
  return std::string(properties.substr(0, revision.span.start))
      .append(properties.substr(properties.rfind('<')));
}

// Turns a splice inside a run into a deletion and an insertion between the run's two halves.
bool track(const Source& source, Edit& edit) {
  const std::string_view xml = source.text;
  const Tag text = tag_before(xml, edit.span.start);
  const Tag run = enclosing_tag(xml, text.span.start);
  if (text.name != "t" || run.name != "r" || run.prefix.empty()) return false;
  const Markup w(run.prefix);
  const std::string_view properties = leading_child(xml, run, "rPr").of(xml);
  const Tag parent = enclosing_tag(xml, run.span.start);
  const bool inserted = parent.name == "ins" || parent.name == "moveTo";
  const std::string_view old_text = edit.span.of(xml);
  const auto id = [&, offset = edit.span.start](std::string_view part) {
    return annotation_id(source, offset, std::string(part) + edit.text);
  };

  // The first half would lose its last spaces. They move, so that the <w:t> tag, which other fixes share,
  // stays.
  const std::size_t start = edit.span.start;
  while (!keeps_spaces(xml, text) && xml[edit.span.start - 1] == ' ') --edit.span.start;
  std::string markup;
  if (edit.span.start < start)
    markup = w(R"(</w:t><w:t xml:space="preserve">)") + std::string(start - edit.span.start, ' ');
  markup += w("</w:t></w:r>");
  if (!old_text.empty())
    markup +=
        w.revision("del", id("del"), w.run(copied_format(properties, id("old format")), old_text, "delText"));
  if (!edit.text.empty()) {
    if (inserted) markup += fmt::format("</{}{}>", parent.prefix, parent.name);
    markup += w.revision("ins", id("ins"), w.run(present_format(properties), edit.text));
    if (inserted)
      markup += renumbered(std::string(parent.span.of(xml)), tag_at(parent.span.of(xml), 0), id("rest"));
  }
  edit.text =
      markup + w("<w:r>") + copied_format(properties, id("format")) + w(R"(<w:t xml:space="preserve">)");
  return true;
}

std::string spell(std::string_view text, SourceSpan /*at*/) { return escape_xml(text); }

// All of the old text goes and all of the new follows it. Shared out among runs, the digits of two numbers
// would alternate, and an editor could accept half of them.
Edits edits_to_track(const Document& document, const ReplaceText& change) {
  std::vector<Edit> edits;
  for (const SourceSpan span : document.blocks[change.place.block].map.spelling(change.place.span)) {
    edits.push_back({span, {}});
  }
  if (edits.empty()) return std::nullopt;
  edits.back().text = escape_xml(change.text);
  return edits;
}

Edits edits_to_track(const Document& document, const InsertText& change) {
  return text_edits(document, change, spell);
}

template <class TextChange>
Edits write_text(const Source& source, const Document& document, const TextChange& change,
                 const WriteOptions& options) {
  if (options.track_changes) {
    Edits edits = edits_to_track(document, change);
    const auto tracks = [&](Edit& edit) { return track(source, edit); };
    return edits && std::ranges::all_of(*edits, tracks) ? edits : std::nullopt;
  }
  Edits edits = text_edits(document, change, spell);
  if (edits) keep_outer_spaces(source.text, *edits);
  return edits;
}

// `place` is the change's own.
template <class TextChange>
Edits write_with_copies(const ParsedReport& report, TextChange change, Place TextChange::* place,
                        const WriteOptions& options) {
  Edits edits = write_text(report.source, report.document, change, options);
  const BlockId block = std::exchange((change.*place).block, 0);
  for (const TextCopy& copy : std::ranges::equal_range(report.document.copies, block, {}, &TextCopy::block)) {
    const Document alone{.blocks = {{.text = report.document.blocks[block].text, .map = copy.map}}};
    const Edits more = write_text(report.source, alone, change, options);
    if (!edits || !more) return std::nullopt;
    edits->insert(edits->end(), more->begin(), more->end());
    sort_edits(*edits);
  }
  return edits;
}

struct Look {
  std::string paragraph;  // the content of a w:pPr
  std::string run;        // a whole w:rPr
};

// That of the report's last main heading; a bold line if it has none.
Look heading_look(const ParsedReport& report, const Markup& w) {
  const std::string_view xml = report.source.text;
  const Block* model = nullptr;
  for (const Block& block : report.document.blocks) {
    const bool usable = block.kind == BlockKind::heading && &block != report.document.blocks.data() &&
                        block.region == Region::body && !block.map.pieces.empty();
    if (usable && (model == nullptr || block.level <= model->level)) model = &block;
  }
  if (model != nullptr) {
    const Tag properties = tag_at(xml, tag_at(xml, model->source.start).span.end);
    const SourceSpan style = leading_child(xml, properties, "pStyle");
    const Tag run = enclosing_tag(xml, tag_before(xml, model->map.pieces.front().source.start).span.start);
    if (!style.empty())
      return {std::string(style.of(xml)), present_format(leading_child(xml, run, "rPr").of(xml))};
  }
  return {w(R"(<w:keepNext/><w:spacing w:before="240"/><w:outlineLvl w:val="0"/>)"),
          w("<w:rPr><w:b/></w:rPr>")};
}

class ParagraphWriter {
 public:
  ParagraphWriter(const ParsedReport& report, std::size_t offset, const WriteOptions& options)
      : source_(report.source),
        offset_(offset),
        tracked_(options.track_changes),
        prefix_(tag_before(source_.text, source_.parts[main_part].span.end).prefix) {}

  Markup markup() const { return Markup(prefix_); }

  // Each line of `text` becomes a paragraph.
  void add(std::string_view text, const Look& look = {}) {
    const Markup w = markup();
    for (const std::string_view line : split(text, '\n')) {
      if (trim(line).empty()) continue;
      std::string properties = look.paragraph;
      std::string content = w.run(look.run, escape_xml(trim(line)));
      if (tracked_) {
        const std::string purpose = std::to_string(written_.size()) + content;
        properties +=
            w.element("rPr", w.revision("ins", annotation_id(source_, offset_, "mark" + purpose), ""));
        content = w.revision("ins", annotation_id(source_, offset_, purpose), content);
      }
      written_ += w.element("p", (properties.empty() ? "" : w.element("pPr", properties)) + content);
    }
  }

  Edits edits() const {
    if (offset_ == no_index || prefix_.empty()) return std::nullopt;
    return std::vector<Edit>{{{offset_, offset_}, written_}};
  }

 private:
  const Source& source_;
  std::size_t offset_;
  bool tracked_;
  std::string_view prefix_;
  std::string written_;
};

}  // namespace
}  // namespace docx

std::optional<std::vector<Edit>> write_docx_change(const ParsedReport& report, const Change& change,
                                                   const WriteOptions& options) {
  if (const auto* replace = std::get_if<ReplaceText>(&change))
    return docx::write_with_copies(report, *replace, &ReplaceText::place, options);
  if (const auto* insert = std::get_if<InsertText>(&change))
    return docx::write_with_copies(report, *insert, &InsertText::after, options);
  if (const auto* paragraph = std::get_if<AddParagraph>(&change)) {
    docx::ParagraphWriter writer(report, report.document.blocks[paragraph->after].note_offset, options);
    writer.add(paragraph->text);
    return writer.edits();
  }
  const auto& section = std::get<AppendSection>(change);
  docx::ParagraphWriter writer(report, report.document.append_offset, options);
  writer.add(section.title, docx::heading_look(report, writer.markup()));
  writer.add(section.text);
  return writer.edits();
}

}  // namespace rl
