find_package(Eigen3 REQUIRED NO_MODULE)
find_package(GSL REQUIRED)
find_package(GTest REQUIRED)
find_package(LibArchive REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(PNG REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(TIFF REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET libhwy)
pkg_check_modules(TurboJpeg REQUIRED IMPORTED_TARGET libturbojpeg)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test-support STATIC ${sources})
compile_by_folder(test-support)
target_link_libraries(test-support PUBLIC core PRIVATE GSL::gsl LibArchive::LibArchive Qt6::Core)
set_source_files_properties(support/files.cpp PROPERTIES COMPILE_DEFINITIONS
    "SOURCE_FOLDER=\"${PROJECT_SOURCE_DIR}\";PROGRAM_FILE=\"$<TARGET_FILE:spotcheck>\"")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS core/*.cpp app/*.cpp)
add_executable(spotcheck-tests ${sources})
compile_by_folder(spotcheck-tests)
target_link_libraries(spotcheck-tests PRIVATE
    test-support Eigen3::Eigen GTest::gmock_main PkgConfig::Highway PkgConfig::TurboJpeg PNG::PNG TIFF::TIFF ZLIB::ZLIB)
add_dependencies(spotcheck-tests spotcheck)
gtest_discover_tests(spotcheck-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 300) # Wine is slow to start the first time.

file(GLOB sources CONFIGURE_DEPENDS ui/support/*.cpp)
add_library(window-driver STATIC ${sources})
target_link_libraries(window-driver PUBLIC test-support ui Qt6::Test)

file(GLOB sources CONFIGURE_DEPENDS ui/*_test.cpp)
foreach(source ${sources})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES AUTOMOC ON UNITY_BUILD OFF)
    target_link_libraries(${name} PRIVATE window-driver)
    add_test(NAME Window.${name} COMMAND ${name})
    set_tests_properties(Window.${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
endforeach()

if(WIN32)
    return()
endif()

find_package(benchmark REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(spotcheck-bench ${sources})
compile_by_folder(spotcheck-bench)
target_link_libraries(spotcheck-bench PRIVATE allocator window-driver benchmark::benchmark)

add_executable(spotcheck-screenshots screenshots/main.cpp)
target_link_libraries(spotcheck-screenshots PRIVATE window-driver)

add_library(fuzz-entry OBJECT fuzz/fuzzer.cpp)
target_link_libraries(fuzz-entry PUBLIC test-support)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(spotcheck-fuzzer)
    target_link_libraries(spotcheck-fuzzer PRIVATE fuzz-entry -fsanitize=fuzzer)
endif()

add_test(NAME Translations COMMAND ${PROJECT_SOURCE_DIR}/translations/update --check)
add_test(NAME Package COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package ${PROJECT_BINARY_DIR})
