# Linux on ARM64, for the tests that run under qemu-user. Static programs need no ARM64 system there.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
# GCC notes each function whose arguments were passed otherwise before version 10.
set(CMAKE_CXX_FLAGS_INIT -Wno-psabi)
