// What no well-behaved client sends. tests/clients/ has the real ones.
#include <random>

#include "cli/project.hpp"
#include "data/json.hpp"
#include "servers/lsp/edits.hpp"
#include "servers/lsp/positions.hpp"
#include "support/catch.hpp"
#include "text/strings.hpp"

namespace rl::test {
namespace {

using servers::CodeUnit;
using servers::Positions;

Value position(int line, int character) { return Value::object({{"line", line}, {"character", character}}); }

Value edit(Value start, Value end, std::string_view text) {
  return Value::object(
      {{"range", Value::object({{"start", std::move(start)}, {"end", std::move(end)}})}, {"text", text}});
}

std::string framed(std::initializer_list<std::string> messages) {
  std::string bytes;
  for (const std::string& message : messages)
    bytes += "Content-Length: " + std::to_string(message.size()) + "\r\n\r\n" + message;
  return bytes;
}

}  // namespace

TEST_CASE("positions count in the client's unit, and know all three line ends") {
  const std::string text = "a\r\nb\rc\n매📈 25x";
  const std::size_t number = text.find("25");
  CHECK(Positions(text, CodeUnit::utf8).range(number, number)["start"] == position(3, 8));
  CHECK(Positions(text, CodeUnit::utf16).range(number, number)["start"] == position(3, 4));
  CHECK(Positions(text, CodeUnit::utf32).range(number, number)["start"] == position(3, 3));
  const Positions positions(text, CodeUnit::utf16);
  CHECK(positions.offset(position(0, 99)) == 1);
  CHECK(positions.offset(position(9, 0)) == text.size());
  CHECK(positions.offset(position(-1, -1)) == 0);
}

TEST_CASE("a position leads back to its offset, however long the line") {
  std::mt19937 random(GENERATE(1U, 2U));
  const std::vector<std::string> pieces = {"a", "é", "매", "📈"};
  std::string text;
  std::vector<std::size_t> offsets;
  for (int i = 0; i < 3000; ++i) {
    offsets.push_back(text.size());
    text += random() % 900 == 0 ? "\r\n" : pieces[random() % pieces.size()];
  }
  const Positions positions(text, GENERATE(CodeUnit::utf8, CodeUnit::utf16, CodeUnit::utf32));
  std::vector<std::size_t> found;
  for (const std::size_t offset : offsets)
    found.push_back(positions.offset(positions.range(offset, 0)["start"]));
  CHECK(found == offsets);
}

TEST_CASE("edits land where their positions say, in any order") {
  std::mt19937 random(1);
  const CodeUnit unit = GENERATE(CodeUnit::utf8, CodeUnit::utf16, CodeUnit::utf32);
  const std::vector<std::string> pieces = {"a", "b", "é", "매", "📈", "\r", "\n", "\r\n"};
  const auto words = [&](std::size_t count) {
    std::string text;
    for (; count > 0; --count) text += pieces[random() % pieces.size()];
    return text;
  };
  const auto anywhere = [&] {
    return position(static_cast<int>(random() % 7), static_cast<int>(random() % 7));
  };
  for (int round = 0; round < 300; ++round) {
    const std::string original = words(16);
    std::string expected = original;
    std::vector<Value> edits;
    for (int count = 0; count < 8; ++count) {
      const std::string text = words(random() % 8);
      const Value& made = edits.emplace_back(random() % 20 == 0 ? object_of("text", text)
                                                                : edit(anywhere(), anywhere(), text));
      const Positions positions(expected, unit);
      const std::size_t start = positions.offset(made["range"]["start"]);
      const std::size_t end = made.has("range") ? positions.offset(made["range"]["end"]) : expected.size();
      expected.replace(start, std::max(start, end) - start, text);
    }
    REQUIRE(servers::with_edits(original, edits, unit) == expected);
  }
}

TEST_CASE("a formatter's many edits are within the limit, whichever way they run") {
  constexpr int lines = 40'000;
  const bool downwards = GENERATE(true, false);
  std::string text;
  std::string expected;
  std::vector<Value> edits;
  for (int line = 0; line < lines; ++line) {
    text += "<p>one line</p> ";
    expected += "<p>one line</p>\n";
    const int at = downwards ? 15 : 16 * (lines - line) - 1;
    edits.push_back(edit(position(downwards ? line : 0, at), position(downwards ? line : 0, at + 1), "\n"));
  }
  CHECK((servers::with_edits(text, edits, CodeUnit::utf16) == expected));
}

TEST_CASE("edits that jump about past the limit cost only their document") {
  Value edits;
  for (int i = 0; i < 300; ++i) edits.push(edit(position(i % 2, 0), position(i % 2, 0), "a"));
  const auto message = [](const char* method, const std::string& text, const Value& changes) {
    const Value item = Value::object({{"uri", "file:///a.md"}, {"text", text}});
    return to_json(
        Value::object({{"method", method},
                       {"params", Value::object({{"textDocument", item}, {"contentChanges", changes}})}}));
  };
  const Run run = Project().run(
      {"lsp"}, {.input = framed({R"({"id":1,"method":"initialize"})",
                                 message("textDocument/didOpen", std::string(1U << 20U, 'a') + "\n", {}),
                                 message("textDocument/didChange", "", edits),
                                 R"({"id":2,"method":"shutdown"})", R"({"method":"exit"})"})});
  CHECK_THAT(run.out, Catch::Contains(
                          "not checked: /a.md: the edits of one change jump over more than 256 MB of text"));
  CHECK(run.status == 0);
}

TEST_CASE("a file's URI gives its path") {
  CHECK(servers::path_of_uri("file:///a%20b/%EB%A7%A4%2B.md") == "/a b/매+.md");
  CHECK(servers::path_of_uri("file://localhost/50%.md%") == "/50%.md%");
  CHECK(servers::path_of_uri("untitled:Untitled-1").empty());
}

TEST_CASE("the language server answers a bad message with an error, and goes on") {
  const Run run = Project().run(
      {"lsp"},
      {.input = framed({R"({"id":1,"method":"shutdown"})", "{", R"({"id":2,"method":"initialize"})",
                        R"({"id":3,"method":"nonsense"})", R"({"id":4,"method":"textDocument/hover"})",
                        R"({"id":5,"method":"shutdown"})", R"({"method":"exit"})"})});
  for (const char* part : {R"("id":1,"error":{"code":-32002)", R"("id":null,"error":{"code":-32700)",
                           R"("id":3,"error":{"code":-32601)", R"("id":4,"result":null)"}) {
    CHECK(contains(run.out, part));
  }
  CHECK(run.status == 0);
  CHECK(Project().run({"lsp"}, {.input = framed({R"({"method":"exit"})"})}).status == 1);
  CHECK(contains(Project().run({"lsp"}, {.input = "hello\n\n"}).err, "a message has no Content-Length"));
}

TEST_CASE("a message past a limit is refused") {
  std::string batch = "[0";
  for (int i = 0; i < 1000; ++i) batch += ",0";
  const Run run = Project().run(
      {"mcp"}, {.input = batch + "]\n" + std::string(65, '[') + "\n" + R"({"id":{},"method":"ping"})"});
  for (const char* part :
       {"a batch has more than 1000 messages", "nested more than 64 deep", "an id must be text or a number"})
    CHECK_THAT(run.out, Catch::Contains(part));
  const Value arguments = Value::object({{"path", "a.md"}, {"ties", std::vector<std::string>(10'000)}});
  const std::string call = R"({"id":1,"method":"tools/call","params":{"name":"submit_ties","arguments":)" +
                           to_json(arguments, -1) + "}}";
  CHECK_THAT(Project().run({"mcp"}, {.input = call}).out,
             Catch::Contains("submit_ties: its arguments hold more than 10000 values"));
  CHECK(Project().run({"lsp"}, {.input = "Content-Length: 100663297\r\n\r\n"}).err ==
        "reportlint: error: standard input: a message is longer than the limit of 96 MB; split the report\n");
}

TEST_CASE("the MCP server answers a bad message with an error, and goes on") {
  const Run run = Project().run(
      {"mcp"}, {.input = "{\n\n7\n"
                         R"([{"id":"a","method":"ping"},{"method":"notifications/initialized"}])"});
  const std::vector<std::string_view> lines = split(trim(run.out), '\n');
  REQUIRE(lines.size() == 3);
  CHECK(parse_json(lines[0], "reply")["error"]["code"] == Value(-32700));
  CHECK(parse_json(lines[1], "reply")["error"]["code"] == Value(-32600));
  CHECK(lines[2] == R"([{"jsonrpc":"2.0","id":"a","result":{}}])");
  CHECK(run.status == 0);
}

}  // namespace rl::test
