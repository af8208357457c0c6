find_package(CLI11 REQUIRED)

# The sanitizers bring an allocator of their own.
add_library(allocator INTERFACE)
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    find_library(JEMALLOC_LIBRARY jemalloc REQUIRED)
    target_sources(allocator INTERFACE allocator/options.cpp)
    target_link_libraries(allocator INTERFACE $<$<PLATFORM_ID:Linux>:-Wl,--push-state,--no-as-needed> ${JEMALLOC_LIBRARY}
                                              $<$<PLATFORM_ID:Linux>:-Wl,--pop-state>)
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(spotcheck ${sources})
compile_by_folder(spotcheck)
target_link_libraries(spotcheck PRIVATE allocator ui CLI11::CLI11)

# So that the package runs where the system's C++ library is older than the compiler's.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    target_link_options(spotcheck PRIVATE -static-libstdc++)
endif()
