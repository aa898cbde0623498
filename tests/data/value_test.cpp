#include "data/json.hpp"
#include "data/toml.hpp"
#include "support/catch.hpp"

namespace rl {

TEST_CASE("JSON keeps key order, integers and raw UTF-8") {
  const std::string text = R"({"b":[1,2.5,null,true],"a":"매출"})";
  CHECK(to_json(parse_json(text, "x.json"), -1) == text);
}

TEST_CASE("reading what is absent gives nothing") {
  const Value value = parse_json(R"({"a": {"b": 2}})", "x.json");
  CHECK(value["a"]["b"].number() == 2.0);
  CHECK(value["a"]["c"]["d"].is_null());
  CHECK(value["a"].items().empty());
}

TEST_CASE("broken JSON names its line and path") {
  CHECK_THROWS_WITH(
      parse_json("{\"a\": {\n\"b\": [1, oops]}}", "x.json"),
      "x.json:2: not valid JSON at $.a.b[1] (invalid literal); correct the file or write it again");
  CHECK_THROWS_WITH(parse_json(std::string(100, '['), "x.json"),
                    "x.json: JSON is nested more than 64 deep; flatten it");
}

TEST_CASE("TOML values keep their order and lines") {
  const Value value = parse_toml("z = 1\n\n[a]\nday = 2026-03-28\n", "x.toml");
  CHECK(value.members().front().key == "z");
  CHECK(value["a"]["day"].text() == "2026-03-28");
  CHECK(value["a"]["day"].line() == 4);
}

TEST_CASE("TOML nested too deep is refused, by brackets or by dotted keys") {
  std::string key;
  for (int i = 0; i < 100'000; ++i) key += "a.'b'.";
  for (const std::string& text :
       {key + "c = 1", "[" + key + "c]", "a = " + std::string(100, '[') + std::string(100, ']')}) {
    CHECK_THROWS_WITH(parse_toml(text, "x.toml"), "x.toml: TOML is nested more than 64 deep; flatten it");
  }
  const std::string dots(100, '.');
  const std::string prose = "# it's" + dots + "\na = \"\\\"" + dots + "\"\nb = '''\n'" + dots + "'''";
  CHECK(parse_toml(prose, "x.toml")["b"].text() == "'" + dots);
}

}  // namespace rl
