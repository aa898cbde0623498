// cmark-gfm's tree, parsed safely: one thread at a time, and within a memory budget.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

struct cmark_node;

namespace rl::markdown {

// A thread may hold one at a time, and its nodes are for that thread alone.
class Tree {
 public:
  // Throws Error, naming `name`, past the budget.
  Tree(std::string_view text, std::string_view name);
  Tree(const Tree&) = delete;
  Tree& operator=(const Tree&) = delete;
  ~Tree();

  cmark_node* root() const { return root_; }

  struct Memory;

 private:
  std::unique_ptr<Memory> memory_;
  cmark_node* root_ = nullptr;
};

std::string_view literal_of(cmark_node* node);

// The extensions' node types are numbered at run time, and not exported.
bool is_extension(cmark_node* node, std::string_view type);

}  // namespace rl::markdown
