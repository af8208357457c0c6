find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(spotcheck ${sources})
target_link_libraries(spotcheck PRIVATE ui CLI11::CLI11)
