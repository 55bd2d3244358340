#include "collections/writeup/cmark_arena.hpp"

#include <algorithm>
#include <cstring>

#include "base/text/format.hpp"
#include "collections/writeup/write_up.hpp"

namespace gridlock::judge {
namespace {

/// Enough for the longest page that is read, if it is ordinary prose or code.
constexpr std::size_t most_tree_mebibytes = 96;

/// cmark gives its allocator no context.
thread_local CmarkArena* open_arena = nullptr;

}  // namespace

CmarkArena::CmarkArena() { open_arena = this; }

CmarkArena::~CmarkArena() { open_arena = nullptr; }

cmark_node* CmarkArena::parse(std::string_view page) {
  cmark_parser* const parser = cmark_parser_new_with_mem(CMARK_OPT_DEFAULT, &allocator_);
  cmark_parser_feed(parser, page.data(), page.size());
  return cmark_parser_finish(parser);
}

/// cmark cannot take a null, so the way out is an exception. All that it holds is in the arena.
void* CmarkArena::allocate(std::size_t count, std::size_t size) {
  // A block starts with its size, for `reallocate`.
  const std::size_t bytes = sizeof(std::size_t) + count * size;
  open_arena->used_ += bytes;
  if (open_arena->used_ > most_tree_mebibytes << 20) {
    throw NoProgram(
        formatted("it has too much markup, or too many lines, outside its code "
                  "fences: reading it would take more than {} MiB",
                  most_tree_mebibytes));
  }
  auto* const header = static_cast<std::size_t*>(
      std::memset(open_arena->memory_.allocate(bytes, alignof(std::size_t)), 0, bytes));
  *header = count * size;
  return header + 1;
}

void* CmarkArena::reallocate(void* old_block, std::size_t size) {
  void* const block = allocate(1, size);
  if (old_block != nullptr)
    std::memcpy(block, old_block, std::min(size, *(static_cast<std::size_t*>(old_block) - 1)));
  return block;
}

}  // namespace gridlock::judge
