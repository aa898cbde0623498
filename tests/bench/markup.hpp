// The parts of a generated report, as Markdown or as HTML with the weight of markup that dashboards have.
#pragma once

#include <string>
#include <vector>

namespace rl::bench {

using Row = std::vector<std::string>;

struct Markup {
  bool html = true;

  std::string page(const std::string& title, const std::string& body) const {
    if (!html) return "# " + title + "\n\n" + body;
    return "<!DOCTYPE html>\n<html lang=\"en\">\n<head><meta charset=\"utf-8\"><title>" + title +
           "</title>\n<style>.card { border: 1px solid #ddd } .print-only { display: none }</style></head>\n"
           "<body>\n<h1>" +
           title + "</h1>\n" + body + "</body>\n</html>\n";
  }

  std::string section(const std::string& title, const std::string& body) const {
    if (!html) return "## " + title + "\n\n" + body;
    return "  <section class=\"card rounded shadow-sm space-y-4\">\n" +
           line("h2", "text-xl font-semibold tracking-tight", title) + body + "  </section>\n";
  }

  std::string paragraph(const std::string& text) const {
    return html ? line("p", "text-sm leading-relaxed text-slate-700", text) : text + "\n\n";
  }

  std::string tag(const std::string& name) const {
    return html ? " <span class=\"badge badge-source\">[" + name + "]</span>" : " [" + name + "]";
  }

  // Each is a label and a value.
  std::string tiles(const std::vector<Row>& tiles) const {
    std::string text;
    for (const Row& tile : tiles) {
      text += html ? "      <div class=\"card flex flex-col items-start gap-2 px-4 py-3\">\n" +
                         line("div", "text-xs uppercase text-slate-500", tile[0]) +
                         line("div", "text-2xl font-semibold tabular-nums", tile[1]) + "      </div>\n"
                   : "- **" + tile[0] + ":** " + tile[1] + "\n";
    }
    return html ? "    <div class=\"grid grid-cols-2 gap-4 md:grid-cols-4\">\n" + text + "    </div>\n"
                : text + "\n";
  }

  std::string table(const Row& header, const std::vector<Row>& rows) const {
    std::string text = row(header, "th");
    if (!html) text += row(Row(header.size(), "---"), "");
    for (const Row& cells : rows) text += row(cells, "td");
    return html ? "    <table class=\"w-full text-sm\">\n" + text + "    </table>\n" : text + "\n";
  }

 private:
  static std::string line(const std::string& element, const std::string& classes, const std::string& text) {
    return "        <" + element + " class=\"" + classes + "\">" + text + "</" + element + ">\n";
  }

  std::string row(const Row& cells, const std::string& element) const {
    std::string text;
    for (const std::string& cell : cells) {
      text += html ? line(element, "px-3 py-2 text-right text-slate-800", cell) : "| " + cell + " ";
    }
    return html ? "      <tr class=\"border-t align-middle\">\n" + text + "      </tr>\n" : text + "|\n";
  }
};

}  // namespace rl::bench
