// What a worker process does to itself: it bounds its memory, its time and its life.
#pragma once

#include <sys/types.h>

#include <cstddef>

namespace rl::cli {

constexpr std::size_t worker_memory_gigabytes = 2;

void confine();

// Once the command has been killed, nothing may be written on its behalf.
void die_with(pid_t parent);

// Asks for the first megabytes as huge pages: faulting them in by small ones is a tenth of an ordinary check.
void warm_heap();

// Ends the process if the present job outlasts either limit.
void limit_time(std::size_t processor_seconds, std::size_t elapsed_seconds);
bool is_time_limit(int signal);

}  // namespace rl::cli
