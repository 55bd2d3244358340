find_package(GTest REQUIRED)
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
include(GoogleTest)

add_executable(gridlock_tests)
gridlock_add_sources(gridlock_tests tests)
target_include_directories(gridlock_tests PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(gridlock_tests
                           PRIVATE GRIDLOCK_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
# Test code takes longer to optimise than to run.
target_compile_options(gridlock_tests PRIVATE $<$<CONFIG:Release>:-Og> $<$<CONFIG:Debug>:-O0>)
target_link_libraries(gridlock_tests PRIVATE gridlock_judge GTest::gmock)
gtest_discover_tests(gridlock_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)

# Each file in cli/ drives the real binary.
file(GLOB cli_tests CONFIGURE_DEPENDS cli/test_*.py)
foreach(file IN LISTS cli_tests)
  cmake_path(GET file STEM name)
  add_test(NAME "cli.${name}" COMMAND Python3::Interpreter -B run.py "${name}"
           WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/cli")
  set_tests_properties(
    "cli.${name}" PROPERTIES SKIP_RETURN_CODE 77 ENVIRONMENT
    "GRIDLOCK=$<TARGET_FILE:gridlock_command>;GRIDLOCK_SANITIZE=${GRIDLOCK_SANITIZE}")
endforeach()
# The longest start first, so that no core waits for them at the end.
set_tests_properties(cli.test_stress cli.test_problems cli.test_languages cli.test_blame
                     PROPERTIES COST 100)
