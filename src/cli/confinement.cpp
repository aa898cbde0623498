#include "cli/confinement.hpp"

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif
#ifdef __linux__
#include <sys/prctl.h>
#endif

#if defined(__SANITIZE_ADDRESS__)
#define REPORTLINT_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define REPORTLINT_SANITIZED
#endif
#endif

namespace rl::cli {
namespace {

// The sanitizer reserves terabytes of address space and runs many times slower.
#ifdef REPORTLINT_SANITIZED
constexpr bool sanitized = true;
#else
constexpr bool sanitized = false;
#endif

void lower_limit(decltype(RLIMIT_AS) resource, rlim_t most) {
  rlimit limit{};
  if (::getrlimit(resource, &limit) != 0) return;
  limit.rlim_cur = std::min(limit.rlim_cur, most);
  ::setrlimit(resource, &limit);
}

}  // namespace

void confine() {
  lower_limit(RLIMIT_CORE, 0);
  if (!sanitized) lower_limit(RLIMIT_AS, rlim_t{worker_memory_gigabytes} << 30U);
  for (const int signal : {SIGPROF, SIGALRM}) std::signal(signal, SIG_DFL);
#ifdef __GLIBC__
  // Each file would otherwise hand its memory back to the system, and the next fault it in again.
  ::mallopt(M_TRIM_THRESHOLD, 32 << 20);
  ::mallopt(M_MMAP_THRESHOLD, 8 << 20);
  ::mallopt(M_TOP_PAD, 1 << 20);
#endif
}

void die_with(pid_t parent) {
#ifdef __linux__
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  if (::getppid() != parent) ::_exit(0);
}

void warm_heap() {
#ifdef MADV_HUGEPAGE
  constexpr std::size_t size = std::size_t{6} << 20U;
  void* block = std::aligned_alloc(static_cast<std::size_t>(::sysconf(_SC_PAGESIZE)), size);
  if (block != nullptr) ::madvise(block, size, MADV_HUGEPAGE);
  std::free(block);
#endif
}

void limit_time(std::size_t processor_seconds, std::size_t elapsed_seconds) {
  const itimerval processor{
      .it_value = {.tv_sec = static_cast<time_t>(processor_seconds * (sanitized ? 20 : 1))}};
  ::setitimer(ITIMER_PROF, &processor, nullptr);
  ::alarm(static_cast<unsigned>(elapsed_seconds));
}

bool is_time_limit(int signal) { return signal == SIGPROF || signal == SIGALRM; }

}  // namespace rl::cli
