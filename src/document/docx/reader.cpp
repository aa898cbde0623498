#include "document/docx/reader.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <map>
#include <utility>

#include "document/docx/page_parts.hpp"
#include "document/docx/rows.hpp"
#include "document/docx/runs.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"

namespace rl {
namespace docx {
namespace {

// What the readers of all parts share.
struct Context {
  const Source& source;
  Styles styles;
  OwnFlags own;
  std::map<std::string, Comment, std::less<>> comments;  // by id
};

struct Surroundings {
  Region region = Region::body;
  std::size_t box = no_index;
  bool patchable = true;
  SourceSpan anchor;  // in a text box, the paragraph that holds it: Word allows no comment inside
};

bool is_bold(const Block& block) {
  return std::ranges::any_of(block.marks, [&](const Mark& mark) {
    return mark.kind == MarkKind::strong && mark.span.size() == block.text.size();
  });
}

class PartReader {
 public:
  PartReader(Document& document, const Context& context, const Xml& xml)
      : document_(document), context_(context), xml_(xml), runs_(xml, context.styles, context.own) {}

  // Where notes are allowed, each block's goes after the child of `parent` that holds it.
  void read_children(Node parent, const Surroundings& around, bool takes_notes = false) {
    std::vector<Node> joined;
    std::size_t list = no_index;
    for (const Node node : parent.children()) {
      const BlockId first = document_.blocks.size();
      const std::string_view name = xml_.name(node);
      if (!node.first_child() && name == "p" && joined.empty()) continue;
      if (name == "p" && !context_.own.cover(xml_.start(node))) {
        joined.push_back(node);
        if (joins_next(xml_, node) && xml_.name(next_block(node)) == "p") continue;
        read_paragraph(std::exchange(joined, {}), around, list);
      } else if (name != "p") {
        read_container(node, around);
      }
      for (BlockId id = first; takes_notes && id < document_.blocks.size(); ++id) {
        document_.blocks[id].note_offset = xml_.end(node);
      }
    }
    if (!joined.empty()) read_paragraph(joined, around, list);
  }

 private:
  Node next_block(Node node) const {
    do {
      node = node.next_sibling();
    } while (node && xml_.name(node) != "p" && xml_.name(node) != "tbl" && xml_.name(node) != "sdt");
    return node;
  }

  void read_container(Node node, Surroundings around) {
    const std::string_view name = xml_.name(node);
    if (name == "tbl") {
      read_table(node, around);
    } else if (local_name(node) == "AlternateContent") {
      read_alternatives(node, around);
    } else if (name == "altChunk") {
      throw Error(context_.source.name, "some of its text is an imported file that Word has yet to convert",
                  "open it in Word and save it");
    } else if (name == "footnote" || name == "endnote") {
      const std::string_view type = attribute_of(node, "type");
      if (type.empty() || type == "normal") read_children(node, around);
    } else if (name == "sdt" || name == "sdtContent" || name == "customXml" || name == "ins" ||
               name == "moveTo") {
      const Node gallery = xml_.child(xml_.child(node, "sdtPr"), "docPartObj");
      if (xml_.value(gallery, "docPartGallery") == "Table of Contents") around.region = Region::navigation;
      around.patchable = around.patchable && !is_bound_control(xml_, node);
      read_children(node, around);
    }
  }

  // Word shows the first choice. The fallback is a copy for old readers.
  void read_alternatives(Node node, const Surroundings& around) {
    const BlockId first = document_.blocks.size();
    read_children(child_named(node, "Choice"), around);
    add_copies(first, std::array{child_named(node, "Fallback")});
  }

  Block block_in(const Surroundings& around, BlockKind kind, SourceSpan source) const {
    return {.kind = kind,
            .region = around.region,
            .source = around.anchor.empty() ? source : around.anchor,
            .box = around.box};
  }

  SourceSpan span_of(std::span<const Node> paragraphs) const {
    return {xml_.start(paragraphs.front()), xml_.end(paragraphs.back())};
  }

  template <class Read>
  void in_box(Surroundings around, Read read) {
    const std::size_t box = document_.boxes.size();
    document_.boxes.push_back({around.box, document_.blocks.size()});
    around.box = box;
    read(around);
    document_.boxes[box].end = document_.blocks.size();
    if (document_.boxes[box].first == document_.blocks.size()) document_.boxes.resize(box);
  }

  void add_comments(const Attachments& attachments) {
    for (const std::string_view id : attachments.comment_ids) {
      const auto comment = context_.comments.find(id);
      if (comment == context_.comments.end()) continue;
      document_.comments.emplace_back(comment->second).next_block = document_.blocks.size();
    }
  }

  // An item restarts the levels below its own.
  std::size_t next_ordinal(const ParagraphFormat& format) {
    const auto [last, is_first] = ordinals_.try_emplace({format.count, format.level}, format.start);
    ordinals_.erase(std::next(last), ordinals_.lower_bound({format.count + 1, 0}));
    return is_first ? last->second : ++last->second;
  }

  // `list` is the box of the last list among these paragraphs.
  void read_paragraph(std::span<const Node> paragraphs, Surroundings around, std::size_t& list) {
    const ParagraphFormat format =
        context_.styles.paragraph_format(xml_, xml_.child(paragraphs.back(), "pPr"));
    Block block = block_in(around, format.kind, span_of(paragraphs));
    if (format.contents) block.region = Region::navigation;
    // The title heads no section, so it counts as a heading only where it cannot be taken for one.
    if (format.title && !document_.blocks.empty()) block.kind = BlockKind::paragraph;
    if (block.kind != BlockKind::paragraph) block.level = format.level;
    block.numbered = format.numbered;
    if (format.numbered) block.ordinal = next_ordinal(format);
    block.quoted = format.quoted;
    const Attachments attachments = runs_.read(paragraphs, block, around.patchable);
    add_comments(attachments);
    around.anchor = block.source;
    if (block.text.empty()) {
      if (attachments.image) document_.blocks.push_back(block_in(around, BlockKind::image, block.source));
    } else {
      if (attachments.bullet) {
        block.kind = BlockKind::list_item;
        block.level = 1;
      }
      if (block.kind == BlockKind::list_item) block.box = list = extend_list(list, around.box);
      document_.blocks.push_back(std::move(block));
    }
    read_text_boxes(attachments, around);
  }

  void read_text_boxes(const Attachments& attachments, const Surroundings& around) {
    const BlockId first = document_.blocks.size();
    for (const Node box : attachments.text_boxes) {
      in_box(around, [&](const Surroundings& inside) { read_children(box, inside); });
    }
    if (!attachments.fallback_boxes.empty()) add_copies(first, attachments.fallback_boxes);
  }

  // Finds the blocks from `id` on again in `boxes`.
  void add_copies(BlockId id, std::span<const Node> boxes) {
    Document fallback;
    for (const Node box : boxes) PartReader(fallback, context_, xml_).read_children(box, {});
    auto next = fallback.blocks.begin();
    for (; id < document_.blocks.size(); ++id) {
      const auto copy =
          std::ranges::find(next, fallback.blocks.end(), document_.blocks[id].text, &Block::text);
      if (copy == fallback.blocks.end()) continue;
      document_.copies.push_back({id, std::move(copy->map)});
      next = copy + 1;
    }
  }

  std::size_t extend_list(std::size_t list, std::size_t parent) {
    const BlockId next = document_.blocks.size();
    if (list == no_index || document_.boxes[list].end != next) {
      list = document_.boxes.size();
      document_.boxes.push_back({parent, next});
    }
    document_.boxes[list].end = next + 1;
    return list;
  }

  void read_table(Node node, const Surroundings& around) {
    const Rows rows = read_rows(xml_, node);
    if (rows.cells.empty()) return;
    if (is_layout(xml_, context_.styles, rows)) {
      in_box(around, [&](const Surroundings& table) {
        for (const Cell& cell : rows.cells) {
          in_box(table, [&](const Surroundings& inside) { read_children(cell.node, inside); });
        }
      });
      return;
    }
    Table table{.rows = rows.count, .header_rows = rows.header_count, .first = document_.blocks.size()};
    if (table.first > 0 && document_.blocks.back().kind == BlockKind::caption &&
        document_.blocks.back().table == no_index) {
      table.caption = --table.first;
    }
    std::vector<GridCell> grid;
    std::vector<Attachments> with_boxes;
    for (const Cell& cell : rows.cells) {
      Block block = block_in(around, BlockKind::cell,
                             cell.paragraphs.empty() ? SourceSpan{} : span_of(cell.paragraphs));
      const Attachments attachments = runs_.read(cell.paragraphs, block, around.patchable && cell.patchable);
      add_comments(attachments);
      if (!attachments.text_boxes.empty()) with_boxes.push_back(attachments);
      grid.emplace_back(cell.place).block = document_.blocks.size();
      document_.blocks.push_back(std::move(block));
    }
    table.end = document_.blocks.size();
    if (table.header_rows == 0 && is_bold_row(grid, 0) && !is_bold_row(grid, 1)) table.header_rows = 1;
    add_table(document_, std::move(table), grid, context_.source.name);
    Surroundings boxed = around;
    boxed.anchor = document_.blocks.back().source;
    for (const Attachments& attachments : with_boxes) read_text_boxes(attachments, boxed);
  }

  bool is_bold_row(std::span<const GridCell> grid, std::size_t row) const {
    return std::ranges::all_of(grid, [&](const GridCell& cell) {
      const Block& block = document_.blocks[cell.block];
      return cell.row != row || block.text.empty() || is_bold(block);
    });
  }

  Document& document_;
  const Context& context_;
  const Xml& xml_;
  RunReader runs_;
  std::map<std::pair<std::size_t, int>, std::size_t> ordinals_;  // the last of each count and level
};

void read_comments(Context& context) {
  const Xml xml(context.source, context.source.parts[comments_part]);
  for (const Node node : xml.root().children()) {
    if (xml.name(node) != "comment" || context.own.cover(xml.start(node))) continue;
    context.comments.emplace(attribute_of(node, "id"),
                             Comment{std::string(trim(xml.text_of(node))), xml.span(node)});
  }
}

bool asks_for_tracking(const Xml& xml) {
  const Node protection = xml.child(xml.root(), "documentProtection");
  const std::string_view enforced = attribute_of(protection, "enforcement");
  return is_on(xml.child(xml.root(), "trackRevisions")) ||
         (attribute_of(protection, "edit") == "trackedChanges" &&
          (enforced == "1" || enforced == "true" || enforced == "on"));
}

void read_body(Document& document, const Context& context, const Xml& xml) {
  const Node body = xml.child(xml.root(), "body");
  if (!body) refuse_damaged(context.source.name, context.source.parts[main_part].name + " has no body");
  PartReader(document, context, xml).read_children(body, {}, true);
  if (const Node page_setup = xml.child(body, "sectPr")) {
    document.append_offset = xml.start(page_setup);
  } else {
    document.append_offset = body.last_child() ? xml.end(body.last_child()) : no_index;
  }
}

}  // namespace
}  // namespace docx

ParsedReport read_docx(StoredReport stored) {
  docx::Package package = docx::open_package(std::move(stored.name), std::move(stored.bytes));
  const Source& source = package.source;
  docx::Context context{source, docx::Styles(package), docx::find_own_flags(source)};
  docx::read_comments(context);

  const docx::Xml settings(package.settings, 0, "its settings", source.name);
  const docx::Xml main(source, source.parts[docx::main_part]);
  const std::set<std::string> unshown = docx::unshown_page_parts(package, main, settings);
  Document document{.tracks_changes = docx::asks_for_tracking(settings)};
  bool body_read = false;
  for (const SourcePart& part : std::span(source.parts).subspan(docx::fixed_parts)) {
    const docx::Xml xml(source, part);
    const std::string_view root = xml.name(xml.root());
    if (root != "hdr" && !std::exchange(body_read, true)) docx::read_body(document, context, main);
    if (!root.ends_with("notes") && unshown.contains(part.name)) continue;
    const Region page_region = root == "hdr" ? Region::header : Region::footer;
    docx::PartReader(document, context, xml)
        .read_children(xml.root(), {root.ends_with("notes") ? Region::footnote : page_region});
  }
  if (!body_read) docx::read_body(document, context, main);

  for (Block& block : document.blocks) {
    if (block.note_offset == no_index) block.note_offset = document.append_offset;
  }
  std::ranges::stable_sort(document.copies, {}, &TextCopy::block);
  for (const docx::OwnFlag& flag : context.own.flags) document.flags.push_back(flag.span);
  return {std::move(package.source), std::move(document)};
}

}  // namespace rl
