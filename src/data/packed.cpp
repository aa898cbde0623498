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

}  // namespace

// Fills each value in where it stands, since moving them is most of the cost of building a tree.
class Unpacker {
 public:
  explicit Unpacker(std::string_view bytes) : rest_(bytes) {}

  void read(Value& value) {
    value.type_ = take<Value::Type>();
    value.line_ = take<std::uint32_t>();
    if (value.is_bool()) value.number_ = take<bool>() ? 1 : 0;
    if (value.is_number()) value.number_ = take<double>();
    if (value.is_string()) value.text_.append(text());
    if (value.is_array()) value.items_.resize(take<Count>());
    if (value.is_object()) value.members_.resize(take<Count>());
    for (Value& item : value.items_) read(item);
    for (Member& member : value.members_) {
      member.key.append(text());
      read(member.value);
    }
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

  std::string_view rest_;
};

std::string pack(const Value& value) {
  std::string bytes;
  put_value(value, bytes);
  return bytes;
}

Value unpack(std::string_view bytes) {
  Value value;
  Unpacker(bytes).read(value);
  return value;
}

}  // namespace rl
