# The three modules that the web side loads:
#   core     Stone Game IV's solver, explanations and matches, which are in the first download
#   lessons  its call trees, their costs, the faulty solvers and the build view's loop
#   games    every other game: the similar problems, and users' own

# -flto is left out of the link options. The linker still optimises our own code as a whole, but
# Emscripten does not first spend minutes on compiling its system libraries to bitcode.
add_compile_options(-Oz -flto -fno-exceptions -fno-rtti -fno-threadsafe-statics)
# Embind needs RTTI only to name an unbound type in an error, and the names weigh 0.6 KB gzipped.
add_compile_definitions(NDEBUG EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
add_link_options(
  -Oz -fno-exceptions -fno-rtti -lembind
  -sMODULARIZE -sEXPORT_ES6
  -sUSE_ES6_IMPORT_META=0 # the loader hands over the compiled module, so bundlers see no URL here
  -sENVIRONMENT=web       # so the glue fetches nothing, and runs in workers and Node all the same
  -sDYNAMIC_EXECUTION=0   # no eval, for strict CSPs
  -sFILESYSTEM=0 -sPOLYFILL=0 -sTEXTDECODER=2 -sMALLOC=emmalloc
  -sINCOMING_MODULE_JS_API=instantiateWasm,onAbort,printErr
  -sINITIAL_MEMORY=4MB -sALLOW_MEMORY_GROWTH -sMEMORY_GROWTH_GEOMETRIC_STEP=0.1)

# The loader tests for SIMD alone: every browser that has it has the other two.
set(WASM_FEATURES -msimd128 -mbulk-memory -mnontrapping-fptoint)

# Everything is built for size but the loops in which long solves spend their time.
# -O3 makes those no faster.
set(HOT_OPTIONS -O2)

# Most of a file's compile time goes on the standard library, so a target's files share one unit.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# Builds a module twice: as a binary with its glue and its types, and as `<name>-fallback`, which is
# plain JavaScript for browsers without WebAssembly.
function(add_module name)
  cmake_parse_arguments(PARSE_ARGV 1 MODULE "" "" "HOT;SOURCES")
  foreach(target ${name} ${name}-fallback)
    add_executable(${target} ${MODULE_SOURCES} cpp/bindings/values.cpp)
    if(MODULE_HOT)
      add_library(${target}-hot OBJECT ${MODULE_HOT})
      target_compile_options(${target}-hot PRIVATE ${HOT_OPTIONS})
      target_link_libraries(${target} ${target}-hot)
    endif()
  endforeach()
  target_compile_options(${name} PRIVATE ${WASM_FEATURES})
  if(MODULE_HOT)
    target_compile_options(${name}-hot PRIVATE ${WASM_FEATURES})
  endif()
  target_link_options(${name} PRIVATE --emit-tsd=${name}.d.ts)
  target_link_options(${name}-fallback PRIVATE -sWASM=0)
endfunction()

set(SIEVE_SOURCES ${PROJECT_SOURCE_DIR}/cpp/solve/sieve.cpp
                  ${PROJECT_SOURCE_DIR}/cpp/solve/crowded_classes.cpp)
list(REMOVE_ITEM STONES_SOURCES ${SIEVE_SOURCES})
# The linker keeps only the sources that a module's bindings reach.
add_module(core
  HOT ${SIEVE_SOURCES}
  SOURCES ${STONES_SOURCES} cpp/bindings/error.cpp cpp/bindings/core.cpp)
add_module(lessons SOURCES ${STONES_SOURCES} cpp/bindings/lessons.cpp)
set(GRAPH_LOOPS ${GRAPH_SOURCES})
list(FILTER GRAPH_LOOPS INCLUDE REGEX "/(sweep|topological_sort)\\.cpp$")
list(REMOVE_ITEM GRAPH_SOURCES ${GRAPH_LOOPS})
add_module(games
  HOT ${RELATED_SOURCES} ${GRAPH_LOOPS}
  SOURCES ${GRAPH_SOURCES}
          cpp/bindings/error.cpp cpp/bindings/solved_game.cpp cpp/bindings/related.cpp
          cpp/bindings/graph.cpp)

# The benchmark's baselines, with the flags of the shipped hot loops.
add_executable(baselines EXCLUDE_FROM_ALL tests/bench/baselines.cpp tests/bench/textbook.cpp)
set_target_properties(baselines PROPERTIES UNITY_BUILD OFF)
target_compile_options(baselines PRIVATE ${WASM_FEATURES} ${HOT_OPTIONS})
