#include "document/markdown/tree.hpp"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <memory_resource>
#include <mutex>
#include <utility>

#include "text/error.hpp"

namespace rl::markdown {

// Everything that cmark allocates dies with this, so a parse may be abandoned half way.
struct Tree::Memory {
  std::pmr::monotonic_buffer_resource small{std::size_t{64} << 10U};
  std::array<void*, 64> free_lists{};  // of small blocks, by their size in words
  std::pmr::unsynchronized_pool_resource large;
  std::size_t used = 0;
  std::string name;
};

namespace {

constexpr std::size_t budget = std::size_t{800} << 20U;
constexpr std::size_t word = sizeof(void*);  // cmark needs no stricter alignment

// cmark's allocator takes no context.
thread_local Tree::Memory* memory = nullptr;

// A block's size in words stands in the word before it.
std::size_t* header_of(void* pointer) { return static_cast<std::size_t*>(pointer) - 1; }

void* allocate(std::size_t size) {
  const std::size_t words = size / word + 1;
  const bool small = words < memory->free_lists.size();
  if (small && memory->free_lists[words] != nullptr) {
    void* const block = memory->free_lists[words];
    memory->free_lists[words] = *static_cast<void**>(block);
    return block;
  }
  const std::size_t bytes = (words + 1) * word;
  memory->used += bytes;
  if (memory->used > budget) {
    throw Error(memory->name, "its Markdown has too many elements to hold in memory", "split the report");
  }
  auto* header = static_cast<std::size_t*>(small ? memory->small.allocate(bytes, word)
                                                 : memory->large.allocate(bytes, word));
  *header = words;
  return header + 1;
}

void* allocate_zeroed(std::size_t count, std::size_t size) {
  return std::memset(allocate(count * size), 0, count * size);
}

void release(void* pointer) {
  if (pointer == nullptr) return;
  const std::size_t words = *header_of(pointer);
  if (words < memory->free_lists.size()) {
    *static_cast<void**>(pointer) = std::exchange(memory->free_lists[words], pointer);
    return;
  }
  memory->used -= (words + 1) * word;
  memory->large.deallocate(header_of(pointer), (words + 1) * word, word);
}

void* reallocate(void* pointer, std::size_t size) {
  void* moved = allocate(size);
  if (pointer != nullptr) std::memcpy(moved, pointer, std::min(size, *header_of(pointer) * word));
  release(pointer);
  return moved;
}

}  // namespace

Tree::Tree(std::string_view text, std::string_view name) : memory_(std::make_unique<Memory>()) {
  static cmark_mem allocator{allocate_zeroed, reallocate, release};
  // Inline extensions switch characters on and off in a global table while they parse.
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  memory_->name = name;
  memory = memory_.get();
  cmark_gfm_core_extensions_ensure_registered();
  // One tilde means "about" or "to".
  cmark_parser* parser =
      cmark_parser_new_with_mem(CMARK_OPT_FOOTNOTES | CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE, &allocator);
  for (const char* extension : {"table", "strikethrough"}) {
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension(extension));
  }
  cmark_parser_feed(parser, text.data(), text.size());
  root_ = cmark_parser_finish(parser);
}

Tree::~Tree() { memory = nullptr; }

std::string_view literal_of(cmark_node* node) {
  const char* literal = cmark_node_get_literal(node);
  return literal == nullptr ? "" : literal;
}

bool is_extension(cmark_node* node, std::string_view type) {
  return cmark_node_get_type_string(node) == type;
}

}  // namespace rl::markdown
