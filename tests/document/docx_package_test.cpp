#include "document/word_files.hpp"
#include "support/catch.hpp"
#include "text/encoding.hpp"

namespace rl::test {
namespace {

using Lines = std::vector<std::string>;

Lines texts_of(const std::string& file) {
  Lines texts;
  for (const Block& block : parse_word(file).document.blocks) texts.push_back(block.text);
  return texts;
}

std::string with_part(const std::string& file, const ArchiveEntry& part) {
  return Archive(file, "a").rewritten({&part, 1});
}

std::string main_part(const std::string& file) {
  return Archive(file, "a").read("word/document.xml").value();
}

std::string corrected(const std::string& file) {
  const ParsedReport report = parse_word(file);
  return apply_edits(report, write_change(report, ReplaceText{{0, {0, 2}}, "20"}).value());
}

}  // namespace

TEST_CASE("a header is read only where a section shows it") {
  const auto [type, section, settings, is_shown] =
      GENERATE(Catch::Generators::table<std::string, std::string, std::string, bool>({
          {"default", "", "", true},
          {"first", "", "", false},
          {"first", "<w:titlePg/>", "", true},
          {"even", "", "", false},
          {"even", "", "<w:evenAndOddHeaders/>", true},
      }));
  CAPTURE(type, section, settings);
  const std::string setup =
      "<w:sectPr><w:headerReference w:type='" + type + "' r:id='h'/>" + section + "</w:sectPr>";
  std::string file = word_file(para(run("body"), setup), {{"header", word_xml("hdr", para(run("head")))}});
  file = with_part(
      file, {"word/_rels/document.xml.rels",
             "<Relationships><Relationship Id='h' Type='a/header' Target='header1.xml'/></Relationships>"});
  CHECK(texts_of(with_part(file, {"word/settings.xml", word_xml("settings", settings)})) ==
        (is_shown ? Lines{"head", "body"} : Lines{"body"}));
}

TEST_CASE("paragraphs with a fallback are read once and corrected twice") {
  const auto both = [](const std::string& text) {
    return word_file("<mc:AlternateContent><mc:Choice>" + para(run(text)) + "</mc:Choice><mc:Fallback>" +
                     para(run(text)) + "</mc:Fallback></mc:AlternateContent>");
  };
  CHECK(texts_of(both("25x")) == Lines{"25x"});
  CHECK(main_part(corrected(both("25x"))) == main_part(both("20x")));
}

TEST_CASE("a part in UTF-16 is read, and stays in UTF-16") {
  const std::string encoding = GENERATE("UTF-16LE", "UTF-16BE");
  const auto wide = [&](const std::string& text) {
    const std::string file = word_file(para(run(text)));
    return with_part(
        file, {"word/document.xml", Codec::open(encoding)->encode("\uFEFF" + main_part(file)).value()});
  };
  CHECK(texts_of(wide("25배")) == Lines{"25배"});
  CHECK(main_part(corrected(wide("25배"))) == main_part(wide("20배")));
}

TEST_CASE("an archive may keep a size in its ZIP64 field") {
  std::string file = make_archive(std::vector<ArchiveEntry>{{"a", "text"}});
  const std::size_t entry = file.find("PK\x01\x02");
  const std::string field =
      std::string("\x01\0\x08\0", 4) + file.substr(entry + 24, 4) + std::string(4, '\0');
  file.replace(entry + 24, 4, 4, '\xFF');
  file[entry + 30] = static_cast<char>(field.size());
  file.insert(entry + 47, field);
  file[file.rfind("PK\x05\x06") + 12] = static_cast<char>(47 + field.size());
  CHECK(Archive(file, "a").read("a") == "text");
}

}  // namespace rl::test
