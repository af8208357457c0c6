find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(spotcheck ${sources})
target_link_libraries(spotcheck PRIVATE core CLI11::CLI11)
