# Turns the folders of src/ into targets. src/CMakeLists.txt has the list.

# gridlock_hot_folders(NAME FOLDER...): folders in which a run spends its time. They are optimised
# in full, as the unit gridlock_NAME. Call it before gridlock_part, which takes what is left.
function(gridlock_hot_folders name)
  _gridlock_objects(${name} ${ARGN})
  target_compile_options(gridlock_${name} PRIVATE $<$<CONFIG:Release>:-O2>)
endfunction()

# gridlock_part(NAME FOLDER...): code that mostly waits for other code, so its build time matters
# more than its speed. The page is built once for all its users, so there it is optimised too.
function(gridlock_part name)
  _gridlock_objects(${name} ${ARGN})
  if(NOT EMSCRIPTEN)
    gridlock_build_quickly(gridlock_${name})
  endif()
endfunction()

function(gridlock_build_quickly target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1> $<$<CONFIG:Debug>:-O0>)
endfunction()

# Adds the objects to the library that the variable `library` names.
function(_gridlock_objects name)
  set(target gridlock_${name})
  add_library(${target} OBJECT)
  list(TRANSFORM ARGN PREPEND src/)
  gridlock_add_sources(${target} ONE_UNIT ${ARGN})
  target_link_libraries(${target} PRIVATE gridlock_api)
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
