/* The clock and the frames of a C program that runs on Linux and on Windows. */
#pragma once

#ifdef _WIN32
#include <windows.h>

static inline double seconds_now(void) { return (double)GetTickCount64() / 1000; }
static inline void wait_for_next_frame(void) { Sleep(10); }
#else
#include <time.h>

static inline double seconds_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
static inline void wait_for_next_frame(void) {
  nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
}
#endif
