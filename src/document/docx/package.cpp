#include "document/docx/package.hpp"

#include <algorithm>
#include <set>

#include "data/archive.hpp"
#include "document/docx/xml.hpp"
#include "text/encoding.hpp"
#include "text/error.hpp"

namespace rl::docx {
namespace {

// The parts that `relationships` gives the type, each once.
std::vector<std::string> related(const Xml& relationships, const std::string& folder, std::string_view type) {
  std::vector<std::string> parts;
  for (const Node node : relationships.root().children()) {
    const std::string_view given = attribute_of(node, "Type");
    if (given.substr(given.rfind('/') + 1) != type) continue;
    parts.push_back(to_lower(attribute_of(node, "TargetMode")) == "external"
                        ? ""
                        : resolve_part(folder, attribute_of(node, "Target")));
  }
  std::ranges::sort(parts);
  parts.erase(std::ranges::unique(parts).begin(), parts.end());
  std::erase(parts, "");
  return parts;
}

std::string first_or(std::vector<std::string> parts, std::string fallback) {
  return parts.empty() ? std::move(fallback) : std::move(parts.front());
}

// A part in UTF-16 opens with a byte order mark, which is kept as a character.
std::optional<Codec> wide_codec(std::string_view stored) {
  if (stored.starts_with("\xFF\xFE")) return Codec::open("UTF-16LE");
  return stored.starts_with("\xFE\xFF") ? Codec::open("UTF-16BE") : std::nullopt;
}

}  // namespace

Package open_package(std::string name, std::string bytes) {
  require_archive(name, bytes, word_format);
  Package package{{.name = std::move(name), .bytes = std::move(bytes), .encoding = std::string(utf8_name)}};
  Source& source = package.source;
  Archive archive(source.bytes, source.name);
  const auto read = [&](const std::string& part) {
    std::string stored = archive.read(part).value_or("");
    const auto codec = wide_codec(stored);
    return codec ? codec->decode(stored) : stored;
  };
  std::set<std::string> added;
  const auto add = [&](const std::string& part) {
    if (!added.insert(to_lower(part)).second) refuse_damaged(source.name, part + " serves as two parts");
    const std::size_t start = source.text.size();
    source.text += read(part);
    source.parts.push_back({part, {start, source.text.size()}});
    source.text += '\n';
  };

  const std::string top = read("_rels/.rels");
  const std::string main =
      first_or(related(Xml(top, 0, "_rels/.rels", source.name), "", "officeDocument"), "word/document.xml");
  const std::string folder = folder_of_part(main);
  const std::string links_name = relationships_of_part(main);
  const std::string links_text = read(links_name);
  const Xml links(links_text, 0, links_name, source.name);

  add(main);
  add(first_or(related(links, folder, "comments"), folder + "comments.xml"));
  add(links_name);
  add("[Content_Types].xml");
  for (const std::size_t needed : {main_part, content_types_part}) {
    if (source.parts[needed].span.empty())
      refuse_damaged(source.name, "it has no " + source.parts[needed].name);
  }
  for (const std::string_view type : {"header", "footnotes", "endnotes", "footer"}) {
    for (const std::string& part : related(links, folder, type)) add(part);
  }
  for (const Node link : links.root().children()) {
    const std::string_view id = attribute_of(link, "Id");
    if (!id.empty()) package.ids.emplace(resolve_part(folder, attribute_of(link, "Target")), id);
  }
  if (!is_valid_utf8(source.text)) refuse_damaged(source.name, "its XML is not in UTF-8 or UTF-16");
  package.styles = read(first_or(related(links, folder, "styles"), folder + "styles.xml"));
  package.numbering = read(first_or(related(links, folder, "numbering"), folder + "numbering.xml"));
  package.settings = read(first_or(related(links, folder, "settings"), folder + "settings.xml"));
  return package;
}

std::string repack(const Source& source, std::span<const Edit> edits) {
  std::vector<ArchiveEntry> changes;
  auto edit = edits.begin();
  for (const SourcePart& part : source.parts) {
    std::string content;
    std::size_t copied = part.span.start;
    const auto first = edit;
    for (; edit != edits.end() && edit->span.end <= part.span.end; ++edit) {
      content.append(source.text, copied, edit->span.start - copied).append(edit->text);
      copied = edit->span.end;
    }
    if (edit == first) continue;
    changes.push_back({part.name, std::move(content.append(source.text, copied, part.span.end - copied))});
  }
  if (changes.empty()) return source.bytes;
  Archive archive(source.bytes, source.name);
  for (ArchiveEntry& change : changes) {
    const auto codec = change.content.starts_with("\uFEFF")
                           ? wide_codec(archive.read(change.name).value_or(""))
                           : std::nullopt;
    if (codec) change.content = codec->encode(change.content).value();
  }
  return archive.rewritten(changes);
}

}  // namespace rl::docx
