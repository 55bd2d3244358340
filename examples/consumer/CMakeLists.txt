# A project of its own that uses an installed gridlock:
#   cmake -S . -B build -DCMAKE_PREFIX_PATH=WHERE_IT_IS_INSTALLED && cmake --build build
cmake_minimum_required(VERSION 3.16)
project(consumer LANGUAGES CXX)

find_package(gridlock 0.1 REQUIRED)

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE gridlock::gridlock)
