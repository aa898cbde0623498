// One plain tree for JSON, TOML and YAML, so that each heavy parser header stays in a single unit.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rl {

struct Member;

// Reading never throws: a missing key or the wrong type gives null, nothing or an empty range.
class Value {
 public:
  enum class Type : std::uint8_t { null, boolean, integer, real, string, array, object };

  Value();
  template <std::integral T>
  Value(T number)
      : Value(std::same_as<T, bool> ? Type::boolean : Type::integer, static_cast<double>(number)) {}
  Value(double number);
  Value(const char* text);
  Value(std::string_view text);
  Value(std::string text);
  Value(const std::vector<std::string>& texts);
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();

  static Value array(std::vector<Value> items = {});
  static Value object();
  static Value object(std::vector<Member> members);

  Type type() const { return type_; }
  bool is_null() const { return type_ == Type::null; }
  bool is_bool() const { return type_ == Type::boolean; }
  bool is_number() const { return type_ == Type::integer || type_ == Type::real; }
  bool is_string() const { return type_ == Type::string; }
  bool is_array() const { return type_ == Type::array; }
  bool is_object() const { return type_ == Type::object; }
  std::string_view type_name() const;  // "a number", "a list": for messages

  bool is_true() const { return is_bool() && number_ != 0; }
  std::optional<double> number() const { return is_number() ? std::optional(number_) : std::nullopt; }
  const std::string& text() const { return text_; }
  std::vector<std::string> texts() const;  // an array's strings, or a lone string
  std::span<const Value> items() const { return items_; }
  std::span<const Member> members() const;  // in the file's order

  bool has(std::string_view key) const;
  const Value& operator[](std::string_view key) const;
  Value* find(std::string_view key);

  // These make a null value an object or an array, and return the stored value.
  Value& set(std::string_view key, Value value);
  Value& append(std::string key, Value value);  // as set, for a key known to be new
  Value& push(Value value);
  void erase(std::string_view key);

  // Where a TOML or YAML file has this value; 0 if unknown.
  std::uint32_t line() const { return line_; }
  void set_line(std::uint32_t line) { line_ = line; }

  bool operator==(const Value& other) const;  // 1 equals 1.0; lines and key order are ignored

 private:
  friend class Unpacker;

  Value(Type type, double number);

  Type type_ = Type::null;
  std::uint32_t line_ = 0;
  double number_ = 0;
  std::string text_;
  std::vector<Value> items_;
  std::vector<Member> members_;
};

struct Member {
  std::string key;
  Value value;
};

}  // namespace rl
