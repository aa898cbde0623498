// Small Word files, built in memory.
#pragma once

#include <string>
#include <vector>

#include "data/archive.hpp"
#include "document/formats.hpp"

namespace rl::test {

inline std::string word_xml(const std::string& root, const std::string& content) {
  return "<?xml version=\"1.0\"?>\r\n<w:" + root +
         " xmlns:w=\"http://schemas.openxmlformats.org/wordprocessingml/2006/main\">" + content +
         "</w:" + root + ">";
}

inline std::string run(const std::string& text, const std::string& properties = "") {
  return "<w:r>" + (properties.empty() ? "" : "<w:rPr>" + properties + "</w:rPr>") + "<w:t>" + text +
         "</w:t></w:r>";
}

inline std::string para(const std::string& content, const std::string& properties = "") {
  return "<w:p>" + (properties.empty() ? "" : "<w:pPr>" + properties + "</w:pPr>") + content + "</w:p>";
}

inline std::string style(const std::string& id) { return "<w:pStyle w:val=\"" + id + "\"/>"; }

inline std::string cell(const std::string& content, const std::string& properties = "") {
  return "<w:tc><w:tcPr>" + properties + "</w:tcPr>" + para(content) + "</w:tc>";
}

inline std::string table(const std::vector<std::string>& rows) {
  std::string xml = "<w:tbl>";
  for (const std::string& row : rows) xml += "<w:tr>" + row + "</w:tr>";
  return xml + "</w:tbl>";
}

// Each of `parts` is named by its relationship's type: {"footer", word_xml("ftr", …)}.
inline std::string word_file(const std::string& body, const std::vector<ArchiveEntry>& parts = {}) {
  std::vector<ArchiveEntry> entries{
      {"[Content_Types].xml", "<Types><Default Extension=\"xml\"/></Types>"},
      {"word/media/", ""},
      {"word/document.xml", word_xml("document", "<w:body>" + body + "<w:sectPr/></w:body>")},
      {"word/media/그림.png", std::string(300, '\x89')}};
  std::string links;
  for (const auto& [type, content] : parts) {
    entries.push_back({"word/" + type + "1.xml", content});
    links += "<Relationship Type=\"a/relationships/" + type + "\" Target=\"" + type + "1.xml\"/>";
  }
  entries.push_back({"word/_rels/document.xml.rels", "<Relationships>" + links + "</Relationships>"});
  return make_archive(entries);
}

inline ParsedReport parse_word(std::string bytes) { return parse_report("a.docx", std::move(bytes)); }

}  // namespace rl::test
