#include "document/docx/package.hpp"

#include <algorithm>
#include <set>

#include "document/docx/archive.hpp"
#include "document/docx/xml.hpp"
#include "text/encoding.hpp"
#include "text/error.hpp"

namespace rl::docx {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view compound_file = "\xD0\xCF\x11\xE0";
constexpr std::string_view zip_file = "PK\x03\x04";

std::string folder_of(const std::string& part) { return part.substr(0, part.rfind('/') + 1); }

std::string resolved(std::string folder, std::string_view target) {
  if (target.starts_with('/')) return std::string(target.substr(1));
  if (target.starts_with("./")) target.remove_prefix(2);
  for (; target.starts_with("../") && !folder.empty(); target.remove_prefix(3)) {
    folder = folder_of(folder.substr(0, folder.size() - 1));
  }
  return folder.append(target);
}

// The parts that `relationships` gives the type, each once.
std::vector<std::string> related(const Xml& relationships, const std::string& folder, std::string_view type) {
  std::vector<std::string> parts;
  for (const Node node : relationships.root().children()) {
    const std::string_view given = relationships.attribute(node, "Type");
    if (given.substr(given.rfind('/') + 1) != type) continue;
    parts.push_back(to_lower(relationships.attribute(node, "TargetMode")) == "external"
                        ? ""
                        : resolved(folder, relationships.attribute(node, "Target")));
  }
  std::ranges::sort(parts);
  parts.erase(std::ranges::unique(parts).begin(), parts.end());
  std::erase(parts, "");
  return parts;
}

std::string first_or(std::vector<std::string> parts, std::string fallback) {
  return parts.empty() ? std::move(fallback) : std::move(parts.front());
}

void refuse_other_formats(std::string_view name, std::string_view bytes) {
  if (bytes.starts_with(compound_file)) {
    if (contains(bytes, "E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e"sv)) refuse_encrypted(name);
    throw Error(name, "it is in the old .doc format", "open it in Word and save it as .docx");
  }
  if (!bytes.starts_with(zip_file))
    refuse_damaged(name, bytes.empty() ? "it is empty" : "it is not a ZIP archive");
}

}  // namespace

bool is_office_file(std::string_view bytes) {
  return bytes.starts_with(zip_file) || bytes.starts_with(compound_file);
}

Package open_package(std::string name, std::string bytes) {
  refuse_other_formats(name, bytes);
  Package package{{.name = std::move(name), .bytes = std::move(bytes), .encoding = std::string(utf8_name)}};
  Source& source = package.source;
  Archive archive(source.bytes, source.name);
  const auto read = [&](const std::string& part) { return archive.read(part).value_or(""); };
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
  const std::string folder = folder_of(main);
  const std::string links_name = folder + "_rels/" + main.substr(folder.size()) + ".rels";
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
  if (!is_valid_utf8(source.text)) refuse_damaged(source.name, "its XML is not in UTF-8");
  package.styles = read(first_or(related(links, folder, "styles"), folder + "styles.xml"));
  package.numbering = read(first_or(related(links, folder, "numbering"), folder + "numbering.xml"));
  package.settings = read(first_or(related(links, folder, "settings"), folder + "settings.xml"));
  return package;
}

std::string repack(const Source& source, std::span<const Edit> edits) {
  std::vector<Entry> changes;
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
  return changes.empty() ? source.bytes : Archive(source.bytes, source.name).rewritten(changes);
}

}  // namespace rl::docx
