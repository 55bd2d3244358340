# The core and its binding as one JavaScript module, which Vite puts into the page.

if(NOT EMSCRIPTEN)
  # So that the linter and an editor know how the binding compiles.
  add_library(gridlock_binding OBJECT EXCLUDE_FROM_ALL)
else()
  add_executable(gridlock_binding)
  set_target_properties(gridlock_binding PROPERTIES OUTPUT_NAME core SUFFIX .mjs)
  target_compile_options(gridlock_binding PRIVATE -Os)
  # Above -O1 the link needs a newer Binaryen than conda-forge's Emscripten comes with.
  target_link_options(
    gridlock_binding PRIVATE -O1 -Wl,--strip-all -sASSERTIONS=0 -sSINGLE_FILE -sENVIRONMENT=worker
    -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB --no-entry
    -sEXPORTED_FUNCTIONS=_gridlock_reply,_malloc,_free
    -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8,UTF8ToString)
endif()
gridlock_add_sources(gridlock_binding web/binding)
target_link_libraries(gridlock_binding PRIVATE gridlock)
