find_package(CLI11 REQUIRED)

# jemalloc only saves time, and the sanitizers bring an allocator of their own.
add_library(allocator INTERFACE)
find_library(JEMALLOC_LIBRARY jemalloc)
if(JEMALLOC_LIBRARY AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    target_sources(allocator INTERFACE allocator/options.cpp)
    target_link_libraries(allocator INTERFACE $<$<PLATFORM_ID:Linux>:-Wl,--push-state,--no-as-needed> ${JEMALLOC_LIBRARY}
                                              $<$<PLATFORM_ID:Linux>:-Wl,--pop-state>)
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(commands OBJECT ${sources})
compile_by_folder(commands)
target_link_libraries(commands PUBLIC ui PRIVATE CLI11::CLI11)
add_executable(spotcheck)
target_link_libraries(spotcheck PRIVATE allocator commands)

if(WIN32)
    # A program either has a console or has none. A shell finds spotcheck.com first, and the Start menu opens spotcheck.exe.
    set_target_properties(spotcheck PROPERTIES SUFFIX .com)
    add_executable(spotcheck-window)
    set_target_properties(spotcheck-window PROPERTIES OUTPUT_NAME spotcheck)
    target_link_libraries(spotcheck-window PRIVATE allocator commands -mwindows)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    # So that the package runs where the system's C++ library is older than the compiler's.
    target_link_options(spotcheck PRIVATE -static-libstdc++)
endif()
