cmake_minimum_required(VERSION 3.21)
project(
  gridlock
  VERSION 0.1.0
  DESCRIPTION "Exact solvers for games on grids"
  LANGUAGES CXX)

option(GRIDLOCK_COMMAND "Build the judge and the command, which need Linux" ON)
option(GRIDLOCK_PYTHON "Build the Python module; pip turns this on" OFF)
option(GRIDLOCK_TESTS "Build the tests" OFF)
option(GRIDLOCK_STATIC "Link the command statically where possible: it starts twice as fast" ON)
option(GRIDLOCK_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(GRIDLOCK_FUZZ "Build the fuzz targets; needs Clang" OFF)
option(GRIDLOCK_WERROR "Treat compiler warnings as errors" OFF)
set(GRIDLOCK_PRECOMPILE "" CACHE STRING "Headers to precompile, for a build that goes file by file")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/Targets.cmake)
include(cmake/Parts.cmake)
include(cmake/Embed.cmake)

if(EMSCRIPTEN)
  include(cmake/Emscripten.cmake)
else()
  find_package(Boost 1.74 REQUIRED CONFIG)
  find_package(fmt 8 REQUIRED)
  find_package(nlohmann_json 3.10 REQUIRED)
  find_package(Threads REQUIRED)
  # Versions 3 and 4 of utfcpp give their CMake targets different names.
  find_path(GRIDLOCK_HEADERS_utf8 utf8/checked.h PATH_SUFFIXES utf8cpp REQUIRED)
  add_library(utf8::headers INTERFACE IMPORTED)
  target_include_directories(utf8::headers INTERFACE "${GRIDLOCK_HEADERS_utf8}")
endif()

# What every part is compiled against.
add_library(gridlock_api INTERFACE)
target_include_directories(gridlock_api INTERFACE "${PROJECT_SOURCE_DIR}/include")
target_compile_features(gridlock_api INTERFACE cxx_std_20)
target_link_libraries(gridlock_api INTERFACE Threads::Threads)

# The library that is installed. It starts no process and needs nothing of Linux.
add_library(gridlock STATIC)
add_library(gridlock::gridlock ALIAS gridlock)
target_include_directories(gridlock PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(gridlock PUBLIC cxx_std_20)
target_link_libraries(gridlock PUBLIC Threads::Threads)
if(GRIDLOCK_SANITIZE)
  target_link_options(gridlock PUBLIC ${sanitizers})
endif()

if(GRIDLOCK_COMMAND)
  include(cmake/Command.cmake)
endif()
add_subdirectory(src)
include(cmake/Install.cmake)
if(EMSCRIPTEN OR GRIDLOCK_TESTS)
  add_subdirectory(web)
endif()
if(GRIDLOCK_PYTHON)
  add_subdirectory(python)
endif()

if(GRIDLOCK_FUZZ)
  add_executable(gridlock_fuzz)
  gridlock_add_sources(gridlock_fuzz fuzz)
  target_link_libraries(gridlock_fuzz PRIVATE gridlock_judge)
  target_link_options(gridlock_fuzz PRIVATE -fsanitize=fuzzer)
endif()

if(GRIDLOCK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
