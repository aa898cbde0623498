// Small Excel workbooks, built in memory.
#pragma once

#include <string>
#include <vector>

#include "data/archive.hpp"

namespace rl::test {

// Each sheet is its name and what its <worksheet> holds. Style N has the format `formats[N]`.
inline std::string workbook_file(const std::vector<ArchiveEntry>& sheets,
                                 const std::vector<std::string>& formats = {},
                                 const std::string& settings = "") {
  std::vector<ArchiveEntry> parts;
  std::string listed;
  std::string links;
  for (const auto& [name, content] : sheets) {
    const std::string id = std::to_string(parts.size());
    listed += "<x:sheet name=\"" + name + "\" r:id=\"" + id + "\"/>";
    links += "<Relationship Id=\"" + id + "\" Type=\"a/worksheet\" Target=\"/xl/" + id + ".xml\"/>";
    parts.push_back({"xl/" + id + ".xml", "<worksheet>" + content + "</worksheet>"});
  }
  std::string codes;
  std::string styles;
  for (std::size_t i = 0; i < formats.size(); ++i) {
    const std::string id = std::to_string(164 + i);
    codes += "<numFmt numFmtId='" + id + "' formatCode='" + formats[i] + "'/>";
    styles += "<xf numFmtId='" + id + "'/>";
  }
  parts.push_back(
      {"xl/workbook.xml", "<x:workbook>" + settings + "<x:sheets>" + listed + "</x:sheets></x:workbook>"});
  parts.push_back({"xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>"});
  parts.push_back({"xl/styles.xml", "<styleSheet><numFmts>" + codes + "</numFmts><cellXfs>" + styles +
                                        "</cellXfs></styleSheet>"});
  parts.push_back({"xl/sharedStrings.xml",
                   "<sst><si><r><t>Net </t></r><r><t>debt</t></r><rPh><t>x</t></rPh></si></sst>"});
  return make_archive(parts);
}

}  // namespace rl::test
