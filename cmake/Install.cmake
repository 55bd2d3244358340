# The command, the library, its headers, and the package that find_package(gridlock) reads.
include(CMakePackageConfigHelpers)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/gridlock")
install(TARGETS gridlock_command)
install(TARGETS gridlock EXPORT gridlock-targets)
install(DIRECTORY include/gridlock TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)
install(EXPORT gridlock-targets NAMESPACE gridlock:: DESTINATION "${package_folder}")

# Every release keeps the API of every earlier one.
write_basic_package_version_file(gridlock-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/gridlock-config.cmake "${PROJECT_BINARY_DIR}/gridlock-config-version.cmake"
        DESTINATION "${package_folder}")
