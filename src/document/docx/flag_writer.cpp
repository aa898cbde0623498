#include <fmt/core.h>

#include <algorithm>

#include "document/docx/markup.hpp"
#include "document/docx/own_flags.hpp"
#include "document/docx/package.hpp"
#include "document/docx/writer.hpp"
#include "document/docx/xml.hpp"
#include "document/flags.hpp"
#include "document/text_edits.hpp"
#include "text/strings.hpp"

namespace rl {
namespace docx {
namespace {

constexpr std::string_view declaration = R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?>)";

Edit insertion(std::size_t offset, std::string text) { return {{offset, offset}, std::move(text)}; }

// Just before the end tag of the block's last paragraph; no_index if no flag can stand there.
std::size_t text_end(const Source& source, const Block& block) {
  if (block.leeway != Leeway::any || block.source.empty() ||
      !source.parts[main_part].span.contains(block.source))
    return no_index;
  const Tag last = tag_before(source.text, block.source.end);
  return last.kind == Tag::Kind::end ? last.span.start : no_index;
}

// `runs` inside a bookmark that names them as ours, with the seal of their text.
std::string bookmarked(const Markup& w, std::size_t id, std::string_view label, std::string_view text,
                       std::string_view runs) {
  return w(fmt::format(R"(<w:bookmarkStart w:id="{}" w:name="{}_{}_{}"/>)", id, bookmark_stem, label,
                       seal_of(text)))
             .append(runs) +
         w(fmt::format(R"(<w:bookmarkEnd w:id="{}"/>)", id));
}

std::string flag_markup(const Source& source, const Markup& w, const FlagGroup& group, std::size_t number) {
  const bool note = group.style == FlagStyle::note;
  const std::size_t id = annotation_id(source, group.offset, std::to_string(number));
  const std::string shading = fmt::format(R"(<w:shd w:val="clear" w:color="auto" w:fill="{}"/>)", flag_fill);
  const auto run = [&](std::string_view weight, std::string_view text) {
    return w.run(w(fmt::format(R"(<w:rPr>{}<w:color w:val="{}"/><w:sz w:val="18"/>{}</w:rPr>)", weight,
                               flag_ink, note ? "" : shading)),
                 escape_xml(text));
  };
  if (!note) {
    const std::string text = fmt::format(" [{}: {}]", flag_title(group), flag_text(group));
    return bookmarked(w, id, fmt::format("beside_{}", number), text, run(R"(<w:b w:val="0"/>)", text));
  }
  const std::string title = fmt::format("{} {}", flag_sign, flag_title(group));
  const std::string rest = ": " + flag_text(group);
  return w.element("p",
                   w(fmt::format(R"(<w:pPr>{}<w:spacing w:before="80" w:after="80"/></w:pPr>)", shading)) +
                       bookmarked(w, id, fmt::format("note_{}", number), title + rest,
                                  run("<w:b/>", title) + run("", rest)));
}

std::vector<Edit> shaded_flags(const ParsedReport& report, std::span<const Flag> flags, const Markup& w) {
  const Document& document = report.document;
  const auto offset_of = [&](BlockId block, FlagStyle style) {
    if (block == no_index) return document.append_offset;
    return style == FlagStyle::beside ? text_end(report.source, document.blocks[block])
                                      : document.blocks[block].note_offset;
  };
  std::vector<Edit> edits;
  for (const FlagGroup& group : group_flags(flags, offset_of)) {
    edits.push_back(insertion(group.offset, flag_markup(report.source, w, group, edits.size() + 1)));
  }
  return edits;
}

// Puts `content` last in the part's root element.
Edit append_to_root(const Source& source, std::size_t part, std::string_view content) {
  const Xml xml(source, source.parts[part]);
  const Tag last = tag_before(source.text, xml.end(xml.root()));
  if (last.kind == Tag::Kind::end) return insertion(last.span.start, std::string(content));
  return {{last.span.end - 2, last.span.end}, fmt::format(">{}</{}{}>", content, last.prefix, last.name)};
}

std::string_view root_prefix(const Source& source, std::size_t part) {
  return tag_before(source.text, source.parts[part].span.end).prefix;
}

// Creates the comments part, and tells the package about it.
void add_comments_part(const Source& source, std::string_view comments, std::vector<Edit>& edits) {
  const SourcePart& part = source.parts[comments_part];
  const SourcePart& links = source.parts[relationships_part];
  const bool strict =
      contains(source.parts[main_part].span.of(source.text), "purl.oclc.org/ooxml/wordprocessingml");
  const std::string_view schemas =
      strict ? "http://purl.oclc.org/ooxml" : "http://schemas.openxmlformats.org";
  const std::string_view year = strict ? "" : "/2006";
  edits.push_back(insertion(
      part.span.start, fmt::format(R"({}<w:comments xmlns:w="{}/wordprocessingml{}/main">{}{}</w:comments>)",
                                   declaration, schemas, year, created_mark, comments)));
  if (!contains(links.span.of(source.text), "relationships/comments\"")) {
    const std::string link = fmt::format(
        R"(<{}Relationship Id="{}" Type="{}/officeDocument{}/relationships/comments" Target="comments.xml"/>)",
        links.span.empty() ? "" : root_prefix(source, relationships_part), created_link, schemas, year);
    const std::string whole = fmt::format(
        R"({}<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{}</Relationships>)",
        declaration, link);
    edits.push_back(links.span.empty() ? insertion(links.span.start, whole)
                                       : append_to_root(source, relationships_part, link));
  }
  if (contains(source.parts[content_types_part].span.of(source.text), "/" + part.name)) return;
  edits.push_back(append_to_root(
      source, content_types_part,
      fmt::format(R"(<{}Override PartName="/{}" ContentType="application/vnd.openxmlformats-officedocument.)"
                  R"(wordprocessingml.comments+xml"/>)",
                  root_prefix(source, content_types_part), part.name)));
}

std::size_t first_free_comment_id(const Source& source) {
  const Xml xml(source, source.parts[comments_part]);
  std::size_t free = 0;
  for (const Node node : xml.root().children()) free = std::max(free, to_count(attribute_of(node, "id")) + 1);
  return free;
}

// For each block, the one that carries its comments: itself, or the nearest that can, if possible before it.
// Headers, footers and notes take none, so theirs go to the end of the body with those about the whole
// report.
std::vector<BlockId> comment_anchors(const ParsedReport& report) {
  const std::vector<Block>& blocks = report.document.blocks;
  std::vector<BlockId> anchors(blocks.size() + 1, no_index);
  BlockId last = no_index;
  for (BlockId id = 0; id < blocks.size(); ++id) {
    if (text_end(report.source, blocks[id]) != no_index) last = id;
    anchors[id] = last;
  }
  const auto first = std::ranges::find_if(anchors, [](BlockId anchor) { return anchor != no_index; });
  for (BlockId id = 0; first != anchors.end() && anchors[id] == no_index; ++id) {
    anchors[id] = blocks[id].region == Region::header ? last : *first;
  }
  anchors.back() = last;
  return anchors;
}

std::vector<Edit> comment_flags(const ParsedReport& report, std::span<const Flag> flags, const Markup& w) {
  const Source& source = report.source;
  const std::vector<BlockId> anchors = comment_anchors(report);
  if (anchors.back() == no_index) return shaded_flags(report, flags, w);
  const bool exists = !source.parts[comments_part].span.empty();
  const Markup in_comments(exists ? root_prefix(source, comments_part) : "w:");
  const auto anchor_of = [&](BlockId block, FlagStyle style) {
    return style == FlagStyle::beside ? no_index : anchors[std::min(block, anchors.size() - 1)];
  };
  std::vector<Edit> edits;
  std::string comments;
  std::size_t id = first_free_comment_id(source);
  for (const FlagGroup& group : group_flags(flags, anchor_of)) {
    const Block& block = report.document.blocks[group.offset];
    Tag paragraph = tag_at(source.text, block.source.start);
    while (paragraph.name != "p" || paragraph.kind != Tag::Kind::start) {
      paragraph = tag_at(source.text, paragraph.span.end);
    }
    edits.push_back(insertion(leading_child(source.text, paragraph, "pPr").end,
                              w(fmt::format(R"(<w:commentRangeStart w:id="{}"/>)", id))));
    edits.push_back(insertion(
        text_end(source, block),
        w(fmt::format(R"(<w:commentRangeEnd w:id="{0}"/><w:r><w:commentReference w:id="{0}"/></w:r>)", id))));
    const std::string text = fmt::format("{}: {}", flag_title(group), flag_text(group));
    const std::string label = fmt::format("comment_{}", id);
    const std::string content = bookmarked(in_comments, annotation_id(source, 0, label), label, text,
                                           in_comments.run("", escape_xml(text)));
    comments +=
        in_comments(fmt::format(R"(<w:comment w:id="{}" w:author="{}" w:initials="RL">)", id++, author)) +
        in_comments.element("p", content) + in_comments("</w:comment>");
  }
  if (exists) {
    edits.push_back(append_to_root(source, comments_part, comments));
  } else {
    add_comments_part(source, comments, edits);
  }
  sort_edits(edits);
  return edits;
}

}  // namespace
}  // namespace docx

std::vector<Edit> write_docx_flags(const ParsedReport& report, std::span<const Flag> flags,
                                   const WriteOptions& options) {
  const std::string_view prefix = docx::root_prefix(report.source, docx::main_part);
  if (flags.empty() || prefix.empty() || report.document.append_offset == no_index) return {};
  const docx::Markup w(prefix);
  return options.track_changes ? docx::comment_flags(report, flags, w) : docx::shaded_flags(report, flags, w);
}

std::vector<Edit> remove_docx_flags(const ParsedReport& report) {
  std::vector<Edit> edits;
  if (report.document.flags.empty()) return edits;
  for (const SourceSpan span : docx::find_own_flags(report.source).spans) edits.push_back({span, {}});
  return edits;
}

}  // namespace rl
