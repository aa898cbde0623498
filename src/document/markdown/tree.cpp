#include "document/markdown/tree.hpp"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>

#include <algorithm>
#include <cstring>
#include <memory_resource>
#include <mutex>

#include "text/error.hpp"

namespace rl::markdown {

// Everything that cmark allocates dies with the pool, so a parse may be abandoned half way.
struct Tree::Memory {
  std::pmr::unsynchronized_pool_resource pool;
  std::size_t used = 0;
  std::string name;
};

namespace {

constexpr std::size_t budget = std::size_t{800} << 20U;
constexpr std::size_t header_size = sizeof(std::size_t);  // cmark needs no stricter alignment

// cmark's allocator takes no context.
thread_local Tree::Memory* memory = nullptr;

std::size_t* header_of(void* pointer) { return static_cast<std::size_t*>(pointer) - 1; }

void* allocate(std::size_t size) {
  memory->used += size + header_size;
  if (memory->used > budget) {
    throw Error(memory->name, "its Markdown has too many elements to hold in memory", "split the report");
  }
  auto* header = static_cast<std::size_t*>(memory->pool.allocate(size + header_size, header_size));
  *header = size;
  return header + 1;
}

void* allocate_zeroed(std::size_t count, std::size_t size) {
  return std::memset(allocate(count * size), 0, count * size);
}

void release(void* pointer) {
  if (pointer == nullptr) return;
  const std::size_t size = *header_of(pointer) + header_size;
  memory->used -= size;
  memory->pool.deallocate(header_of(pointer), size, header_size);
}

void* reallocate(void* pointer, std::size_t size) {
  void* moved = allocate(size);
  if (pointer != nullptr) std::memcpy(moved, pointer, std::min(size, *header_of(pointer)));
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
