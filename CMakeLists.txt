cmake_minimum_required(VERSION 3.21)
project(
  gridlock
  VERSION 0.1.0
  DESCRIPTION "Exact solvers for games on grids"
  LANGUAGES CXX)

option(GRIDLOCK_TESTS "Build the tests" OFF)
option(GRIDLOCK_STATIC "Link the command statically where possible: it starts twice as fast" ON)
option(GRIDLOCK_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(GRIDLOCK_FUZZ "Build the fuzz targets; needs Clang" OFF)
option(GRIDLOCK_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/Embed.cmake)
include(cmake/Targets.cmake)

find_package(CLI11 2.1 REQUIRED)
find_package(fmt 8 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(Threads REQUIRED)

add_library(gridlock STATIC)
add_library(gridlock::gridlock ALIAS gridlock)
gridlock_add_sources(gridlock src)
# Packages carry programs only in the languages that every judge has.
gridlock_embed(gridlock src/process/*.py src/problem/kit/* src/games/*/kit/* examples/right/*.c
               examples/right/*.cpp examples/right/*.py examples/wrong/*.py)
set_source_files_properties(src/base/format.cpp PROPERTIES COMPILE_DEFINITIONS FMT_HEADER_ONLY)
target_include_directories(gridlock PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(gridlock PUBLIC cxx_std_20)
target_link_libraries(gridlock PUBLIC Threads::Threads)
# Position-independent, so that a game can link it into a shared library of its own.
set_target_properties(gridlock PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)

add_executable(gridlock_command)
gridlock_add_sources(gridlock_command app)
target_compile_definitions(gridlock_command PRIVATE GRIDLOCK_VERSION="${PROJECT_VERSION}")
target_link_libraries(gridlock_command PRIVATE gridlock CLI11::CLI11)
set_target_properties(gridlock_command PROPERTIES OUTPUT_NAME gridlock)
if(GRIDLOCK_STATIC AND NOT GRIDLOCK_SANITIZE)
  gridlock_link_statically(gridlock_command)
endif()

include(cmake/Install.cmake)

if(GRIDLOCK_FUZZ)
  # Tracing comparisons would make the tests, which share this library, several times slower.
  target_compile_options(gridlock PRIVATE -fsanitize=fuzzer-no-link
                                          -fno-sanitize-coverage=trace-cmp,stack-depth)
  add_executable(gridlock_fuzz)
  gridlock_add_sources(gridlock_fuzz fuzz)
  target_link_libraries(gridlock_fuzz PRIVATE gridlock)
  target_link_options(gridlock_fuzz PRIVATE -fsanitize=fuzzer)
endif()

if(GRIDLOCK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
