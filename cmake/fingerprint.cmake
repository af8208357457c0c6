# Writes OUTPUT, which defines buildFingerprint() as a hash of the sources under FOLDER.
file(GLOB_RECURSE sources ${FOLDER}/*.cpp ${FOLDER}/*.h)
foreach(source IN LISTS sources)
    file(SHA256 ${source} hash)
    string(APPEND hashes ${hash})
endforeach()
string(SHA256 fingerprint "${hashes}")
file(WRITE ${OUTPUT} "#include \"core/base/build_info.h\"

std::string_view spotcheck::buildFingerprint() {
    return \"${fingerprint}\";
}
")
