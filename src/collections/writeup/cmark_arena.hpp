// Bounded memory for cmark's tree of a page.
#pragma once

#include <cmark.h>

#include <cstddef>
#include <memory_resource>
#include <string_view>

namespace gridlock::judge {

/// cmark spends some 200 bytes on each mark and each line of prose, and has no limit of its own.
/// So it allocates from an arena that has one. A thread may have one arena at a time.
class CmarkArena {
 public:
  CmarkArena();
  CmarkArena(const CmarkArena&) = delete;
  CmarkArena& operator=(const CmarkArena&) = delete;
  ~CmarkArena();

  /// The tree lasts as long as the arena. Throws NoProgram if the arena runs out, as may any call
  /// of cmark on the tree.
  [[nodiscard]] cmark_node* parse(std::string_view page);

 private:
  static void* allocate(std::size_t count, std::size_t size);
  static void* reallocate(void* old_block, std::size_t size);

  std::pmr::monotonic_buffer_resource memory_;
  std::size_t used_ = 0;
  /// The nodes point to it.
  cmark_mem allocator_{allocate, reallocate, [](void* /*block*/) {}};
};

}  // namespace gridlock::judge
