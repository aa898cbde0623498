#include <algorithm>

#include "language/phrases.hpp"
#include "reading/lines.hpp"
#include "rules/rule.hpp"
#include "text/strings.hpp"

namespace rl::rules {
namespace {

constexpr std::size_t longest_title = 60;  // bytes

// "Disclaimer" as a heading, a line of its own or a label, and the blocks [block, end) that it titles.
struct Title {
  BlockId block = 0;
  BlockId end = 0;
  std::size_t size = 0;  // of the title in its block's text
};

std::vector<Title> find_titles(const Document& document, const Value& options) {
  const std::vector<std::string> names = name_keys(options["headings"]);
  const Phrases headings(options["headings"]);
  std::vector<BlockId> section_ends(document.blocks.size());
  for (const Section& section : document.sections) {
    if (section.heading != no_index) section_ends[section.heading] = section.end;
  }
  std::vector<Title> titles;
  for (BlockId id = 0; id < document.blocks.size(); ++id) {
    const Block& block = document.blocks[id];
    if (block.region == Region::navigation || block.kind == BlockKind::code || block.kind == BlockKind::cell)
      continue;
    const TextSpan label = label_at(block);
    const std::string_view title = label.empty() ? block.text : label.of(block.text);
    if (title.size() > longest_title || !headings.found_in(title)) continue;
    const bool is_set_apart = section_ends[id] > 0 || !label.empty();
    if (!is_set_apart && std::ranges::find(names, name_key(title)) == names.end()) continue;
    const bool stands_alone = title.size() + 1 >= block.text.size();
    const BlockId end = std::max(section_ends[id], id + (stands_alone ? 2 : 1));
    titles.push_back({id, std::min(end, document.blocks.size()), label.empty() ? title.size() : label.end});
  }
  return titles;
}

// The first block of the report's closing part: the end of its last section, or all of its appendix.
BlockId start_of_closing(const Document& document, const Value& options) {
  constexpr std::size_t longest_closing = 12;  // blocks
  if (options["anywhere"].is_true()) return 0;
  const std::vector<std::string> appendix = name_keys(options["after"]);
  BlockId start = document.blocks.size() - std::min(document.blocks.size(), longest_closing);
  const std::vector<std::string> back_matter = name_keys(options["back_matter"]);
  for (BlockId id = 0; id < document.blocks.size(); ++id) {
    const Block& block = document.blocks[id];
    if (block.kind != BlockKind::heading || block.region != Region::body) continue;
    if (!appendix.empty() && has_name(block.text, appendix)) return id;
    if (id > start && !has_name(block.text, back_matter)) start = id;
  }
  return start;
}

std::string wording(const Document& document, const Value& options) {
  const bool is_korean = document.language == Language::korean;
  if (is_korean && !options["text_ko"].text().empty()) return options["text_ko"].text();
  if (!options["text"].text().empty()) return options["text"].text();
  return options["standard"][is_korean ? "ko" : "en"][options["short"].is_true() ? "short" : "full"].text();
}

// A team's own wording need hold none of our phrases.
bool is_own_wording(std::string_view text, const Value& options) {
  return std::ranges::any_of(std::initializer_list<const char*>{"text", "text_ko"}, [&](const char* key) {
    const std::string_view own = trim(options[key].text());
    return !own.empty() && find_name(name_key(text), name_key(own.substr(0, own.find('\n'))));
  });
}

Finding missing(const Document& document, const Value& options, const Title* title) {
  const std::string text = wording(document, options);
  Finding finding{.severity = Severity::blocker};
  Change change;
  if (title != nullptr) {
    finding.message = "the disclaimer has a heading but no disclaiming text";
    finding.place = Place{title->block, {0, title->size}};
    change = AddParagraph{title->block, text};
  } else {
    finding.message = options["anywhere"].is_true() ? "the report has no disclaimer"
                      : options["after"].items().empty()
                          ? "the report does not close with a disclaimer"
                          : "the report has no disclaimer in or after its appendix";
    const Value& standard = options["standard"][document.language == Language::korean ? "ko" : "en"];
    change = AppendSection{options["short"].is_true() ? "" : standard["title"].text(), text};
  }
  finding.fix = Fix{"add the disclaimer", {std::move(change)}};
  return flagged(std::move(finding), "disclaimer");
}

}  // namespace

Outcome disclaimer(const Report& report, const Value& options) {
  const Document& document = report.document;
  const Phrases phrases(options["phrases"]);
  const auto disclaims = [&](std::string_view text) {
    return phrases.found_in(text) || is_own_wording(text, options);
  };
  const BlockId closing = start_of_closing(document, options);
  for (BlockId id = document.blocks.size(); id-- > 0;) {
    const Block& block = document.blocks[id];
    const bool is_in_place = id >= closing || block.region == Region::footer;
    if (is_in_place && block.kind != BlockKind::code && disclaims(block.text)) return {};
  }

  // Under its own title, a disclaimer may be worded more freely and be followed by other sections.
  const Phrases cues(options["titled_phrases"]);
  std::vector<Title> titles = find_titles(document, options);
  const BlockId earliest =
      options["after"].items().empty() ? std::min(closing, document.blocks.size() / 3) : closing;
  std::erase_if(titles, [&](const Title& title) { return title.block < earliest; });
  for (const Title& title : titles) {
    for (BlockId id = title.block; id < title.end; ++id) {
      const std::string_view text =
          std::string_view(document.blocks[id].text).substr(id == title.block ? title.size : 0);
      if (document.blocks[id].kind != BlockKind::heading && (cues.found_in(text) || disclaims(text)))
        return {};
    }
  }
  return {{missing(document, options, titles.empty() ? nullptr : &titles.back())}};
}

}  // namespace rl::rules
