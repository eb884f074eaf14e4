cmake_minimum_required(VERSION 3.20)
project(stone_game LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)

file(GLOB STONES_SOURCES CONFIGURE_DEPENDS cpp/game/*.cpp cpp/solve/*.cpp cpp/teach/*.cpp)
set(RELATED_SOURCES ${PROJECT_SOURCE_DIR}/cpp/related/games.cpp)
set(GRAPH_SOURCES ${PROJECT_SOURCE_DIR}/cpp/related/graph_game.cpp
                  ${PROJECT_SOURCE_DIR}/cpp/related/topological_sort.cpp)
include_directories(cpp)
include(cpp/related/game_list.cmake)

if(EMSCRIPTEN)
  include(cpp/emscripten.cmake)
else()
  enable_testing()
  add_subdirectory(tests/cpp)
endif()
