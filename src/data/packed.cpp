#include "data/packed.hpp"

#include <cstring>

namespace rl {
namespace {

using Count = std::uint32_t;

template <class Number>
void put(Number number, std::string& bytes) {
  bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

void put_text(std::string_view text, std::string& bytes) {
  put(static_cast<Count>(text.size()), bytes);
  bytes += text;
}

void put_value(const Value& value, std::string& bytes) {
  put(value.type(), bytes);
  put(value.line(), bytes);
  if (value.is_bool()) put(value.is_true(), bytes);
  if (const auto number = value.number()) put(*number, bytes);
  if (value.is_string()) put_text(value.text(), bytes);
  if (value.is_array()) put(static_cast<Count>(value.items().size()), bytes);
  if (value.is_object()) put(static_cast<Count>(value.members().size()), bytes);
  for (const Value& item : value.items()) put_value(item, bytes);
  for (const Member& member : value.members()) {
    put_text(member.key, bytes);
    put_value(member.value, bytes);
  }
}

class Unpacker {
 public:
  explicit Unpacker(std::string_view bytes) : rest_(bytes) {}

  Value value() {
    const auto type = take<Value::Type>();
    const auto line = take<std::uint32_t>();
    Value value = content(type);
    value.set_line(line);
    return value;
  }

 private:
  std::string_view take_bytes(std::size_t size) {
    const std::string_view bytes = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return bytes;
  }

  template <class Number>
  Number take() {
    Number number{};
    std::memcpy(&number, take_bytes(sizeof number).data(), sizeof number);
    return number;
  }

  std::string_view text() { return take_bytes(take<Count>()); }

  Value array() {
    const auto count = take<Count>();
    std::vector<Value> items;
    items.reserve(count);
    while (items.size() < count) items.push_back(value());
    return Value::array(std::move(items));
  }

  Value object() {
    const auto count = take<Count>();
    std::vector<Member> members;
    members.reserve(count);
    while (members.size() < count) members.push_back({std::string(text()), value()});
    return Value::object(std::move(members));
  }

  Value content(Value::Type type) {
    switch (type) {
      case Value::Type::boolean:
        return take<bool>();
      case Value::Type::integer:
        return static_cast<std::int64_t>(take<double>());
      case Value::Type::real:
        return take<double>();
      case Value::Type::string:
        return text();
      case Value::Type::array:
        return array();
      case Value::Type::object:
        return object();
      case Value::Type::null:
        break;
    }
    return {};
  }

  std::string_view rest_;
};

}  // namespace

std::string pack(const Value& value) {
  std::string bytes;
  put_value(value, bytes);
  return bytes;
}

Value unpack(std::string_view bytes) { return Unpacker(bytes).value(); }

}  // namespace rl
