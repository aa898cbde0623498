// The program's operator new, which reuses small blocks. The library leaves its caller's alone.
//
// A report makes tens of thousands of short strings and vectors, and glibc keeps only seven of a size at
// hand. Every block still comes from malloc, so one that is deleted without its size is simply freed.
#include <array>
#include <cstdlib>
#include <new>

namespace {

constexpr std::size_t step = 16;
constexpr std::size_t overhead = 8;  // malloc's own, so that rounding up wastes nothing
constexpr std::size_t most_kept = 2048;

struct Block {
  Block* next = nullptr;
};

struct Shelf {
  Block* first = nullptr;
  std::size_t count = 0;
};

constinit thread_local std::array<Shelf, 32> shelves{};
constexpr std::size_t largest = std::tuple_size_v<decltype(shelves)> * step - overhead;

constexpr std::size_t shelf_for(std::size_t size) { return (size + overhead - 1) / step; }

}  // namespace

void* operator new(std::size_t size) {
  if (size <= largest) {
    Shelf& shelf = shelves[shelf_for(size)];
    if (Block* block = shelf.first) {
      shelf = {block->next, shelf.count - 1};
      return block;
    }
    size = (shelf_for(size) + 1) * step - overhead;
  }
  void* block = std::malloc(size);
  if (block == nullptr) throw std::bad_alloc();
  return block;
}

void operator delete(void* block) noexcept { std::free(block); }

void operator delete(void* block, std::size_t size) noexcept {
  if (block == nullptr || size > largest || shelves[shelf_for(size)].count == most_kept) {
    std::free(block);
    return;
  }
  Shelf& shelf = shelves[shelf_for(size)];
  shelf = {new (block) Block{shelf.first}, shelf.count + 1};
}
