#include "language/phrase_trie.hpp"

namespace rl {

PhraseTrie::Node PhraseTrie::next(Node node, std::string_view bytes) const {
  for (std::size_t at = 0; at < bytes.size() && node != nowhere; ++at) node = next(node, bytes[at]);
  return node;
}

PhraseTrie::Node PhraseTrie::add(Node node, std::string_view bytes) {
  for (const char byte : bytes) {
    if (3 * values_.size() >= 2 * edges_.size()) grow();
    Edge& edge = edges_[slot_of(key_of(node, byte))];
    if (edge.to == nowhere) {
      edge = {key_of(node, byte), static_cast<Node>(values_.size())};
      values_.push_back(0);
    }
    node = edge.to;
  }
  return node;
}

void PhraseTrie::grow() {
  std::vector<Edge> old(4 * edges_.size());
  old.swap(edges_);
  for (const Edge& edge : old) {
    if (edge.to != nowhere) edges_[slot_of(edge.key)] = edge;
  }
}

}  // namespace rl
