// The table behind every search for phrases: it is walked a byte at a time, and says where a phrase ends.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace rl {

class PhraseTrie {
 public:
  using Node = std::uint32_t;
  static constexpr Node nowhere = 0;  // no phrase begins so; nothing follows it
  static constexpr Node root = 1;

  Node next(Node node, char byte) const { return edges_[slot_of(key_of(node, byte))].to; }
  Node next(Node node, std::string_view bytes) const;
  // The same, adding what is missing.
  Node add(Node node, std::string_view bytes);

  // What the owner has attached to the phrase that ends here; 0 if none does.
  std::uint32_t value(Node node) const { return values_[node]; }
  void set_value(Node node, std::uint32_t value) { values_[node] = value; }

 private:
  struct Edge {
    std::uint32_t key = 0;
    Node to = nowhere;
  };

  static std::uint32_t key_of(Node node, char byte) { return node << 8U | static_cast<unsigned char>(byte); }
  std::size_t slot_of(std::uint32_t key) const {
    const std::size_t mask = edges_.size() - 1;
    std::size_t slot = (key * std::uint64_t{0x9E3779B97F4A7C15} >> 40U) & mask;
    while (edges_[slot].to != nowhere && edges_[slot].key != key) slot = (slot + 1) & mask;
    return slot;
  }
  void grow();

  std::vector<Edge> edges_ = std::vector<Edge>(128);
  std::vector<std::uint32_t> values_ = {0, 0};
};

}  // namespace rl
