find_package(Eigen3 REQUIRED NO_MODULE)
find_package(EXPAT REQUIRED)
find_package(fmt REQUIRED)
find_package(GSL REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(LibArchive REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(PkgConfig REQUIRED)
find_package(PNG REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(TBB REQUIRED)
find_package(TIFF REQUIRED)
find_package(tsl-robin-map REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(Exif REQUIRED IMPORTED_TARGET libexif)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET libhwy libhwy-contrib)
pkg_check_modules(Re2 REQUIRED IMPORTED_TARGET re2)
pkg_check_modules(TurboJpeg REQUIRED IMPORTED_TARGET libturbojpeg)
pkg_check_modules(XlsxWriter REQUIRED IMPORTED_TARGET xlsxwriter)

# Debian ships OpenCV's CMake config only with all of its modules.
find_path(OPENCV_INCLUDE_DIR opencv2/core.hpp PATH_SUFFIXES opencv4 REQUIRED)
find_library(OPENCV_CORE_LIBRARY opencv_core REQUIRED)
find_library(OPENCV_IMGPROC_LIBRARY opencv_imgproc REQUIRED)
find_library(OPENCV_ML_LIBRARY opencv_ml REQUIRED)

set(model_file ${PROJECT_SOURCE_DIR}/resources/default-model.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${model_file})
file(READ ${model_file} DEFAULT_MODEL)
configure_file(base/build_info.cpp.in build_info.cpp @ONLY)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
    list(TRANSFORM sources REPLACE "core/base/parallel.cpp" "tests/sanitize/parallel.cpp")
endif()
add_library(core STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/build_info.cpp)
compile_by_folder(core)
# Highway includes it again for each kind of processor.
set_source_files_properties(measure/gaussian_fit.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(core SYSTEM PRIVATE ${OPENCV_INCLUDE_DIR})
target_link_libraries(core PRIVATE
    EXPAT::EXPAT LibArchive::LibArchive PkgConfig::Exif PkgConfig::Re2
    Eigen3::Eigen fmt::fmt GSL::gsl ICU::uc nlohmann_json::nlohmann_json OpenSSL::Crypto PkgConfig::Highway
    PkgConfig::TurboJpeg PkgConfig::XlsxWriter PNG::PNG SQLite3::SQLite3 TBB::tbb TIFF::TIFF ZLIB::ZLIB
    ${OPENCV_CORE_LIBRARY} ${OPENCV_IMGPROC_LIBRARY} ${OPENCV_ML_LIBRARY})
target_link_libraries(core PUBLIC tsl::robin_map)
