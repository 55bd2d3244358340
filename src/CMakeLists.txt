# A target for each part of the tree, with its hot folders apart. A folder that is named here and
# has moved stops the build, so no code can change its optimisation level unnoticed.

# What needs Linux, or serves only the command.
if(GRIDLOCK_COMMAND)
  set(library gridlock_judge)
  gridlock_part(game_packages games/package)
  gridlock_part(collections collections)
  gridlock_part(host host/build host/languages host/linux)
  gridlock_embed(gridlock_host runtime_files src/host/languages/runtimes/*)
  # Packages carry programs only in the languages that every judge has.
  gridlock_embed(gridlock_game_packages kit_files src/games/*/kit/* examples/right/*.c
                 examples/right/*.cpp examples/right/*.py examples/wrong/*.py)
else()
  gridlock_leave_out(src/games/package)
endif()

# The portable library, which starts no process.
set(library gridlock)
gridlock_hot_folders(graph_search engines/grundy/graphs)
gridlock_hot_folders(grundy engines/grundy)
gridlock_hot_folders(survival engines/survival)
gridlock_hot_folders(misere engines/misere)
gridlock_hot_folders(verifiers engines/certificate)
gridlock_part(engines engines)

gridlock_hot_folders(solvers games/cycle games/dominoes games/reclamation)
gridlock_part(games games)

# These run once for a description, or only after an overflow.
gridlock_part(description_setup stress/description/analysis stress/description/big
              stress/description/parser)
target_compile_options(gridlock_description_setup
                       PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${EMSCRIPTEN}>>>:-Og>)
target_link_libraries(gridlock_description_setup PRIVATE Boost::headers)
gridlock_hot_folders(description stress/description)
gridlock_part(stress stress)

gridlock_hot_folders(grid draw/grid)
gridlock_part(draw draw)

gridlock_hot_folders(text base/text base/io base/numeric)
target_link_libraries(gridlock_text PRIVATE utf8::headers)
gridlock_part(base base)
set_source_files_properties(base/text/format.cpp PROPERTIES COMPILE_DEFINITIONS FMT_HEADER_ONLY)
