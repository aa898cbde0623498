#include "data/yaml.hpp"

#include <yaml-cpp/yaml.h>

#include "data/json.hpp"
#include "text/error.hpp"
#include "text/limits.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

// Aliases can make a few lines stand for gigabytes.
constexpr std::size_t most_bytes = std::size_t{256} << 10U;
constexpr std::size_t most_expanded_bytes = 32 * most_bytes;

bool is_whole(std::string_view digits) {
  return !digits.empty() && digits.size() <= 15 && digits.find_first_not_of("0123456789") == digits.npos;
}

bool is_decimal(std::string_view text) {
  if (text.starts_with('-')) text.remove_prefix(1);
  const std::string_view whole = text.substr(0, text.find('.'));
  if (!is_whole(whole) || (whole.size() > 1 && whole[0] == '0')) return false;
  return whole.size() == text.size() || is_whole(text.substr(whole.size() + 1));
}

Value scalar_value(const YAML::Node& node) {
  const std::string& text = node.Scalar();
  if (node.Tag() != "?") return text;
  if (equals_ignoring_case(text, "true")) return true;
  if (equals_ignoring_case(text, "false")) return false;
  return is_decimal(text) ? parse_json(text, "YAML") : Value(text);
}

class Converter {
 public:
  explicit Converter(std::string_view name) : name_(name) {}

  Value convert(const YAML::Node& node, const YAML::Node& marked, std::size_t depth) {
    spent_ += sizeof(Value) + node.Scalar().size();
    if (depth > limits::data_depth || spent_ > most_expanded_bytes) {
      throw Error(name_, "its YAML is nested too deeply, or its aliases repeat too much", "simplify it");
    }
    Value value;
    if (node.IsScalar()) {
      value = scalar_value(node);
    } else if (node.IsSequence()) {
      value = Value::array();
      for (const YAML::Node& item : node) value.push(convert(item, item, depth + 1));
    } else if (node.IsMap()) {
      value = Value::object();
      for (const auto& entry : node) {
        spent_ += entry.first.Scalar().size();
        value.append(entry.first.Scalar(), convert(entry.second, entry.first, depth + 1));
      }
    }
    value.set_line(static_cast<std::uint32_t>(marked.Mark().line + 1));
    return value;
  }

 private:
  std::string_view name_;
  std::size_t spent_ = 0;
};

}  // namespace

std::optional<Value> parse_yaml(std::string_view text, std::string_view name) {
  if (text.size() > most_bytes) {
    throw Error(name, "its YAML is larger than 256 KB", "move the data to a file of its own");
  }
  try {
    const YAML::Node root = YAML::Load(std::string(text));
    return Converter(name).convert(root, root, 0);
  } catch (const YAML::Exception&) {
    return std::nullopt;
  }
}

}  // namespace rl
