#include "base/platform/zeroed_array.hpp"

#include <sys/mman.h>

#include <cstdlib>
#include <new>

namespace gridlock {
namespace {

constexpr std::size_t huge_page = std::size_t{2} << 20;

bool comes_from_heap([[maybe_unused]] std::size_t bytes) {
#ifdef GRIDLOCK_SANITIZE
  return true;  // the sanitizer guards only the heap
#elif defined(__EMSCRIPTEN__)
  return true;  // WebAssembly has no pages to map
#else
  // Clearing one huge page costs about as much as faulting in this much in small ones.
  return bytes < huge_page / 8;
#endif
}

std::size_t in_huge_pages(std::size_t bytes) { return (bytes + huge_page - 1) & ~(huge_page - 1); }

}  // namespace

void* allocate_zeroed(std::size_t bytes, [[maybe_unused]] Paging paging) {
  if (comes_from_heap(bytes)) {
    void* const memory = std::calloc(std::max<std::size_t>(bytes, 1), 1);
    if (memory == nullptr) throw std::bad_alloc();
    return memory;
  }
  // Huge pages must be aligned, so map one more and trim both ends.
  const std::size_t length = in_huge_pages(bytes);
  void* const mapping = ::mmap(nullptr, length + huge_page, PROT_READ | PROT_WRITE,
                               MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapping == MAP_FAILED) throw std::bad_alloc();
  const auto address = reinterpret_cast<std::uintptr_t>(mapping);
  const std::size_t head = in_huge_pages(address) - address;
  char* const memory = static_cast<char*>(mapping) + head;
  if (head > 0) ::munmap(mapping, head);
  ::munmap(memory + length, huge_page - head);
#ifdef MADV_HUGEPAGE
  ::madvise(memory, length, paging == Paging::huge ? MADV_HUGEPAGE : MADV_NOHUGEPAGE);
#endif
  return memory;
}

void release_zeroed(void* memory, std::size_t bytes) noexcept {
  if (comes_from_heap(bytes)) {
    std::free(memory);
  } else {
    ::munmap(memory, in_huge_pages(bytes));
  }
}

}  // namespace gridlock
