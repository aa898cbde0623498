#include "text/source.hpp"

#include <array>

#include "support/catch.hpp"
#include "text/encoding.hpp"
#include "text/error.hpp"

namespace rl {
namespace {

using namespace std::string_literals;

std::string stored(std::string_view text, std::string_view encoding) {
  return Codec::open(encoding)->encode(text).value();
}

std::string replaced(const Source& source, std::string_view old_text, std::string new_text) {
  const std::size_t start = source.text.find(old_text);
  return splice(source, std::array{Edit{{start, start + old_text.size()}, std::move(new_text)}});
}

std::string refusal(std::string bytes, std::string_view encoding = {}) {
  try {
    return "read as " + decode_source("a.md", std::move(bytes), encoding).encoding;
  } catch (const Error& error) {
    return error.what();
  }
}

TEST_CASE("a file is read in its own encoding and written back in it") {
  struct Case {
    std::string encoding;
    std::string bom;
    std::string before;
  };
  const std::string korean = "# 한빛전자 분석\r\n\r\n똠방 매출액은 크게 늘었다 \\ 주가수익비율 ";
  const Case row = GENERATE_COPY(values<Case>({{"UTF-8", "", korean},
                                               {"UTF-8", "\xEF\xBB\xBF", "P/E "},
                                               {"UTF-16LE", "\xFF\xFE", "📈 " + korean},
                                               {"UTF-16BE", "\xFE\xFF", korean},
                                               {"UTF-16LE", "", korean},
                                               {"UTF-16BE", "", "P/E "},
                                               {"UTF-32LE", "\xFF\xFE\0\0"s, korean},
                                               {"windows-949", "", korean},
                                               {"windows-949", "", "Mostly English, then 매출 "},
                                               {"windows-1252", "", "Acme’s “café” — €5, £4, ±2×, "},
                                               {"windows-1252", "", "Acme’s "},
                                               {"windows-1252", "", "Variação e projeções "}}));
  CAPTURE(row.encoding, row.before);
  const Source source = decode_source("a.md", row.bom + stored(row.before + "25.0x\n", row.encoding));
  CHECK(source.encoding == row.encoding);
  REQUIRE(source.text == row.before + "25.0x\n");
  CHECK(splice(source, {}) == source.bytes);
  CHECK(replaced(source, "25.0", "9.5×") == row.bom + stored(row.before + "9.5×x\n", row.encoding));
  CHECK(locate(source, std::array{row.before.size()})[0].stored_offset ==
        row.bom.size() + stored(row.before, row.encoding).size());
}

TEST_CASE("a stray byte in UTF-8 spoils nothing else, and stays") {
  const Source source = decode_source("a.md",
                                      "매출액 — 증가 \xA3"
                                      "5 and 25.0x 원");
  CHECK(source.encoding == "UTF-8");
  CHECK(source.text == "매출액 — 증가 £5 and 25.0x 원");
  CHECK(replaced(source, "25.0", "20.0") ==
        "매출액 — 증가 \xA3"
        "5 and 20.0x 원");
  CHECK(decode_source("a.md", "Up — Acme\x92s").text == "Up — Acme’s");
}

TEST_CASE("a declared charset counts unless the bytes deny it") {
  const std::string cyrillic = "<meta charset='windows-1251'>Выручка выросла";
  CHECK(decode_source("a.html", stored(cyrillic, "windows-1251")).text == cyrillic);
  CHECK(decode_source("a.html", "<meta content=\"text/html; charset=EUC-KR\">a").encoding == "windows-949");
  CHECK(decode_source("a.html", "<meta charset=euc-kr>매출").encoding == "UTF-8");
  CHECK(decode_source("a.html", stored("<meta charset=utf-8>매출", "cp949")).encoding == "windows-949");
}

TEST_CASE("what cannot be read is refused with its cause") {
  const std::string doubt =
      "a.md: the text is not UTF-8, and its encoding cannot be told from its bytes; save it as UTF-8, or "
      "name "
      "its encoding with --encoding";
  CHECK(refusal(stored("Выручка выросла", "windows-1251")) == doubt);
  CHECK(refusal(stored("売上高は前年より増加した", "Shift_JIS")) == doubt);
  CHECK(refusal(stored("公司营业收入同比增长显著", "GBK")) == doubt);
  CHECK(refusal(stored("売上高は増加した", "Shift_JIS"), "Shift_JIS") == "read as Shift_JIS");
  CHECK(refusal("\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\x01"s) ==
        "a.md: this is a binary file, not text; save or export it as text in UTF-8");
  CHECK(refusal("%PDF-1.7\n").starts_with("a.md: this is a PDF"));
  CHECK(refusal("a", "klingon").starts_with("a.md: the encoding \"klingon\" is unknown"));
  CHECK(refusal(stored("매출액 증가", "cp949"), "utf8").starts_with("a.md: the text is not valid UTF-8"));
  CHECK(refusal("") == "read as UTF-8");
}

TEST_CASE("the file's own line end is the commoner one") {
  CHECK(decode_source("a.md", "a\nb\r\nc\r\n").newline == "\r\n");
  CHECK(decode_source("a.md", "a\r\nb\nc\n").newline == "\n");
  CHECK(decode_source("a.md", "a\rb").newline == "\r");
}

TEST_CASE("a code page says which characters it lacks") {
  const Source source = decode_source("a.md", "caf\xE9 25.0x");
  CHECK(can_encode(source, U'—'));
  CHECK_FALSE(can_encode(source, U'⚠'));
  CHECK_FALSE(can_encode(source, 0xFE0F));
  CHECK_THROWS_AS(replaced(source, "25.0", "₩"), Error);
}

TEST_CASE("columns count characters, in the order asked") {
  const Source source = decode_source("a.md", "\xEF\xBB\xBF# A\r\n매출액 $15.0B");
  const auto found = locate(source, std::array{source.text.find('$'), std::size_t{0}});
  CHECK(found[0].line == 2);
  CHECK(found[0].column == 5);
  CHECK(found[0].stored_offset == 18);
  CHECK(found[1].column == 1);
}

TEST_CASE("an archive's positions are within their part") {
  const Source source{.text = "<a/>\n<b/>", .encoding = "UTF-8", .parts = {{"a", {0, 5}}, {"b", {5, 9}}}};
  const Position found = locate(source, std::array{std::size_t{6}})[0];
  CHECK(found.part == "b");
  CHECK(found.stored_offset == 1);
  CHECK(found.line == 1);
}

}  // namespace
}  // namespace rl
