# For 64-bit Windows. packaging/windows/libraries fills the folder that SPOTCHECK_WINDOWS names.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(tools $ENV{SPOTCHECK_WINDOWS}/gcc/bin/x86_64-w64-mingw32)
set(CMAKE_C_COMPILER ${tools}-gcc)
set(CMAKE_CXX_COMPILER ${tools}-g++)
set(CMAKE_RC_COMPILER ${tools}-windres)

# GCC for Windows cannot align the stack for AVX, so no move may rely on it.
set(CMAKE_C_FLAGS_INIT -Wa,-muse-unaligned-vector-move)
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT} -Wa,-mbig-obj")

list(APPEND CMAKE_FIND_ROOT_PATH $ENV{SPOTCHECK_WINDOWS}/prefix)
list(APPEND CMAKE_PREFIX_PATH $ENV{SPOTCHECK_WINDOWS}/prefix)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} $ENV{SPOTCHECK_WINDOWS}/prefix/lib/pkgconfig)

# Debian's own Qt, which is of the same version, lends its tools.
file(GLOB host_cmake /usr/lib/*-linux-gnu/cmake)
set(QT_HOST_PATH /usr CACHE PATH "")
set(QT_HOST_PATH_CMAKE_DIR ${host_cmake} CACHE PATH "")
