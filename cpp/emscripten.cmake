# The two modules that the web side loads:
#   core   Stone Game IV: its solver, explanations, matches, call trees and faulty solvers
#   games  every other game: the similar problems, and users' own

# -flto is left out of the link options. The linker still optimises our own code as a whole, but
# Emscripten does not first spend minutes on compiling its system libraries to bitcode.
add_compile_options(-Oz -flto -fno-exceptions -fno-threadsafe-statics)
add_compile_definitions(NDEBUG)
add_link_options(
  -Oz -fno-exceptions -lembind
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

# Builds a module twice: as a binary with its glue and its types, and as `<name>-fallback`, which is
# plain JavaScript for browsers without WebAssembly.
function(add_module name)
  cmake_parse_arguments(PARSE_ARGV 1 MODULE "" "" "HOT;SOURCES")
  foreach(target ${name} ${name}-fallback)
    add_library(${target}-hot OBJECT ${MODULE_HOT})
    target_compile_options(${target}-hot PRIVATE ${HOT_OPTIONS})
    add_executable(${target} ${MODULE_SOURCES} cpp/bindings/values.cpp cpp/bindings/error.cpp)
    target_link_libraries(${target} ${target}-hot)
    # Most of a file's compile time goes on the standard library, so the files share one unit.
    set_target_properties(${target} ${target}-hot PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  endforeach()
  target_compile_options(${name}-hot PUBLIC ${WASM_FEATURES})
  target_link_options(${name} PRIVATE --emit-tsd=${name}.d.ts)
  target_link_options(${name}-fallback PRIVATE -sWASM=0)
endfunction()

set(SIEVE_SOURCES ${PROJECT_SOURCE_DIR}/cpp/solve/sieve.cpp
                  ${PROJECT_SOURCE_DIR}/cpp/solve/crowded_classes.cpp)
list(REMOVE_ITEM STONES_SOURCES ${SIEVE_SOURCES})
add_module(core
  HOT ${SIEVE_SOURCES}
  SOURCES ${STONES_SOURCES} cpp/bindings/core.cpp cpp/bindings/lessons.cpp)
add_module(games
  HOT ${RELATED_SOURCES} ${GRAPH_SOURCES}
  SOURCES cpp/bindings/solved_game.cpp cpp/bindings/related.cpp cpp/bindings/graph.cpp)

# The benchmark's baselines, with the flags of the shipped hot loops.
add_executable(baselines EXCLUDE_FROM_ALL tests/bench/baselines.cpp tests/bench/textbook.cpp)
target_compile_options(baselines PRIVATE ${WASM_FEATURES} ${HOT_OPTIONS})
