# What the core needs in order to build as WebAssembly.

# The system's own include folder would shadow Emscripten's C library, so the header-only
# libraries are reached through links.
function(gridlock_link_headers target folder header)
  find_path(GRIDLOCK_HEADERS_${folder} "${folder}/${header}" REQUIRED NO_CMAKE_FIND_ROOT_PATH
            PATHS /usr/local/include /usr/include)
  set(links "${PROJECT_BINARY_DIR}/headers")
  file(MAKE_DIRECTORY "${links}")
  file(CREATE_LINK "${GRIDLOCK_HEADERS_${folder}}/${folder}" "${links}/${folder}" SYMBOLIC)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE "${links}")
endfunction()

gridlock_link_headers(Boost::headers boost version.hpp)
gridlock_link_headers(fmt::fmt-header-only fmt core.h)
gridlock_link_headers(nlohmann_json::nlohmann_json nlohmann json.hpp)
gridlock_link_headers(utf8::headers utf8 checked.h)
# A page that is opened from disk may not share memory, so it has no threads.
add_library(Threads::Threads INTERFACE IMPORTED)

# libc++ 19 still counts std::jthread as experimental. No -msimd128: see docs/performance.md.
add_compile_options(-fwasm-exceptions -fexperimental-library)
add_link_options(-fwasm-exceptions)
