#include "data/packed.hpp"

#include "data/embedded.hpp"
#include "data/json.hpp"
#include "data/toml.hpp"
#include "support/catch.hpp"

namespace rl {

TEST_CASE("packing keeps types, order, lines and any byte") {
  const std::string json = R"({"z":[1,2.0,-0.5,true,false,null,[],{}],"a":"매출\u0000\"","":{"b":""}})";
  CHECK(to_json(unpack(pack(parse_json(json, "test"))), -1) == json);
  CHECK(unpack(pack(parse_toml("\n\nkey = 1", "test")))["key"].line() == 3);
}

TEST_CASE("every embedded value is what its text says") {
  for (const EmbeddedFile& file : embedded_files()) {
    INFO(file.name);
    if (file.name.ends_with(".toml")) CHECK(embedded_value(file.name) == parse_toml(file.text, file.name));
    if (file.name.ends_with(".json")) CHECK(embedded_value(file.name) == parse_json(file.text, file.name));
  }
}

}  // namespace rl
