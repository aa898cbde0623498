#include "language/phrase_trie.hpp"

namespace rl {

PhraseTrie::Node PhraseTrie::next(Node node, std::string_view bytes) const {
  for (std::size_t at = 0; at < bytes.size() && node != nowhere; ++at) node = next(node, bytes[at]);
  return node;
}

PhraseTrie::Node PhraseTrie::add(Node node, std::string_view bytes) {
  for (; !bytes.empty(); bytes.remove_prefix(1)) {
    const Node known = next(node, bytes.front());
    if (known == nowhere) break;
    node = known;
  }
  if (bytes.empty()) return node;
  const auto fresh = static_cast<Node>(nodes_.size());
  if (fresh == node + 1) {
    nodes_[node].tail = bytes.front();
    nodes_[node].has_tail = true;
  } else {
    add_edge(node, bytes.front(), fresh);
  }
  for (const char byte : bytes.substr(1)) nodes_.push_back({.tail = byte, .has_tail = true});
  nodes_.emplace_back();
  return static_cast<Node>(nodes_.size() - 1);
}

void PhraseTrie::add_edge(Node from, char byte, Node to) {
  if (2 * ++edge_count_ > edges_.size()) {
    std::vector<Edge> old(4 * edges_.size());
    old.swap(edges_);
    for (const Edge& edge : old) {
      if (edge.to != nowhere) edges_[slot_of(edge.key)] = edge;
    }
  }
  edges_[slot_of(key_of(from, byte))] = {key_of(from, byte), to};
  nodes_[from].has_edges = true;
}

}  // namespace rl
