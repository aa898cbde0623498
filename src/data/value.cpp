#include "data/value.hpp"

#include <algorithm>
#include <array>

namespace rl {

Value::Value() = default;
Value::Value(Type type, double number) : type_(type), number_(number) {}
Value::Value(double number) : Value(Type::real, number) {}
Value::Value(const char* text) : Value(std::string(text)) {}
Value::Value(std::string_view text) : Value(std::string(text)) {}
Value::Value(std::string text) : type_(Type::string), text_(std::move(text)) {}
Value::Value(const std::vector<std::string>& texts)
    : type_(Type::array), items_(texts.begin(), texts.end()) {}
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

Value Value::array(std::vector<Value> items) {
  Value value(Type::array, 0);
  value.items_ = std::move(items);
  return value;
}

Value Value::object() { return {Type::object, 0}; }

Value Value::object(std::vector<Member> members) {
  Value value = object();
  value.members_ = std::move(members);
  return value;
}

std::string_view Value::type_name() const {
  constexpr std::array<std::string_view, 7> names = {"null", "true or false", "a number", "a number",
                                                     "text", "a list",        "an object"};
  return names.at(static_cast<std::size_t>(type_));
}

std::vector<std::string> Value::texts() const {
  if (is_string()) return {text_};
  std::vector<std::string> texts;
  for (const Value& item : items_) {
    if (item.is_string()) texts.push_back(item.text_);
  }
  return texts;
}

std::span<const Member> Value::members() const { return members_; }

bool Value::has(std::string_view key) const {
  return std::ranges::find(members_, key, &Member::key) != members_.end();
}

const Value& Value::operator[](std::string_view key) const {
  static const Value absent;
  const auto found = std::ranges::find(members_, key, &Member::key);
  return found == members_.end() ? absent : found->value;
}

Value* Value::find(std::string_view key) {
  const auto found = std::ranges::find(members_, key, &Member::key);
  return found == members_.end() ? nullptr : &found->value;
}

Value& Value::set(std::string_view key, Value value) {
  if (Value* existing = find(key)) return *existing = std::move(value);
  return append(std::string(key), std::move(value));
}

Value& Value::append(std::string key, Value value) {
  if (!is_object()) *this = object();
  members_.push_back({std::move(key), std::move(value)});
  return members_.back().value;
}

Value& Value::push(Value value) {
  if (!is_array()) *this = array();
  return items_.emplace_back(std::move(value));
}

void Value::erase(std::string_view key) {
  std::erase_if(members_, [&](const Member& member) { return member.key == key; });
}

bool Value::operator==(const Value& other) const {
  if (is_number() && other.is_number()) return number_ == other.number_;
  const auto is_in_other = [&](const Member& member) {
    return other.has(member.key) && other[member.key] == member.value;
  };
  return type_ == other.type_ && number_ == other.number_ && text_ == other.text_ && items_ == other.items_ &&
         members_.size() == other.members_.size() && std::ranges::all_of(members_, is_in_other);
}

}  // namespace rl
