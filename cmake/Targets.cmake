# Settings that every target of the project shares.
include(CheckCXXSourceCompiles)

set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)

# The .cpp files under the folders that no target has yet. They are then taken. A folder may also be
# one such file.
function(_gridlock_take_sources result)
  get_property(taken GLOBAL PROPERTY GRIDLOCK_TAKEN_SOURCES)
  set(all "")
  foreach(folder IN LISTS ARGN)
    if(folder MATCHES "\\.cpp$")
      file(GLOB sources "${PROJECT_SOURCE_DIR}/${folder}")
    else()
      file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*.cpp")
    endif()
    # A kit's sources are programs of their own, which `gridlock package` hands out as text. So are
    # those that the tests hand to the judge.
    list(FILTER sources EXCLUDE REGEX "/src/games/[^/]+/kit/[^/]+$|/tests/data/")
    list(REMOVE_ITEM sources "" ${taken})
    if(NOT sources)
      message(FATAL_ERROR "There are no sources in ${folder}. Has it moved?")
    endif()
    list(APPEND all ${sources})
  endforeach()
  set_property(GLOBAL APPEND PROPERTY GRIDLOCK_TAKEN_SOURCES ${all})
  set(${result} ${all} PARENT_SCOPE)
endfunction()

function(gridlock_leave_out folder)
  _gridlock_take_sources(unused ${folder})
endfunction()

# gridlock_add_sources(TARGET [ONE_UNIT] FOLDER...): gives the target the sources under the folders,
# with the project's flags and private headers. Sources are globbed so that a new game needs no edit
# here. In a unity build each folder is one unit, or else the whole target is. That keeps the build
# and the linter several times faster.
function(gridlock_add_sources target)
  cmake_parse_arguments(PARSE_ARGV 1 given ONE_UNIT "" "")
  _gridlock_take_sources(sources ${given_UNPARSED_ARGUMENTS})
  foreach(source IN LISTS sources)
    file(RELATIVE_PATH group "${PROJECT_SOURCE_DIR}" "${source}")
    cmake_path(GET group PARENT_PATH group)
    if(given_ONE_UNIT)
      set(group ${target})
    endif()
    string(MAKE_C_IDENTIFIER "${group}" group)
    # Clang's analyzer looks inside included sources only if the unit has this word in its name.
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "UnifiedSource_${group}")
  endforeach()
  target_sources(${target} PRIVATE ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP CXX_EXTENSIONS OFF)

  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/src")
  # Only fmt's headers: src/base/text/format.cpp holds the rest, so users of the library need no fmt.
  target_include_directories(
    ${target} SYSTEM PRIVATE $<TARGET_PROPERTY:fmt::fmt-header-only,INTERFACE_INCLUDE_DIRECTORIES>)
  target_precompile_headers(${target} PRIVATE ${GRIDLOCK_PRECOMPILE})
  target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion
                                           -Wno-sign-conversion $<$<BOOL:${GRIDLOCK_WERROR}>:-Werror>)
  # Clang 19 blames us for a deprecated call inside libstdc++ 12's own stable_sort.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
  # A size_t of 32 bits holds every count of things in memory, and the low bits of a hash.
  target_compile_options(${target} PRIVATE $<$<BOOL:${EMSCRIPTEN}>:-Wno-shorten-64-to-32>)
  if(GRIDLOCK_SANITIZE)
    target_compile_options(${target} PRIVATE ${sanitizers} -fno-omit-frame-pointer)
    target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS GRIDLOCK_SANITIZE)
  endif()
endfunction()

function(gridlock_link_statically target)
  set(CMAKE_REQUIRED_LINK_OPTIONS -static)
  check_cxx_source_compiles("#include <string>
    int main(int, char** words) { return std::string(words[0]).empty(); }" GRIDLOCK_CAN_LINK_STATICALLY)
  if(GRIDLOCK_CAN_LINK_STATICALLY)
    # The first exception sorts the unwind tables of every function, so unused ones cost time.
    target_link_options(${target} PRIVATE -static -Wl,--gc-sections)
  endif()
endfunction()
