#include "cli/reply.hpp"

#include <cstring>
#include <type_traits>

namespace rl::cli {
namespace {

// Both ends are one program on one machine, so plain values travel as their bytes.
template <class Plain>
  requires std::is_trivially_copyable_v<Plain>
void put(std::string& bytes, const Plain& value) {
  bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

template <class Plain>
Plain take(std::string_view& bytes) {
  Plain value;
  std::memcpy(&value, bytes.data(), sizeof value);
  bytes.remove_prefix(sizeof value);
  return value;
}

void put_text(std::string& bytes, std::string_view text) {
  put(bytes, text.size());
  bytes += text;
}

std::string take_text(std::string_view& bytes) {
  const auto size = take<std::size_t>(bytes);
  std::string text(bytes.substr(0, size));
  bytes.remove_prefix(size);
  return text;
}

}  // namespace

std::string encode(const Reply& reply) {
  std::string bytes;
  put(bytes, reply.tally);
  for (const std::string* text : {&reply.product, &reply.entry, &reply.error}) put_text(bytes, *text);
  for (const std::string& path : reply.consulted) put_text(bytes, path);
  return bytes;
}

Reply decode(std::string_view bytes) {
  Reply reply{.tally = take<Tally>(bytes)};
  for (std::string* text : {&reply.product, &reply.entry, &reply.error}) *text = take_text(bytes);
  while (!bytes.empty()) reply.consulted.push_back(take_text(bytes));
  return reply;
}

}  // namespace rl::cli
