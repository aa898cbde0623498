#include "document/docx/runs.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "text/references.hpp"
#include "text/strings.hpp"

namespace rl::docx {
namespace {

using Gap = BlockText::Gap;

constexpr std::string_view bullet = "•";
constexpr std::size_t deepest_field = 32;

// Their results are page numbers, which are no figures of the report.
bool counts_pages(std::string_view code) {
  code = trim(code).substr(0, 16);
  const std::string name = to_upper(code.substr(0, code.find_first_of(" \\")));
  return name == "PAGE" || name == "NUMPAGES" || name == "SECTIONPAGES" || name == "PAGEREF";
}

// The Symbol font's digits and signs; any other of its characters is an ornament. Word stores them from
// U+F020 on.
char32_t symbol_character(char32_t code) {
  if (code >= 0xF020 && code <= 0xF0FF) code -= 0xF000;
  if (code == '-') return U'−';
  if (code == 0xB1) return U'±';
  if (code == 0xB4) return U'×';
  const char ascii = code < 0x80 ? static_cast<char>(code) : ' ';
  return contains("0123456789%()+,./:<=>[]", {&ascii, 1}) ? code : U' ';
}

std::string symbol_text(std::string_view font, std::string_view hexadecimal) {
  std::uint32_t code = 0;
  if (font == "Symbol")
    std::from_chars(hexadecimal.data(), hexadecimal.data() + hexadecimal.size(), code, 16);
  std::string text;
  append_character(text, symbol_character(code));
  return text;
}

std::string in_symbol_font(std::string_view stored) {
  std::string text;
  for (std::size_t at = 0; at < stored.size(); at += character_at(stored, at).size) {
    const char32_t code = character_at(stored, at).code;
    append_character(text, code >= 0xF020 && code <= 0xF0FF ? symbol_character(code) : code);
  }
  return text;
}

// Whether the paragraph is in a content control that is refilled, or may hold plain text only.
bool is_in_closed_control(const Xml& xml, Node paragraph) {
  for (Node node = paragraph.parent(); node; node = node.parent()) {
    if (xml.name(node) != "sdt") continue;
    for (const char* kind : {"text", "comboBox", "dropDownList", "date"}) {
      if (xml.child(xml.child(node, "sdtPr"), kind)) return true;
    }
    if (is_bound_control(xml, node)) return true;
  }
  return false;
}

}  // namespace

bool joins_next(const Xml& xml, Node paragraph) {
  const Node mark = xml.child(xml.child(paragraph, "pPr"), "rPr");
  return xml.child(mark, "del") || xml.child(mark, "moveFrom");
}

bool is_bound_control(const Xml& xml, Node node) {
  return xml.name(node) == "sdt" && child_named(xml.child(node, "sdtPr"), "dataBinding");
}

Attachments RunReader::read(std::span<const Node> paragraphs, Block& block, bool patchable) {
  BlockText text(block);
  block_ = &block;
  text_ = &text;
  marks_ = {};
  for (const Node paragraph : paragraphs) {
    paragraph_format_ = styles_.paragraph_format(xml_, xml_.child(paragraph, "pPr")).run;
    if (is_in_closed_control(xml_, paragraph)) block.leeway = Leeway::no_flag;
    read_content(paragraph, patchable);
    if (!joins_next(xml_, paragraph)) text.add_gap(Gap::hard_break);
  }
  text.finish();
  block_ = nullptr;
  text_ = nullptr;
  // A field's code never runs on past its paragraph, unless its end has been lost.
  std::erase_if(fields_, [](const Field& field) { return !field.in_result || counts_pages(field.code); });
  return std::exchange(attachments_, {});
}

void RunReader::read_content(Node parent, bool patchable) {
  for (const Node node : parent.children()) {
    const std::string_view name = xml_.name(node);
    if (name == "r") {
      if (!own_.cover(xml_.start(node))) read_run(node, patchable);
    } else if (name == "hyperlink") {
      text_->open(MarkKind::link);
      read_content(node, patchable);
      text_->close(MarkKind::link);
    } else if (name == "fldSimple") {
      if (!counts_pages(attribute_of(node, "instr"))) read_content(node, patchable);
    } else if (name.empty()) {
      if (local_name(node).starts_with("oMath")) text_->add_empty_mark(MarkKind::math);
      if (local_name(node) == "AlternateContent") read_content(child_named(node, "Choice"), patchable);
    } else if (name != "del" && name != "moveFrom" && !name.ends_with("Pr")) {
      read_content(node, patchable && !is_bound_control(xml_, node));
    }
  }
}

void RunReader::read_run(Node run, bool patchable) {
  const RunFormat format = styles_.run_format(xml_, xml_.child(run, "rPr"), paragraph_format_);
  for (const Node node : run.children()) {
    const std::string_view name = xml_.name(node);
    if (name == "fldChar") read_field_mark(node);
    if (name == "instrText" && !fields_.empty()) fields_.back().code += node.child_value();
    if (name == "commentReference") attachments_.comment_ids.push_back(attribute_of(node, "id"));
    if (format.hidden || in_hidden_field()) continue;
    if (name == "t") {
      read_text(node, format, patchable);
    } else if (name == "tab" || name == "ptab") {
      text_->add_gap(Gap::space);
    } else if (name == "br" || name == "cr") {
      text_->add_gap(Gap::hard_break);
    } else if (name == "footnoteReference" || name == "endnoteReference") {
      text_->add_empty_mark(MarkKind::note_reference);
    } else if (name == "noBreakHyphen") {
      text_->add("-", {}, false);
    } else if (name == "sym") {
      text_->add(symbol_text(attribute_of(node, "font"), attribute_of(node, "char")), {}, false);
    } else if (name == "ruby") {
      read_content(xml_.child(node, "rubyBase"), patchable);
    } else if (name == "drawing" || name == "pict" || name == "object" ||
               local_name(node) == "AlternateContent") {
      read_drawing(node, attachments_.text_boxes);
    }
  }
}

void RunReader::read_field_mark(Node mark) {
  const std::string_view type = attribute_of(mark, "fldCharType");
  if (type == "begin" && fields_.size() < deepest_field) fields_.emplace_back();
  if (fields_.empty()) return;
  if (type == "separate") fields_.back().in_result = true;
  if (type == "end") fields_.pop_back();
}

bool RunReader::in_hidden_field() const {
  return std::ranges::any_of(fields_,
                             [](const Field& field) { return !field.in_result || counts_pages(field.code); });
}

void RunReader::set_marks(const RunFormat& format) {
  constexpr std::array kinds{MarkKind::strong, MarkKind::emphasis, MarkKind::struck, MarkKind::superscript,
                             MarkKind::code};
  const std::array wanted{format.bold, format.italic, format.struck, format.superscript, format.code};
  for (std::size_t i = 0; i < kinds.size(); ++i) {
    if (wanted[i] && !marks_[i]) text_->open(kinds[i]);
    if (!wanted[i] && marks_[i]) text_->close(kinds[i]);
  }
  marks_ = wanted;
}

void RunReader::read_text(Node element, const RunFormat& format, bool patchable) {
  if (format.symbol_font) {
    // New letters would show as Greek ones, so this text gets no map.
    set_marks(format);
    text_->add(in_symbol_font(xml_.text_of(element)), {}, false);
    return;
  }
  for (const Node node : element.children()) {
    std::string_view rest = node.value();
    if (node.type() != pugi::node_pcdata && node.type() != pugi::node_cdata) continue;
    if (!trim(rest).empty()) set_marks(format);
    if (node.type() == pugi::node_cdata) {
      text_->add(rest, {}, false);
      continue;
    }
    const std::size_t end = xml_.start(node) + rest.size();
    if (block_->text.empty() && block_->kind == BlockKind::paragraph && trim(rest).starts_with(bullet)) {
      attachments_.bullet = true;
      rest.remove_prefix(rest.find(bullet) + bullet.size());
    }
    while (!rest.empty()) {
      const Reference reference = reference_at(rest);
      const std::size_t size = reference.size > 0 ? reference.size : std::min(rest.find('&', 1), rest.size());
      const SourceSpan span =
          patchable ? SourceSpan{end - rest.size(), end - rest.size() + size} : SourceSpan{};
      std::string decoded;
      if (reference.size > 0) append_character(decoded, reference.code);
      text_->add(reference.size > 0 ? decoded : rest.substr(0, size), span, reference.size == 0);
      rest.remove_prefix(size);
    }
  }
}

// A text box is stored twice, the second time as a fallback for old readers.
void RunReader::read_drawing(Node drawing, std::vector<Node>& text_boxes) {
  for (const Node node : drawing.children()) {
    const std::string_view name = local_name(node);
    if (name == "txbxContent") {
      text_boxes.push_back(node);
    } else if (name == "blip" || name == "imagedata" || name == "chart" || name == "relIds") {
      attachments_.image = attachments_.image || &text_boxes == &attachments_.text_boxes;
    } else {
      read_drawing(node, name == "Fallback" ? attachments_.fallback_boxes : text_boxes);
    }
  }
}

}  // namespace rl::docx
