cmake_minimum_required(VERSION 4.4)
project(Spotcheck VERSION 0.1.0 LANGUAGES C CXX)

set(least_gcc 16)
if(WIN32)
    set(least_gcc 15) # The newest that is packaged as a cross-compiler.
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS least_gcc)
    message(FATAL_ERROR "Spotcheck needs GCC ${least_gcc} or later, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Options structs are filled by designated initialisers that leave most fields at their defaults.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Wno-missing-field-initializers
                        -fno-math-errno -fno-trapping-math -fopenmp-simd)
endif()

option(BUILD_TESTING "Build the tests and benchmarks" ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets PrintSupport Svg)

# Qt 6.4's moc cannot parse libstdc++'s <concepts>, and has no need to.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

include(cmake/unity.cmake)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
if(WIN32)
    add_subdirectory(packaging/windows)
else()
    add_subdirectory(packaging)
endif()
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
