// gRPC promises that starting an operation happens before its tag comes out of the queue. A gRPC
// that was built without ThreadSanitizer cannot tell it so, and the `tsan` preset does it here.
#ifdef GASWORKS_TELL_TSAN_OF_GRPC_QUEUE

#include <dlfcn.h>
#include <grpc/grpc.h>
#include <sanitizer/tsan_interface.h>

extern "C" [[gnu::visibility("default")]] grpc_call_error grpc_call_start_batch(
    grpc_call* call, const grpc_op* operations, size_t count, void* tag, void* reserved) {
  static const auto start =
      reinterpret_cast<decltype(&grpc_call_start_batch)>(dlsym(RTLD_NEXT, __func__));
  __tsan_release(tag);
  return start(call, operations, count, tag, reserved);
}

extern "C" [[gnu::visibility("default")]] grpc_event grpc_completion_queue_next(
    grpc_completion_queue* queue, gpr_timespec deadline, void* reserved) {
  static const auto next =
      reinterpret_cast<decltype(&grpc_completion_queue_next)>(dlsym(RTLD_NEXT, __func__));
  const grpc_event event = next(queue, deadline, reserved);
  if (event.type == GRPC_OP_COMPLETE) __tsan_acquire(event.tag);
  return event;
}

#endif
