# Turns the folders of src/ into targets. src/CMakeLists.txt has the list.

# gridlock_optimise(TARGET LEVEL): the level, such as -O2, is for a release build. The page is built
# once for all its users, so there everything is optimised. Under the sanitizers, only what is worth
# -O2 or more is worth any optimisation.
function(gridlock_optimise target level)
  if(NOT EMSCRIPTEN)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${level}>)
  endif()
  if(level MATCHES "^-O[g1]$")
    target_compile_options(${target} PRIVATE $<$<CONFIG:Debug>:-O0>)
  endif()
endfunction()

# gridlock_unit(NAME LEVEL FOLDER...): the target gridlock_NAME, with those sources of the folders
# that no earlier unit has taken. Its objects go into the library that the variable `library` names.
function(gridlock_unit name level)
  set(target gridlock_${name})
  add_library(${target} OBJECT)
  list(TRANSFORM ARGN PREPEND src/)
  gridlock_add_sources(${target} ONE_UNIT ${ARGN})
  target_link_libraries(${target} PRIVATE gridlock_api)
  gridlock_optimise(${target} ${level})
  # Position-independent, so that a game can link the library into a shared one of its own.
  if(library STREQUAL "gridlock" AND NOT EMSCRIPTEN)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON
                                               CXX_VISIBILITY_PRESET hidden)
  endif()
  if(GRIDLOCK_FUZZ)
    # Tracing comparisons would make the tests, which share these objects, several times slower.
    target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link
                                             -fno-sanitize-coverage=trace-cmp,stack-depth)
  endif()
  target_sources(${library} PRIVATE $<TARGET_OBJECTS:${target}>)
endfunction()
